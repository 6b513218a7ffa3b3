"""A printing press, as its colour profile and ink limit describe it: which inks print each colour."""

import io
from functools import cached_property
from pathlib import Path

from PIL import Image, ImageChops, ImageCms, ImageMath

from printgen.base import limits
from printgen.base.files import read_bytes
from printgen.base.problems import CallError, Fault, Problem, quoted

# Both run from 0 to 255.
Rgb = tuple[int, int, int]
Inks = tuple[int, int, int, int]

FULL = 255
BLACK_ALONE: Inks = (0, 0, 0, FULL)
USUAL_INK_LIMIT = 240

_OWN_PROFILE = Path(__file__).parent / "profile" / "swop-240.icc"
# Its name in the ICC's registry of printing conditions.
_OWN_CONDITION = "CGATS TR 003"
_LARGEST_PROFILE = 20 * limits.MEGABYTE
# Levels kept clear of the limit, for the rounding of whatever measures it.
_HEADROOM = 2
# Sums of inks take four bytes a pixel, so a large picture is worked in strips of this many rows.
_STRIP = 256


class Press:
    """`ink_limit` is the most that the four inks may add up to, in per cent."""

    def __init__(self, profile: bytes, ink_limit: int, registered_name: str = "") -> None:
        self.profile, self.ink_limit, self.registered_name = profile, ink_limit, registered_name
        self.most_ink = ink_limit * FULL // 100 - _HEADROOM
        press, screen = ImageCms.ImageCmsProfile(io.BytesIO(profile)), ImageCms.createProfile("sRGB")
        self.description = (press.profile.profile_description or "").strip() or "an unnamed profile"
        self.is_version_2 = press.profile.version < 4
        rendering = ImageCms.Intent.RELATIVE_COLORIMETRIC, ImageCms.Flags.BLACKPOINTCOMPENSATION
        self._to_inks = ImageCms.buildTransform(screen, press, "RGB", "CMYK", *rendering)
        self._to_screen = ImageCms.buildTransform(press, screen, "CMYK", "RGB", *rendering)

    def separated(self, pixels: Image.Image) -> Image.Image:
        """RGB pixels as CMYK."""
        return self.limited(self._to_inks.apply(pixels))

    def on_screen(self, inks: Image.Image) -> Image.Image:
        """How CMYK pixels would look in print, with the paper taken as white."""
        pixels = self._to_screen.apply(inks)
        assert pixels
        return pixels

    def limited(self, inks: Image.Image) -> Image.Image:
        """Changes, in place, only the CMYK pixels that are over the limit."""
        for top in range(0, inks.height, _STRIP):
            strip = inks.crop((0, top, inks.width, min(top + _STRIP, inks.height)))
            excess = ink_over(strip.split(), self.most_ink)
            if excess.getbbox():
                inks.paste(self._with_less_ink(strip, excess), (0, top))
        return inks

    def inks_for(self, color: Rgb) -> Inks:
        return _only_pixel(self.separated(Image.new("RGB", (1, 1), color)))

    def limited_inks(self, inks: Inks) -> Inks:
        return _only_pixel(self.limited(Image.new("CMYK", (1, 1), inks)))

    def tint_of_black(self, level: int) -> Inks:
        """Black ink alone, as light as that level of gray."""
        black = min(range(FULL + 1), key=lambda tint: abs(self._tint_levels[tint] - level))
        return 0, 0, 0, black

    @cached_property
    def _tint_levels(self) -> bytes:
        ramp = bytes(part for tint in range(FULL + 1) for part in (0, 0, 0, tint))
        return self.on_screen(Image.frombytes("CMYK", (FULL + 1, 1), ramp)).convert("L").tobytes()

    def _with_less_ink(self, inks: Image.Image, excess: Image.Image) -> Image.Image:
        """Black first replaces the gray that the three colours make together. Then they are thinned alike."""
        *colors, black = inks.split()
        # Each level of gray that black takes over saves two of ink.
        gray = excess.point(lambda level: (level + 1) // 2)
        for color in colors:
            gray = ImageChops.darker(gray, color)
        black = ImageChops.add(black, gray)
        colors = [ImageChops.subtract(color, gray) for color in colors]
        room = ImageMath.lambda_eval(lambda at: self.most_ink - at["black"], black=black)
        wanted = ImageMath.lambda_eval(lambda at: at["max"](at["sum"], at["room"]), sum=_sum(colors), room=room)

        def thinned(color: Image.Image) -> Image.Image:
            share = ImageMath.lambda_eval(
                lambda at: at["color"] * at["room"] / at["wanted"], color=color, room=room, wanted=wanted
            )
            return Image.Image.convert(share, "L")

        return Image.merge("CMYK", [*map(thinned, colors), black])


def ink_over(plates: tuple[Image.Image, ...], most: int) -> Image.Image:
    """For each pixel, by how much those plates together pass `most`, up to 255."""
    excess: Image.Image = ImageMath.lambda_eval(lambda at: at["sum"] - most, sum=_sum(list(plates)))
    return excess.convert("L")


def _sum(plates: list[Image.Image]) -> Image.Image:
    named = {f"plate{index}": plate for index, plate in enumerate(plates)}
    total: Image.Image = ImageMath.lambda_eval(lambda at: sum(at[name] for name in named), **named)
    return total


def _only_pixel(inks: Image.Image) -> Inks:
    cyan, magenta, yellow, black = inks.tobytes()
    return cyan, magenta, yellow, black


def read_press(profile: Path | None, ink_limit: int) -> Press:
    """With no profile, the built-in one. Raises CallError for one that won't do."""
    if profile is None:
        return Press(_OWN_PROFILE.read_bytes(), ink_limit, _OWN_CONDITION)
    with CallError.for_faults(None, "--profile"):
        return _checked_press(profile, ink_limit)


def _checked_press(path: Path, ink_limit: int) -> Press:
    name, data = quoted(path.name), read_bytes(path, _LARGEST_PROFILE)
    hint = "ask your printer for the CMYK profile of their press, an .icc or .icm file"
    try:
        header = ImageCms.ImageCmsProfile(io.BytesIO(data)).profile
        space = header.xcolor_space.strip()
        if space != "CMYK":
            raise Fault(f"{name} is a profile for {space}, not for CMYK", hint)
        if header.device_class != "prtr":
            raise Fault(f"{name} doesn't describe a printer", hint)
        return Press(data, ink_limit)
    except (OSError, UnicodeError, ImageCms.PyCMSError):
        raise Fault(f"{name} is damaged, or isn't an ICC profile", hint) from None


def check_press(press: Press) -> list[Problem]:
    if press.is_version_2:
        return []
    message = "--profile: it is in version 4 of the ICC format, and PDF/X-1a allows only version 2"
    return [Problem.error(None, message, "ask your printer for a version 2 profile, or leave the option out")]
