"""The scorekeeper's rules and art, from a game's data, skater cards and playing cards."""

from collections.abc import Iterable, Iterator
from itertools import cycle
from typing import Annotated, Any, TypeVar

from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, Field, ValidationInfo, create_model

from printgen.base.problems import Fault, GameError, Problem, quoted, suggest
from printgen.games.referee.embedding import icon_url
from printgen.spec import Component, Game
from printgen.spec.data_models import DataModel, validate_data
from printgen.spec.values import Map, is_true

# For skaters after whom the game names no colour.
SKATER_COLORS = ("#ff3d8b", "#ff7a1a", "#12c2c9", "#8fd93a", "#ffd920", "#b79cff")
COSTS = ("slams", "cracks", "missed_turns")


def _among(kind: str) -> AfterValidator:
    """The choices come in the validation's context, where None means that they could not be read."""

    def check(name: str, info: ValidationInfo) -> str:
        if info.context is not None and name not in info.context:
            raise Fault(f"unknown {kind} {quoted(name)}", suggest(name, info.context))
        return name

    return AfterValidator(check)


Value = TypeVar("Value")
# A key that only some items have is blank in the others.
OrBlank = Annotated[Value | None, BeforeValidator(lambda value: value or None)]
Text = Annotated[str, Field(min_length=1)]
Score = Annotated[str, _among("score")]
ComponentName = Annotated[str, _among("component")]
Points = Annotated[int, Field(ge=0, le=9999)]
Limit = Annotated[int, Field(ge=1, le=12)]
Cost = Annotated[int, Field(ge=0, le=99), BeforeValidator(lambda value: value or 0)]


class ScorekeeperBlock(DataModel):
    tab: str
    skaters: ComponentName
    cards: ComponentName | None = None
    items: ComponentName | None = None
    counters: ComponentName | None = None


class _Part(DataModel):
    """Layouts and bots read the same data, so other keys are no mistake."""

    model_config = ConfigDict(extra="ignore")


class _Named(_Part):
    id: str = ""
    name: Text


class Hazard(_Named):
    test: Score
    slams: Cost = 0
    cracks: Cost = 0
    missed_turns: Cost = 0
    type: OrBlank[str] = None


class Trick(_Named):
    test: Score
    points: Points
    counters: OrBlank[int] = None


class Item(_Named):
    uses: OrBlank[tuple[str, ...]] = None
    points: OrBlank[Points] = None
    before_sunset: OrBlank[bool] = None


class RunBonus(_Part):
    tricks: Annotated[int, Field(ge=1)]
    points: Points


class ScoreNames(_Part):
    scores: Annotated[list[Text], Field(min_length=1)]


class Data(_Part):
    rounds: Annotated[int, Field(ge=1, le=100)]
    slam_limit: Limit
    crack_limit: Limit
    hazards: list[Hazard] = Field(default_factory=list)
    grass_test: Score | None = None
    run_bonus: list[RunBonus] = Field(default_factory=list)
    hand_size: OrBlank[int] = None
    dares: OrBlank[bool] = None
    matched_dares: OrBlank[bool] = None
    sunset: OrBlank[int] = None
    underdog: OrBlank[Annotated[int, Field(ge=1)]] = None
    home_bonus: OrBlank[list[Points]] = None
    head_start: OrBlank[list[Points]] = None


Checked = TypeVar("Checked", bound=BaseModel)


