"""The rulebook, step by step. Every choice is put to the player's bot."""

from collections.abc import Sequence
from random import Random

from printgen.playtest.slam_or_jam.box import Box, Danger, Score, Trick, Trouble, Use
from printgen.playtest.slam_or_jam.table import Chooser, Player, Run, Table
from printgen.playtest.slam_or_jam.town import (
    EMPTY,
    OFF_BOARD,
    POOL,
    Step,
    crosses_grass,
    edge_letters,
    plan_town,
    ways_to_lay,
)
from printgen.problems import counted


def set_up(box: Box, bots: Sequence[Chooser], rng: Random) -> Table:
    """Skaters and items go by lot, so that neither can hide a seat's advantage."""
    town = plan_town(box.numbers.town.squares, box.numbers.town.pool)
    corners = town.corners[::2] if len(bots) == 2 else town.corners
    skaters, items = rng.sample(box.skaters, len(bots)), rng.sample(box.items, len(bots))
    players = [Player(*seat) for seat in zip(bots, skaters, items, corners, strict=False)]
    tiles, deck = rng.sample(box.tiles, len(box.tiles)), rng.sample(box.cards, len(box.cards))
    table = Table(box, town, rng, players, town.unbuilt(), tiles, deck)
    for player in players:
        refill(table, player)
    return table


def play(table: Table) -> None:
    while table.round < table.box.numbers.rounds and any(each.status == "skating" for each in table.players):
        table.round += 1
        table.story.append(f"Round {table.round}")
        for player in table.players:
            if player.status == "skating":
                take_turn(table, player)
            if player.status == "skating" and _uses_item(table, player, "turn"):
                take_turn(table, player)


def winners(table: Table) -> list[Player]:
    home = {each: (each.points, -each.slams, -each.cracks) for each in table.players if each.status == "home"}
    return [player for player, rank in home.items() if rank == max(home.values())]


def take_turn(table: Table, player: Player) -> None:
    table.story.append(f"  {player.skater.name}")
    if player.turns_to_miss:
        player.turns_to_miss -= 1
        _tell(table, "misses this turn")
        return
    swap_cards(table, player)
    steps = open_steps(table, player)
    step = steps[0] if player.place == OFF_BOARD else player.bot.move(table, player, steps)
    if step is not None:
        if not _gets_over_grass(table, player, step):
            return
        move(table, player, step)
    elif player.place != POOL:
        _tell(table, f"waits on {table.town.name(player.place)}")
    if player.place == POOL:
        skate_pool(table, player)


def swap_cards(table: Table, player: Player) -> None:
    unwanted = player.bot.discard(table, player)
    for card in unwanted:
        player.hand.remove(card)
    table.discards += unwanted
    kept = len(player.hand)
    refill(table, player)
    if len(player.hand) > kept:
        _tell(table, f"discards {len(unwanted)} and draws {len(player.hand) - kept}")


def refill(table: Table, player: Player) -> None:
    while len(player.hand) < table.box.numbers.hand_size and (table.deck or table.discards):
        if table.deck:
            player.hand.append(table.deck.pop())
        if not table.deck:
            table.deck, table.discards = table.discards, []
            table.rng.shuffle(table.deck)


def open_steps(table: Table, player: Player) -> list[Step]:
    if player.place == OFF_BOARD:
        return [step for step in table.town.steps[OFF_BOARD] if step.to == player.corner]
    taken = [each.place for each in table.players if each.place >= 0]
    return [
        step
        for step in table.town.steps[player.place]
        if step.to not in taken and (table.tiles or table.streets[step.to] != EMPTY)
    ]


def move(table: Table, player: Player, step: Step) -> None:
    if table.streets[step.to] == EMPTY:
        _lay_tile(table, player, step)
    player.place = step.to
    if step.to == OFF_BOARD:
        _leave_game(table, player)
        player.status = "home"
        _tell(table, "gets home")
        return
    _tell(table, f"moves to {table.town.name(step.to)}")
    if step.to == POOL:
        player.pool_round = player.pool_round or table.round
    elif step.to in table.hazards:
        _face(table, player, table.hazards[step.to], "hazard")
    else:
        meet_trouble(table, player)


def meet_trouble(table: Table, victim: Player) -> None:
    """The first rival to the left who wants to may play an obstacle, a pedestrian, or one of each."""
    seat = table.players.index(victim)
    for rival in table.players[seat + 1 :] + table.players[:seat]:
        if first := _play_trouble(table, rival, victim, None):
            if victim.status == "skating":
                _play_trouble(table, rival, victim, first.type)
            return


