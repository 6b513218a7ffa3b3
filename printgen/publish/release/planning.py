"""All of one game's kits, and their problems, each with the papers, inks or languages that have it."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from printgen.base.problems import CallError, Problem, has_errors, quoted, require_sound, suggest
from printgen.kinds.pieces import Report
from printgen.pipeline.drawing import naming_the_game
from printgen.pipeline.printouts import language_notes
from printgen.publish.release.choices import Choices
from printgen.publish.release.kits import Kit, plan_kits
from printgen.sources import Reading
from printgen.spec import Game
from printgen.spec.translation_tables import languages_of

# Takes a language, or "" for the games as they were written.
Reader = Callable[[str], Reading]


class _Axis(NamedTuple):
    """One of the ways in which kits differ."""

    flag: str
    value_of: Callable[[Kit], str]
    phrase: str


_AXES = (
    _Axis("--languages", lambda kit: kit.drawn.game.language, "in {}"),
    _Axis("--papers", lambda kit: kit.drawn.settings.paper_name.replace(" ", ""), "on {}"),
    _Axis("--inks", lambda kit: kit.drawn.settings.ink, "in {} ink"),
)


class ReleasePlan(NamedTuple):
    # For each language, its kits.
    editions: list[list[Kit]]
    problems: list[Problem]
    notes: list[str]


def plan_release(game: Game, choices: Choices, read: Reader, report: Report) -> ReleasePlan:
    plan = ReleasePlan([], list(read("").problems), [])
    languages = _languages(game, choices)
    for number, language in enumerate(languages, 1):
        reading = read("" if language == game.language else language)
        edition = next((each for each in reading.games if each.id == game.id), None)
        if edition is None or not _is_unstarted(edition, reading):
            require_sound(reading.problems)
        assert edition
        kits = plan_kits(edition, choices)
        report(number, len(languages))
        if edition.translation and not kits[0].is_translated and not choices.languages:
            plan.notes.append(f"{game.title}: {quoted(language)} is left out, as none of its texts is translated.")
            continue
        plan.editions.append(kits)
        plan.problems.extend(reading.problems)
        plan.notes.extend(language_notes(edition))
    kits = [kit for edition in plan.editions for kit in edition]
    found = _with_their_kits(kits)
    plan.problems.extend(naming_the_game(found, game) if len(read("").games) > 1 else found)
    plan.problems.extend(_way_round(kits, game))
    return plan


def _is_unstarted(edition: Game, reading: Reading) -> bool:
    """Whether its table was read, and is blank. Its rulebook is then most likely untranslated too."""
    translation = edition.translation
    if translation is None or translation.entries or not edition.is_whole:
        return False
    return translation.path.is_file() and all(problem.file != translation.path for problem in reading.problems)


def _languages(game: Game, choices: Choices) -> list[str]:
    """The game's own first."""
    known = list(dict.fromkeys([game.language, *languages_of(game.source)]))
    for language in choices.languages:
        if language not in known:
            message = f"--languages: {game.id} has no translation into {quoted(language)}"
            raise CallError.at(None, message, suggest(language, known))
    return list(choices.languages) or known


def _values(axis: _Axis, kits: Sequence[Kit]) -> list[str]:
    return list(dict.fromkeys(map(axis.value_of, kits)))


def _with_their_kits(kits: Sequence[Kit]) -> Iterator[Problem]:
    """Each problem once. One that only some kits have says which."""
    having: dict[Problem, list[Kit]] = {}
    for kit in kits:
        for problem in kit.problems:
            having.setdefault(problem, []).append(kit)
    for problem, some in having.items():
        narrowing = [axis for axis in _AXES if len(_values(axis, some)) < len(_values(axis, kits))]
        phrases = ", ".join(axis.phrase.format(" and ".join(_values(axis, some))) for axis in narrowing)
        yield replace(problem, message=f"{phrases}: {problem.message}") if phrases else problem


def _way_round(kits: Sequence[Kit], game: Game) -> Iterator[Problem]:
    """How to release the rest, if leaving out some language, paper or ink would do."""
    failed = [kit for kit in kits if has_errors(kit.problems)]
    if not failed:
        return
    for axis in _AXES:
        if sound := [value for value in _values(axis, kits) if value not in _values(axis, failed)]:
            message = f"{game.id} can't be released {axis.phrase.format(' and '.join(_values(axis, failed)))}"
            yield Problem.error(None, message, f"mend that, or release the rest with {axis.flag} {','.join(sound)}")
            return
