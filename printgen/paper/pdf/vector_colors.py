"""New colours for vector art: first `recolor`, then the tint, then the ink mode."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from typing import Any

from PIL import Image

from printgen.base.colors import Color
from printgen.base.frozen import frozen
from printgen.base.geometry import Size
from printgen.draw.art.operators import Operation
from printgen.draw.art.raster_pixels import tinted
from printgen.draw.art.rendering import rendered
from printgen.draw.faces.ink import LINE_GRAY, SHARES, art_color, is_near_white
from printgen.paper.pdf.images import encoded_image
from printgen.paper.pdf.objects import Keys, Stream, compressed_stream
from printgen.paper.pdf.syntax import set_color
from printgen.paper.pdf.toning import toned
from printgen.paper.pdf.writer import Writer

# Colours whose luminances lie closer than this count as one.
_ONE_COLOR = 0.05
_SAMPLES = 256
_AXIAL = 2
LINEAR_OR_RADIAL = (2, 3)
_KEPT_IMAGE_KEYS = ("SMask", "Mask", "Interpolate")


@frozen
class Recoloring:
    ink: str
    swaps: tuple[tuple[Color, Color], ...]
    tint: Color | None
    # These two depend on the picture's own colours.
    is_one_color: bool = False
    is_lost_in_wash: bool = False

    @property
    def changes_pixels(self) -> bool:
        return self.ink != "color" or self.tint is not None

    @property
    def changes_anything(self) -> bool:
        return self.changes_pixels or bool(self.swaps)

    @property
    def before_washing(self) -> "Recoloring":
        """Low ink is a step of its own, since it depends on what each thing stands on."""
        return replace(self, ink="color") if self.ink == "low" and not self.is_lost_in_wash else self

    def for_picture(self, colors: Sequence[Color], has_pixels: bool) -> "Recoloring":
        if has_pixels or not colors:
            return self
        levels = [self._swapped(color).luminance for color in colors]
        fitted = replace(self, is_one_color=max(levels) - min(levels) < _ONE_COLOR)
        # A white emblem was drawn for a dark ground, which low ink has washed away.
        is_lost = self.ink in SHARES and all(is_near_white(fitted.before_ink(color)) for color in colors)
        return replace(fitted, is_lost_in_wash=is_lost)

    def color(self, own: Color) -> Color:
        if self.is_lost_in_wash:
            return LINE_GRAY
        return art_color(self.before_ink(own), self.ink)

    def before_ink(self, own: Color) -> Color:
        """With a tint, black becomes the tint and white stays white; but a picture of one colour is all tint."""
        color = self._swapped(own)
        if not self.tint:
            return color
        lightness = 0 if self.is_one_color else color.luminance
        red, green, blue = (part + (1 - part) * lightness for part in self.tint[:3])
        return Color(red, green, blue)

    def pixels(self, own: Image.Image, alpha: Image.Image | None, pixels_per_mm: float) -> Image.Image:
        if self.tint:
            own = tinted(own, alpha, self.tint)
        return toned(own, alpha, self.ink, pixels_per_mm)

    def _swapped(self, own: Color) -> Color:
        return next((new for old, new in reversed(self.swaps) if old.hex == own.hex), own)


def keys_of(part: Stream | Keys) -> Keys:
    return part.keys if isinstance(part, Stream) else part


def from_parts(parts: Sequence[float | bytes]) -> Color:
    """From one gray level, or from red, green and blue."""
    red, green, blue = (float(part) for part in [*parts] * (3 // len(parts)))
    return Color(red, green, blue)


def color_setting(color: Color, is_stroke: bool) -> Operation:
    source = set_color(color, is_stroke)
    return Operation(source.split()[-1], f" {source}".encode())


def sample(content: str, resources: Keys, size: Size) -> Image.Image:
    """That drawing as RGBA pixels, one for each unit. PDFium knows every colour space and kind of image."""
    writer = Writer("")
    writer.add_page(size, content, resources)
    return rendered(writer.finish())


def sampled_colors(pixels: Image.Image) -> list[Color]:
    levels = pixels.convert("RGB").tobytes()
    return [from_parts([level / 255 for level in levels[start : start + 3]]) for start in range(0, len(levels), 3)]


def stop_colors(shading: Keys) -> Iterator[Color]:
    """Of an SVG's gradient."""
    for blend in _blends(shading["Function"]):
        yield from (from_parts(blend[end]) for end in ("C0", "C1") if end in blend)


