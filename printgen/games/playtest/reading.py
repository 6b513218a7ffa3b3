"""Turns a game's free-form values into the typed ones that rules can use."""

from typing import Annotated, TypeVar

from pydantic import BaseModel, ConfigDict, Field

from printgen.base.problems import GameError, Location, Problem, quoted
from printgen.spec import Game
from printgen.spec.data_models import validate_data
from printgen.spec.values import Map

Amount = Annotated[int, Field(ge=0, le=1000)]
MOST_PIECES = 1000


class Values(BaseModel):
    """Keys that only the layouts use are ignored."""

    model_config = ConfigDict(frozen=True, extra="ignore")


Model = TypeVar("Model", bound=BaseModel)


class Reader:
    """Gathers problems as it reads, so that a designer sees them all at once."""

    def __init__(self, game: Game) -> None:
        self.game = game
        self.problems: list[Problem] = []

    def refuse(self, location: Location, message: str, hint: str = "") -> None:
        self.problems.append(Problem.error(location, message, hint))

    def read(self, model: type[Model], values: Map) -> Model | None:
        subject = quoted(values["name"]) if values.get("name") else ""
        try:
            return validate_data(model, values, values.location if values else self.game.location, subject)
        except GameError as error:
            self.problems.extend(error.problems)
            return None

    def pieces(self, name: str, least: int) -> list[Map]:
        """The values of each physical piece of a component, copies included."""
        component = self.game.components.get(name)
        if component is None:
            self.refuse(self.game.location, f"the bots need a component named '{name}'", "keep that name")
            return []
        if not least <= component.count <= MOST_PIECES:
            self.refuse(
                component.location,
                f"the bots need {least} to {MOST_PIECES} pieces in '{name}', and it has {component.count}",
            )
            return []
        return [item.values for item in component.items for _ in range(item.count)]

    def read_pieces(self, model: type[Model], name: str, least: int) -> tuple[Model, ...]:
        pieces = (self.read(model, values) for values in self.pieces(name, least))
        return tuple(piece for piece in pieces if piece is not None)

    def failure(self) -> GameError:
        return GameError(self.problems)
