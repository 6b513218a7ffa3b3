"""Where the fonts and the shipped games are: inside the package in a wheel, beside it in a checkout."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent

BUNDLE = _PACKAGE / "bundled" if (_PACKAGE / "bundled").is_dir() else _PACKAGE.parent
SHIPPED_GAMES = BUNDLE / "components.yaml"
FONTS = BUNDLE / "fonts"
