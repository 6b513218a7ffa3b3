"""Which pictures are backs, and whose."""

from collections.abc import Mapping, Sequence, Set
from dataclasses import dataclass, field

from printgen.base.problems import quoted
from printgen.sources.conversion import Question
from printgen.sources.folder import back_names, names
from printgen.sources.folder.names import Name, Words, deck_of, picture_option, telling, words_of
from printgen.spec.items.pictures import FRONT_WORDS, read_picture_name

# One front that starts like a back may do so by chance, as Fall Guy does beside Fall Back.
_LEAST_OF_A_KIND = 2


@dataclass
class Pairing:
    fronts: list[Name] = field(default_factory=list)
    # By front: a back that has its name, and else one that it shares with others.
    own: dict[Name, Name] = field(default_factory=dict)
    shared: dict[Name, Name] = field(default_factory=dict)
    questions: dict[Name, Question] = field(default_factory=dict)


def pair_backs(pictures: Sequence[Name], is_back: Mapping[Name, bool], pack: Set[Name]) -> Pairing:
    """`is_back` holds what the user has said, and `pack` the pictures that are known to be playing cards."""
    backs = _find_backs(pictures, is_back, pack)
    if len(backs) > 1 and len(lone := set(pictures) - backs) == 1 and not is_back and _is_just_a_side(*lone):
        # One front.png for many backs is the side that they share.
        return Pairing([each for each in pictures if each in backs], shared=dict.fromkeys(backs, *lone))
    pairing = Pairing([each for each in pictures if each not in backs])
    _give_backs(pairing, [each for each in pictures if each in backs], is_back)
    _give_spare_backs(pairing, is_back, pack)
    if not pairing.shared:
        pairing.questions |= _numbered_by_chance(pairing, is_back)
    bare = [front for front in pairing.fronts if front not in pairing.own and front not in pairing.shared]
    for front in back_names.possible_backs(bare, pack):
        if front not in is_back:
            pairing.questions[front] = card_or_back(front)
    return pairing


def card_or_back(picture: Name) -> Question:
    hint = f"say which, with {picture_option('back', picture)} or {picture_option('front', picture)}"
    return Question(message="this may be a card, or the back of the others", hint=hint)


def _is_just_a_side(picture: Name) -> bool:
    return picture.stem.lower() in FRONT_WORDS


def _find_backs(pictures: Sequence[Name], is_back: Mapping[Name, bool], pack: Set[Name]) -> set[Name]:
    backs = {each for each in pictures if is_back.get(each, back_names.is_named_as_a_back(each))}
    unsaid = [each for each in pictures if each not in is_back and each not in backs]
    worded = {each for each in unsaid if back_names.has_a_back_word(each)}
    fronts = [each for each in pictures if each not in backs and each not in worded]
    # `Ace back` is a back if there is an `Ace`, but `Back to the Wall` is a card.
    matcher = _Matcher(fronts if worded else ())
    is_a_pack = back_names.is_nearly_all(pack, fronts)
    for each in worded:
        if matcher.namesakes(each) or matcher.kind_of(each) or back_names.is_a_design(each) or is_a_pack:
            backs.add(each)
    return backs or {each for each in unsaid if back_names.is_a_back_among(each, fronts, pack)}


def _give_spare_backs(pairing: Pairing, is_back: Mapping[Name, bool], pack: Set[Name]) -> None:
    """Settles the backs that no front's name points to, deck by deck."""
    by_deck: dict[Name, list[Name]] = {}
    for back in pairing.questions:
        if back not in is_back and not names.is_a_second_side(back):
            by_deck.setdefault(deck_of(back), []).append(back)
    for deck in sorted(by_deck, key=lambda deck: -len(deck.parts)):
        spare = by_deck[deck]
        fronts = [front for front in pairing.fronts if deck_of(front).is_relative_to(deck)]
        if not fronts or not pairing.own.keys().isdisjoint(fronts):
            continue
        shared = {front: pairing.shared[front] for front in fronts if front in pairing.shared}
        # A back from a folder above gives way to the deck's own, unless the user has named it.
        near = {front: back for front, back in shared.items() if back in is_back or deck_of(back).is_relative_to(deck)}
        is_answered = len(near) == len(fronts) and not is_back.keys().isdisjoint(near.values())
        if is_answered or _need_no_question(spare, fronts, {*near.values()}, pack):
            pairing.shared |= dict.fromkeys(fronts, spare[0]) | near
            for back in spare:
                del pairing.questions[back]