def recolor_shading(shading: Keys, change: Callable[[Color], Color]) -> None:
    """An SVG's gradient keeps its stops, so that `recolor` finds them."""
    if not all("C0" in blend for blend in _blends(shading["Function"])):
        resample_shading(shading, change)
        return
    shading["Function"] = _with_new_stops(keys_of(shading["Function"]), change)


def _blends(function: Any) -> Iterator[Keys]:
    keys = keys_of(function)
    if "Functions" not in keys:
        yield keys
    for inner in keys.get("Functions", ()):
        yield from _blends(inner)


def _with_new_stops(function: Keys, change: Callable[[Color], Color]) -> Keys:
    """A copy, since gradients share their functions."""
    if "Functions" in function:
        return function | {"Functions": [_with_new_stops(keys_of(inner), change) for inner in function["Functions"]]}
    ends = {}
    for end in ("C0", "C1"):
        color = change(from_parts(function[end]))
        ends[end] = list(color[:3]) if len(function[end]) == 3 else [color.luminance]
    return function | ends


def _colors_along(shading: Keys) -> list[Color]:
    strip = {key: shading[key] for key in ("ColorSpace", "Function")}
    strip |= {"ShadingType": _AXIAL, "Coords": [0, 0, _SAMPLES - 1, 0], "Extend": [True, True]}
    strip["Domain"] = shading.get("Domain", [0, 1])
    return sampled_colors(sample("/S sh", {"Shading": {"S": strip}}, (_SAMPLES, 1)))


def mean_color(shading: Keys) -> Color | None:
    """Of a linear or radial one."""
    if shading["ShadingType"] not in LINEAR_OR_RADIAL:
        return None
    return Color(*(sum(parts) / _SAMPLES for parts in zip(*_colors_along(shading), strict=True)))


def resample_shading(shading: Keys, change: Callable[[Color], Color]) -> None:
    """For a linear or radial one in any colour space: its colours become a table."""
    domain, colors = shading.get("Domain", [0, 1]), _colors_along(shading)
    table = bytes(round(255 * part) for color in colors for part in change(color)[:3])
    layout = {"FunctionType": 0, "Domain": domain, "Range": [0, 1] * 3, "Size": [_SAMPLES], "BitsPerSample": 8}
    shading.update(ColorSpace="DeviceRGB", Function=compressed_stream(table, **layout))
    shading.pop("Background", None)


def image_pixels(image: Stream) -> tuple[Image.Image, Image.Image | None, Keys]:
    """Its colours in RGB, any alpha that lay in those, and the keys of the masks that it has apart from that."""
    kept = {key: image.keys[key] for key in _KEPT_IMAGE_KEYS if key in image.keys}
    # A mask that is a range of colours has to be worked out before they change.
    if is_keyed := isinstance(kept.get("Mask"), list):
        del kept["Mask"]
    bare = Stream(image.data, {key: value for key, value in image.keys.items() if key not in kept})
    width, height = image.keys["Width"], image.keys["Height"]
    pixels = sample(f"{width} 0 0 {height} 0 0 cm /I Do", {"XObject": {"I": bare}}, (width, height))
    alpha = pixels.getchannel("A") if is_keyed or any(map(image.keys.get, ("SMaskInData", "ImageMask"))) else None
    return pixels.convert("RGB"), alpha, kept


def recolor_image(image: Stream, recoloring: Recoloring, pixels_per_mm: float = 0) -> None:
    """Only low ink needs to know how fine it prints."""
    pixels, alpha, kept = image_pixels(image)
    mask = kept.get("SMask")
    if recoloring.ink == "low" and isinstance(mask, Stream):
        pixels = recoloring.pixels(pixels, image_pixels(mask)[0].convert("L").resize(pixels.size), pixels_per_mm)
    else:
        pixels = recoloring.pixels(pixels, alpha, pixels_per_mm)
    filters = str(image.keys.get("Filter"))
    changed = encoded_image(pixels, alpha, lossy="DCT" in filters or "JPX" in filters)
    if isinstance(mask, Stream):
        mask.keys.pop("Matte", None)
    image.data, image.keys = changed.data, changed.keys | kept
