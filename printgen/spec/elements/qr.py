"""The keys of a QR code."""

from collections.abc import Mapping
from typing import Any, ClassVar

from printgen.base.colors import BLACK, WHITE
from printgen.spec import keys as k
from printgen.spec.elements.base import Boxed
from printgen.spec.models import Field


class Qr(Boxed):
    """A QR code, as large as fits its box."""

    starts_as: ClassVar[Mapping[str, Any]] = {"text": "https://example.com"}

    text: k.Text = Field(description="What it holds, such as a web address. A blank draws nothing.")
    color: k.ColorKey = Field(BLACK, description="The colour of its squares.")
    fill: k.ColorKey = Field(WHITE, description="The colour between them, and of the border that scanners need.")