def _need_no_question(spare: Sequence[Name], fronts: Sequence[Name], used: Set[Name], pack: Set[Name]) -> bool:
    """Any back suits a pack of playing cards. A deck's only back, or its plainest, is for all of it."""
    if back_names.is_nearly_all(pack, fronts):
        return True
    if not used:
        stands_apart = back_names.follow_a_pattern(fronts) and not back_names.is_numbered(spare[0])
        return len(spare) == 1 and (back_names.is_a_design(spare[0]) or stands_apart)
    # Beside red_1.png, back_red.png may be for some of the cards.
    front_words = {word for front in fronts for word in telling(words_of(front)) if not word.isdigit()}
    if not all(back_names.only_word(back) and front_words.isdisjoint(words_of(back)) for back in spare):
        return False
    is_a_variant = back_names.is_a_design if len(spare) == 1 else back_names.names_only_a_look
    return all(map(is_a_variant, spare)) and any(map(back_names.is_for_all, used))


def _numbered_by_chance(pairing: Pairing, is_back: Mapping[Name, bool]) -> dict[Name, Question]:
    """Beside fifty numbered fronts, back1 and back2 are two designs, and not the backs of the first two."""
    numbered = [back for back in pairing.own.values() if back_names.only_word(back).isdigit() and back not in is_back]
    backs = [back for back in numbered if not read_picture_name(back).is_back and not names.is_a_second_side(back)]
    if 2 * len(pairing.own) >= len(pairing.fronts):
        return {}
    message = "this may be the back of one card, or of all"
    hint = (
        "rename it back if it is the back of all, or NAME-back after its one front; --picture none=NAME leaves it out"
    )
    return dict.fromkeys(backs, Question(message=message, hint=hint))


def _give_backs(pairing: Pairing, backs: list[Name], is_back: Mapping[Name, bool]) -> None:
    matcher = _Matcher(pairing.fronts)
    unmatched: dict[Name, list[Name]] = {}
    for back in backs:
        # card-back.png is for every card, and not only for card.png.
        if (namesakes := matcher.namesakes(back)) and (telling(words_of(back)) or names.is_filed_as_a_back(back)):
            _give(pairing, pairing.own, back, namesakes)
        else:
            unmatched.setdefault(deck_of(back), []).append(back)
    # The deepest first, so that a front gets the nearest back.
    for deck in sorted(unmatched, key=lambda deck: -len(deck.parts)):
        left = unmatched[deck]
        filed = [back for back in left if names.is_filed_as_a_back(back) and not names.is_a_second_side(back)]
        fronts = matcher.in_deck(deck)
        is_untouched = pairing.own.keys().isdisjoint(fronts) and not any(map(matcher.kind_of, left))
        stated = [back for back in left if back in is_back]
        if len(left) == len(filed) == len(fronts) > 1 and is_untouched and len(stated) in (0, len(left)):
            pairing.own.update(zip(fronts, filed, strict=True))
            if not stated:
                pairing.questions |= dict.fromkeys(filed, _in_order(fronts[0], filed[0]))
        else:
            _share(pairing, matcher, left, filed, is_back)
    used = {*pairing.own.values(), *pairing.shared.values()}
    for back in backs:
        if back not in used and back in is_back:
            pairing.shared = dict.fromkeys(pairing.fronts, back) | pairing.shared
        elif back not in used and not back_names.is_for_all(back):
            pairing.questions.setdefault(back, _whose(back))


