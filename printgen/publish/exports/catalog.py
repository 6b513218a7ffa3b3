"""The exports, each with its own options. An exporter's module is imported only when it runs."""

from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path
from typing import Annotated, Any, ClassVar
from urllib.parse import urlsplit

from printgen.base.problems import CallError, Fault, Problem, quoted
from printgen.pipeline.request import Request
from printgen.publish.exports.folder import Exporter
from printgen.spec import Component
from printgen.spec import keys as k
from printgen.spec.colors import read_color
from printgen.spec.models import Field
from printgen.spec.options import Asked, Options
from printgen.spec.quantities import read_whole
from printgen.spec.settings import PrintSettings

_USUAL_DPI = 300


def _whole(least: int, most: int) -> k.Read:
    def read(value: Any) -> int:
        if not least <= (number := read_whole(value)) <= most:
            raise Fault(f"{number:,} is not in the range {least:,} to {most:,}")
        return number

    return k.Read(read, k.TEXT)


def _read_file(value: Any) -> Path:
    if not Path(value).is_file():
        raise Fault(f"there is no file {quoted(value)}")
    return Path(value)


def _read_base_url(url: str) -> str:
    try:
        scheme, host, *_ = urlsplit(url)
    except ValueError:
        scheme = host = ""
    if scheme not in ("http", "https") or not host or set(url) & set("?# "):
        raise Fault("give a folder's web address, such as https://example.com/my-game/")
    return url


def _read_background(value: Any) -> str:
    """One of the words, or a colour as #rrggbb."""
    if (word := str(value).strip().lower()) in ("auto", "wood", "none"):
        return word
    color = read_color(value, {})
    return color.hex if color and color.a else "none"


def _refuse_beside_preset(what: str, flags: str) -> CallError:
    return CallError.at(None, f"--preset sets {what} itself", f"leave out {flags}")


class ExportOptions(Options):
    """One export. The docstring of a subclass is its help."""

    # The print settings that a call may give.
    settings: ClassVar[tuple[str, ...]] = ()
    # Of those, the lengths whose default isn't a build's.
    usual_lengths: ClassVar[Mapping[str, float]] = {}
    # Whether it holds only what goes on an online table, and so no box.
    is_for_table: ClassVar[bool] = False
    # The options that can't be given beside a preset.
    set_by_preset: ClassVar[tuple[str, ...]] = ()

    def omission(self, component: Component) -> Problem | None:
        """The warning that the preset's service can't make it, which is known before anything is drawn."""
        return None

    def prepare(self, request: Request) -> tuple[Request, Exporter]:
        """What to draw, and what makes files of that drawing."""
        raise NotImplementedError


def _as_drawn(request: Request, **defaults: Any) -> Request:
    """The game's print settings are for paper at home, so pictures don't follow them."""
    return request.printing(**{"ink": "color", "bleed": 0.0, **defaults, **request.settings.given})


class Png(ExportOptions):
    """A picture of each distinct face, and a list of quantities."""

    settings = ("bleed",)
    set_by_preset = ("dpi", "bleed")
    dpi: Annotated[int, _whole(1, 10_000), Asked("N")] = Field(_USUAL_DPI, description="Pixels to the inch.")
    preset: Annotated[str | None, k.choice("tgc", "mpc")] = Field(
        None, description="The exact pixel sizes of The Game Crafter or MakePlayingCards."
    )

    def omission(self, component: Component) -> Problem | None:
        from printgen.publish.exports.png import why_left_out
        from printgen.publish.exports.services import SERVICES

        if self.preset is None or SERVICES[self.preset].product_for(component):
            return None
        return Problem.warning(component.source.at("size"), *why_left_out(component, SERVICES[self.preset]))

    def prepare(self, request: Request) -> tuple[Request, Exporter]:
        from printgen.publish.exports.png import export_for_service, export_png
        from printgen.publish.exports.services import SERVICES

        if self.preset is None:
            return _as_drawn(request), lambda drawn, _: export_png(drawn, self.dpi)
        if "dpi" in self.given or "bleed" in request.settings.given:
            raise _refuse_beside_preset("the dpi and the bleed", "--dpi and --bleed")
        service = SERVICES[self.preset]
        return _as_drawn(request), lambda drawn, _: export_for_service(drawn, service)


