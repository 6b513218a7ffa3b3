"""Which tools and steps a build's files call for, as keys of the guide's wording."""

from collections.abc import Iterator, Sequence

from printgen.kinds import kind_of
from printgen.kinds.base import Making
from printgen.paper.sheets.plan import PrintFile
from printgen.spec.game import Component
from printgen.spec.stock import CARD

_TWO_SIDED = ("long-edge", "short-edge")
_STOCKS = {"paper": "stock.plain", "card": "stock.card", "board": "stock.mounted", "sticker": "stock.sticker"}
# Any other tool that a kind asks for comes after these.
_TOOL_ORDER = ("tool.scorer", "tool.glue", "tool.tape", "tool.cardboard")


def stock(file: PrintFile) -> str:
    if file.feed == "backs":
        return "stock.backs"
    if file.stock.labels:
        return f"stock.precut.{file.stock.material}" if file.stock.product else "stock.measured"
    if file.feed == "fold":
        return "stock.fold"
    if file.stock.material == "card" and all(cutout.part and not cutout.face.net for cutout in file.cutouts):
        return "stock.board"
    return _STOCKS[file.stock.material]


def tools(files: Sequence[PrintFile], marks: str) -> Iterator[str]:
    """Beside the printer and its paper."""
    needed = {tool for component in _components(files) for tool in _making_of(component).tools}
    if any(file.feed == "fold" for file in files):
        needed |= {"tool.scorer", "tool.glue"}
    if _joining(files):
        needed.add("tool.glue")
    if any(file.stock.material == "board" for file in files):
        needed.add("tool.mounting")
    elif _thickening(files):
        needed.add("tool.cardboard")
    if _to_cut(files) or any(page.sheet.outlined for file in files for page in file.pages):
        yield {"edges": "tool.knife", "silhouette": "tool.cutter"}.get(marks, "tool.scissors")
    yield from (tool for tool in _TOOL_ORDER if tool in needed)
    yield from sorted(needed.difference(_TOOL_ORDER))


def printing(files: Sequence[PrintFile]) -> Iterator[str]:
    yield "print.size"
    if any(file.feed in (*_TWO_SIDED, "backs") for file in files):
        yield "print.duplex"


def feeding_by_hand(files: Sequence[PrintFile]) -> list[str]:
    """Nothing, if no piece is printed on both sides of a sheet."""
    for file in files:
        if file.feed in _TWO_SIDED:
            return [f"by-hand.try.{file.feed}", "by-hand.check", "by-hand.odd", "by-hand.even"]
        if file.feed == "backs":
            return ["by-hand.try.separate", "by-hand.check", "by-hand.fronts", "by-hand.backs"]
    return []


def making(files: Sequence[PrintFile], marks: str) -> list[str]:
    steps = []
    if any(file.feed == "fold" for file in files):
        steps.append("make.fold")
    steps += (_mounting(file) for file in files if file.stock.material == "board")
    steps += _thickening(files)
    if to_cut := _to_cut(files):
        steps += _cutting(to_cut, marks)
    for file in files:
        steps += _sticking(file)
    steps += _joining(files)
    for component in _components(files):
        steps += _making_of(component).steps
    return list(dict.fromkeys(steps))


def _to_cut(files: Sequence[PrintFile]) -> list[PrintFile]:
    return [file for file in files if not all(page.sheet.is_cut_already for page in file.pages)]


def _cutting(files: Sequence[PrintFile], marks: str) -> Iterator[str]:
    if any(file.first_cuts(page.sheet) for file in files for page in file.pages):
        yield "cut.numbered"
    yield f"cut.{marks}"
    if marks in ("corners", "lines"):
        yield "cut.bleed"
    if marks != "silhouette":
        shapes = dict.fromkeys(shape for file in files for shape in file.shapes)
        yield from (_shaping(shape, marks) for shape in shapes if shape not in ("rect", "net"))


def _mounting(file: PrintFile) -> str:
    return {"mount": "make.mount.two-sided", "fold": "make.mount.fold"}.get(file.feed, "make.mount")


def _sticking(file: PrintFile) -> Iterator[str]:
    if file.stock.labels:
        yield "make.precut"
    if any(page.sheet.outlined for page in file.pages):
        yield "make.precut.outlined"
    if any(cutout.is_reverse for cutout in file.cutouts):
        yield "make.reverses"


def _thickening(files: Sequence[PrintFile]) -> list[str]:
    """For card, if the reader wants to. Cardboard would hide a printed back, so it depends on how backs are printed."""
    step = []
    for file in files:
        for component in _components([file]) if file.stock == CARD else ():
            if not _making_of(component).may_be_mounted:
                continue
            if "back" in component.sides and file.feed == "fold":
                return ["make.thick.fold"]
            if "back" in component.sides and file.feed != "single":
                return ["make.thick.two-sided"]
            step = ["make.thick"]
    return step


def _shaping(shape: str, marks: str) -> str:
    step = "cut.rounded" if shape == "rounded" else "cut.shaped"
    return f"{step}.unmarked" if marks == "none" else step


def _making_of(component: Component) -> Making:
    return kind_of(component).making(component)


def _components(files: Sequence[PrintFile]) -> list[Component]:
    return list(dict.fromkeys(component for file in files for component in file.counts))


def _joining(files: Sequence[PrintFile]) -> list[str]:
    """For whatever is split over sheets."""
    return sorted({"make.net" if part.face.net else "make.board" for file in files for part in file.parts})
