"""The referee: a slam unit and a scorekeeper in one web page that works offline."""

from printgen.referee.page import render_page
from printgen.referee.tabs import check_settings

__all__ = ["check_settings", "render_page"]