class Pdfx(ExportOptions):
    """PDF/X-1a in CMYK for a print shop, and a soft proof."""

    settings = ("bleed", "max_dpi")
    set_by_preset = ("ink_limit", "bleed")
    # DriveThruCards asks for 1/8 inch, and most others for that or for 3 mm.
    usual_lengths: ClassVar = {"bleed": 3.175}
    preset: Annotated[str | None, k.choice("dtc")] = Field(
        None, description="The page size and order of DriveThruCards."
    )
    profile: Annotated[
        Path | None, k.Read(_read_file, k.TEXT), Asked("ICC", "SWOP on coated paper", names_file=True)
    ] = Field(None, description="The printer's CMYK profile.")
    ink_limit: Annotated[int | None, _whole(150, 400), Asked("PERCENT", "240")] = Field(
        None, description="The most that the four inks may add up to."
    )

    def omission(self, component: Component) -> Problem | None:
        from printgen.publish.exports.pdfx.pages import suits_drivethru, why_not_drivethru

        if self.preset is None or suits_drivethru(component):
            return None
        return Problem.warning(component.location, *why_not_drivethru(component))

    def prepare(self, request: Request) -> tuple[Request, Exporter]:
        from printgen.publish.exports.pdfx import export_pdfx
        from printgen.publish.exports.pdfx.press import USUAL_INK_LIMIT, read_press

        if self.preset and (self.ink_limit or "bleed" in request.settings.given):
            raise _refuse_beside_preset("the ink limit and the bleed", "--ink-limit and --bleed")
        press = read_press(self.profile, self.ink_limit or USUAL_INK_LIMIT)
        usual_dpi = PrintSettings.model_fields["max_dpi"].default
        for_press = _as_drawn(request, max_dpi=usual_dpi, **self.usual_lengths)
        return for_press, lambda drawn, _: export_pdfx(drawn, press, self.preset)


class Tts(ExportOptions):
    """A Saved Object for Tabletop Simulator, with its pictures."""

    is_for_table = True
    base_url: Annotated[str | None, k.Read(_read_base_url, k.TEXT), Asked("URL")] = Field(
        None, description="Where you will host the pictures."
    )

    def prepare(self, request: Request) -> tuple[Request, Exporter]:
        from printgen.publish.exports.tts import export_tts

        return _as_drawn(request), lambda drawn, folder: export_tts(drawn, folder, self.base_url)


class Vtt(ExportOptions):
    """One file for VirtualTabletop.io, which is free in a browser."""

    is_for_table = True
    seats: Annotated[int, _whole(1, 12), Asked("N")] = Field(4, description="The most players.")
    dice: Annotated[int, _whole(0, 10), Asked("N")] = Field(0, description="Six-sided dice to add.")

    def prepare(self, request: Request) -> tuple[Request, Exporter]:
        from printgen.publish.exports.vtt import export_vtt

        return _as_drawn(request), lambda drawn, _: export_vtt(drawn, self.seats, self.dice)


class Cut(ExportOptions):
    """A drawing of each sheet's cuts, for cutting machines.

    It takes the print settings of the last build, unless others are given.
    """

    settings = tuple(PrintSettings.model_fields)
    format: Annotated[str, k.choice("svg", "dxf")] = Field(
        "svg", description="Silhouette Studio's free edition needs dxf."
    )

    def prepare(self, request: Request) -> tuple[Request, Exporter]:
        from printgen.publish.exports.cut import export_cut

        return replace(request, follows_build=True), lambda drawn, folder: export_cut(drawn, folder, self.format)


class Showcase(ExportOptions):
    """Pictures for a shop's page: the game laid out, a fan, the box, a contact sheet and a cover."""

    width: Annotated[int, _whole(400, 4_000), Asked("PIXELS")] = Field(2_000, description="The width of each picture.")
    background: Annotated[str, k.Read(_read_background, k.TEXT), Asked("COLOR|wood|none")] = Field(
        "auto", description="A colour, wood, or none for see-through. With auto, it suits the game."
    )

    def prepare(self, request: Request) -> tuple[Request, Exporter]:
        from printgen.publish.exports.showcase import export_showcase

        return _as_drawn(request), lambda drawn, _: export_showcase(drawn, self.width, self.background)


EXPORTS: dict[str, type[ExportOptions]] = {
    "png": Png,
    "pdfx": Pdfx,
    "tts": Tts,
    "vtt": Vtt,
    "cut": Cut,
    "showcase": Showcase,
}