def _play_trouble(table: Table, rival: Player, victim: Player, barred: str | None) -> Trouble | None:
    cards = [card for card in rival.hand if type(card) is Trouble and card.type != barred]
    card = rival.bot.make_trouble(table, victim, cards) if cards else None
    if card:
        rival.hand.remove(card)
        table.discards.append(card)
        _tell(table, f"runs into {card.name}, played by {rival.skater.name}")
        _face(table, victim, card, card.type)
    return card


def skate_pool(table: Table, player: Player) -> None:
    counters = list(table.box.counters)
    table.rng.shuffle(counters)
    run = Run(len(counters))
    while tricks := [card for card in player.hand if type(card) is Trick and card.counters <= run.face_down]:
        trick = player.bot.next_trick(table, player, run, tricks)
        if trick is None:
            break
        player.hand.remove(trick)
        table.discards.append(trick)
        player.runs += not run.tricks
        run.face_down -= trick.counters
        if any(counters[run.face_down : run.face_down + trick.counters]):
            _tell(table, f"tries {trick.name} and turns the Slam counter")
            _bail(table, player, run, trick)
            return
        run.tricks += 1
        run.points += trick.points
        _tell(
            table,
            f"lands {trick.name} for {trick.points}, with {counted(run.face_down, 'counter')} face down",
        )
    if run.tricks:
        bonus = table.box.run_bonus(run.tricks)
        player.points += run.points + bonus
        _tell(table, f"banks {run.points} and a bonus of {bonus}, and now has {player.points}")
    else:
        _tell(table, "plays no trick")


def _bail(table: Table, player: Player, run: Run, trick: Trick) -> None:
    bails = _passes(table, player, trick.test, "a bail")
    if not bails and _uses_item(table, player, "bail", run):
        bails = _passes(table, player, trick.test, "a bail")
    if bails:
        player.points += run.points
        _tell(table, f"keeps {run.points}, and now has {player.points}")
    else:
        _tell(table, f"loses the run of {run.points}")
        _hurt(table, player, slams=1, cracks=0)


def _gets_over_grass(table: Table, player: Player, step: Step) -> bool:
    return not crosses_grass(table.streets, player.place, step) or _passes(
        table, player, table.box.numbers.grass_test, f"grass on the way to {table.town.name(step.to)}"
    )


def _lay_tile(table: Table, player: Player, step: Step) -> None:
    tile = table.tiles.pop()
    ways = ways_to_lay(tile.exits, tile.arrow, step.enters_by)
    streets = table.streets[step.to] = player.bot.lay(table, player, step.to, ways)
    if tile.hazard:
        table.hazards[step.to] = next(each for each in table.box.numbers.hazards if each.id == tile.hazard)
    _tell(table, f"lays {tile.name} on {table.town.name(step.to)}, with streets to {edge_letters(streets)}")


def _face(table: Table, player: Player, danger: Danger, kind: Use) -> None:
    if _passes(table, player, danger.test, danger.name) or _uses_item(table, player, kind, danger):
        return
    if danger.missed_turns:
        player.turns_to_miss += danger.missed_turns
        _tell(table, f"must miss {counted(player.turns_to_miss, 'turn')}")
    _hurt(table, player, danger.slams, danger.cracks)


def _hurt(table: Table, player: Player, slams: int, cracks: int) -> None:
    if slams:
        player.slams += slams
        _tell(table, f"takes slam number {player.slams}")
        player.slams -= _uses_item(table, player, "slam")
    if cracks:
        player.cracks += cracks
        _tell(table, f"takes crack number {player.cracks}")
        player.cracks -= _uses_item(table, player, "crack")
    if player.slams >= table.box.numbers.slam_limit or player.cracks >= table.box.numbers.crack_limit:
        _leave_game(table, player)
        player.status = "out"
        _tell(table, "is out")


def _leave_game(table: Table, player: Player) -> None:
    player.place = OFF_BOARD
    table.discards += player.hand
    player.hand = []


def _passes(table: Table, player: Player, score: Score, why: str) -> bool:
    first, second = divmod(table.rng.randrange(36), 6)
    roll = first + second + 2
    needed: int = getattr(player.skater, score)
    outcome = "passes" if roll <= needed else "fails"
    _tell(table, f"{outcome} the test for {why}: {roll} against {score.title()} {needed}")
    return roll <= needed


def _uses_item(table: Table, player: Player, use: Use, against: Danger | Run | None = None) -> bool:
    if not (player.can_use(use) and player.bot.use_item(table, player, use, against)):
        return False
    player.item_used = True
    _tell(table, f"uses the {player.item.name}")
    return True


def _tell(table: Table, event: str) -> None:
    table.story.append("    " + event)
