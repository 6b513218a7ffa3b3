"""The slam unit's timings, in seconds, and its word lists."""

from typing import Annotated, Any

from pydantic import AfterValidator, BeforeValidator, Field

from printgen.base.problems import Fault
from printgen.games import words
from printgen.spec import Game
from printgen.spec.data_models import DataModel, validate_data
from printgen.spec.values import Map

HOUR = 3600
MOST_PADS = 6


def _two_values(value: object) -> object:
    if not isinstance(value, list) or len(value) != 2:
        raise Fault("expected the least and the most seconds between turbos", "write them as [20, 50]")
    return value


def _in_order(interval: tuple[float, float]) -> tuple[float, float]:
    least, most = interval
    if least > most:
        raise Fault(f"the least, {least:g}, is more than the most, {most:g}", "swap them")
    return interval


# Under half a second, the changes of state would make the screen flash.
Seconds = Annotated[float, Field(ge=0.5, le=HOUR, allow_inf_nan=False)]
SecondsOrNone = Annotated[float, Field(ge=0, le=HOUR, allow_inf_nan=False)]
Interval = Annotated[tuple[Seconds, Seconds], BeforeValidator(_two_values), AfterValidator(_in_order)]


class SlamUnitBlock(DataModel):
    tab: str
    two_players: Interval = (20, 50)
    more_players: Interval = (10, 30)
    press_window: Seconds = 5
    race_lockout: SecondsOrNone = 1.5
    false_start: SecondsOrNone = 0
    house_rules: bool = True  # where the switch for false starts stands until the players move it
    most_pads: Annotated[int, Field(ge=2, le=MOST_PADS)] = MOST_PADS


def read_slam_unit(game: Game, block: Map) -> dict[str, Any]:
    timings = validate_data(SlamUnitBlock, block, subject="referee")
    lists = {
        "common": words.common_words(),
        "rare": words.rare_words(),
        # Plurals and verb forms such as COOS and WEER are valid, but make a poor opening.
        "starting": [word for word in words.starting_words() if not word.endswith(("s", "ed", "er"))],
    }
    return {
        **timings.model_dump(),
        "words": {name: " ".join(sorted(members)) for name, members in lists.items()},
        "notice": words.notice(),
    }