class _Reader:
    """Goes on past a mistake, so that all are reported at once."""

    def __init__(self) -> None:
        self.problems: list[Problem] = []

    def read(self, model: type[Checked], values: Map, subject: str, choices: Any = None) -> Checked | None:
        try:
            return validate_data(model, values, subject=subject, context=choices)
        except GameError as error:
            self.problems += error.problems
            return None

    def cards(
        self, model: type[Checked], deck: Component | None, keys: Iterable[str], scores: list[str] | None
    ) -> list[Checked]:
        """The different cards of the deck that have a value under any of the keys."""
        if deck is None:
            return []
        found = (
            self.read(model, item.values, f"referee: {deck.describe(item)}", scores)
            for item in deck.items
            if any(is_true(item.values.get(key)) for key in keys)
        )
        return list(dict.fromkeys(filter(None, found)))

    def skaters(self, cards: Component, scores: list[str]) -> Iterator[dict[str, Any]]:
        # By alias, as a score may be called anything.
        fields: dict[str, Any] = {
            f"score_{index}": (int, Field(alias=score, ge=0, le=99)) for index, score in enumerate(scores)
        }
        model = create_model("Skater", __base__=_Named, **fields)
        seen: set[str] = set()
        for item in cards.items:
            subject = f"referee: {cards.describe(item)}"
            if skater := self.read(model, item.values, subject):
                key, values = skater.id or skater.name, skater.model_dump(by_alias=True)
                if key in seen:
                    message = f"{subject}: another skater is also called {quoted(key)}"
                    self.problems.append(Problem.error(item.location, message, "give each its own `id`"))
                seen.add(key)
                yield {"id": key, "name": skater.name, "scores": {score: values[score] for score in scores}}
        if not cards.items:
            self.problems.append(Problem.error(cards.location, f"referee: {cards.name} has no skaters", "add one"))

    def icons(self, game: Game, names: Iterable[str]) -> Iterator[tuple[str, str]]:
        for name in sorted(game.icons.keys() & names):
            try:
                yield name, icon_url(game.icons[name])
            except Fault as fault:
                self.problems.append(fault.at(game.source.at("referee"), f"referee: icon {quoted(name)}"))


def _component(game: Game, named: str | None, usual: str) -> Component | None:
    return game.components.get(named or usual)


def _copies(component: Component | None, name: str) -> int:
    if component is None:
        return 0
    return sum(item.count for item in component.items if item.values.get("name") == name)


def read_scorekeeper(game: Game, values: Map) -> dict[str, Any]:
    reader = _Reader()
    block = reader.read(ScorekeeperBlock, values, "referee", game.components)
    names = reader.read(ScoreNames, game.data, "referee: data")
    scores = list(dict.fromkeys(names.scores)) if names else None
    data = reader.read(Data, game.data, "referee: data", scores)
    skaters = list(reader.skaters(game.components[block.skaters], scores or [])) if block else []
    deck = game.components[block.cards] if block and block.cards else None
    trouble = reader.cards(Hazard, deck, COSTS, scores)
    tricks = reader.cards(Trick, deck, ["points"], scores)
    items = reader.cards(Item, _component(game, block.items if block else None, "bonus-items"), ["uses"], scores)
    if data is None or scores is None:
        raise GameError(reader.problems)

    grass = [Hazard(id="grass", name="Grass", test=data.grass_test, type="grass")] if data.grass_test else []
    on_tiles = [hazard.model_copy(update={"type": "hazard"}) for hazard in data.hazards]
    hazards = [*on_tiles, *grass, *trouble]
    ids = [skater["id"] for skater in skaters]
    icons = dict(reader.icons(game, ["slam", "crack", *scores, *ids, *(hazard.id for hazard in hazards)]))
    if reader.problems:
        raise GameError(reader.problems)
    colors = {
        key: game.colors[key].hex if key in game.colors else spare for key, spare in zip(ids, cycle(SKATER_COLORS))
    }
    rules = data.model_dump(exclude={"grass_test"}) | {
        "scores": scores,
        "skaters": skaters,
        "hazards": [hazard.model_dump() for hazard in hazards],
        "tricks": [trick.model_dump() | {"count": _copies(deck, trick.name)} for trick in tricks],
        "items": [item.model_dump() | {"id": item.id or item.name} for item in items if item.uses],
        "jams": _copies(_component(game, block.counters if block else None, "pool-counters"), "Jam") or None,
    }
    return {"rules": rules, "art": {"icons": icons, "colors": colors}}