def _share(
    pairing: Pairing, matcher: "_Matcher", backs: list[Name], filed: list[Name], is_back: Mapping[Name, bool]
) -> None:
    """Gives out one deck's backs: first each that is for one kind of card, and then the one for the rest."""
    given: dict[Name, Name] = {}
    for_all = []
    for back in sorted(backs, key=lambda back: -len(telling(words_of(back)))):
        if kind := matcher.kind_of(back):
            given = dict.fromkeys(kind, back) | given
        elif back in is_back or back_names.is_for_all(back) or filed == [back]:
            for_all.append(back)
    general: dict[Name, Name] = {}
    for back in [back for back in for_all if back in is_back] or for_all:
        _give(pairing, general, back, matcher.below(deck_of(back)))
    pairing.shared = general | given | pairing.shared


def _give(pairing: Pairing, backs: dict[Name, Name], back: Name, fronts: Sequence[Name]) -> None:
    for front in fronts:
        if (first := backs.setdefault(front, back)) != back:
            hint = f"leave one out, as with {picture_option('none', back)}"
            pairing.questions[back] = Question(message=f"this and {quoted(first)} are both the same back", hint=hint)


def _in_order(front: Name, back: Name) -> Question:
    hint = (
        f"give {picture_option('back', back.parent)} if they are in their fronts' order, with this one behind "
        f"{quoted(front)}; or rename them after their fronts"
    )
    return Question(message="there are as many backs as fronts, but no name says which go together", hint=hint)


def _whose(back: Name) -> Question:
    hint = (
        f"rename it after its front; or give {picture_option('back', back)} if it is the deck's back, "
        "front= if it is a card, or none= to leave it out"
    )
    return Question(message="this is named or filed as a back, but no front has its name", hint=hint)


class _Matcher:
    """Finds the fronts that a back's name points to."""

    def __init__(self, fronts: Sequence[Name]) -> None:
        self._by_deck: dict[Name, list[Name]] = {}
        self._by_name: dict[tuple[Name, str | Words], list[Name]] = {}
        self._by_start: dict[tuple[Name, Words], list[Name]] = {}
        for front in fronts:
            deck = deck_of(front)
            self._by_deck.setdefault(deck, []).append(front)
            for key in _keys(front):
                self._by_name.setdefault((deck, key), []).append(front)
            for above in (deck, *deck.parents):
                words = names.singular(telling(names.words_in(str(deck.relative_to(above))) + words_of(front)))
                for length in range(1, len(words) + 1):
                    self._by_start.setdefault((above, words[:length]), []).append(front)

    def in_deck(self, deck: Name) -> list[Name]:
        return self._by_deck.get(deck, [])

    def below(self, deck: Name) -> list[Name]:
        return [front for inner, fronts in self._by_deck.items() if inner.is_relative_to(deck) for front in fronts]

    def namesakes(self, back: Name) -> list[Name]:
        found = (self._by_name.get((deck_of(back), key)) for key in _keys(back))
        return next(filter(None, found), [])

    def kind_of(self, back: Name) -> list[Name]:
        """Those whose names or folders start like it, as event_01 does like event-back."""
        words = names.singular(telling(words_of(back)))
        fronts = self._by_start.get((deck_of(back), words), [])
        if not fronts and names.is_filed_as_a_back(back):
            fronts = self._in_folder_named_in(words, deck_of(back))
        return fronts if len(fronts) >= _LEAST_OF_A_KIND and not names.is_a_second_side(back) else []

    def _in_folder_named_in(self, words: Words, above: Name) -> list[Name]:
        """As `Main Deck` is in backs/01 main.png."""
        for deck in self._by_deck:
            own = names.singular(telling(names.words_in(deck.name)))
            if deck.parent == above and own and set(own) <= set(words):
                return self.below(deck)
        return []


def _keys(picture: Name) -> list[str | Words]:
    """What a front and its back have in common, the surest first."""
    keys: list[str | Words] = [read_picture_name(picture).name.casefold(), telling(words_of(picture))]
    return list(filter(None, keys))
