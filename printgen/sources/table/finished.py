"""Pictures of whole fronts and backs, which lie on a card as those of a folder do."""

from collections import Counter

from printgen.base.geometry import Size
from printgen.sources.folder.names import Name
from printgen.sources.folder.sides import Side, lie_on, needs_filling
from printgen.sources.folder.sizing import size_fronts
from printgen.sources.options import SourceOptions
from printgen.sources.table.design import Design
from printgen.sources.table.pictures import PictureFinder, Pictures
from printgen.sources.table.writing import reference


class Finished:
    def __init__(self, finder: PictureFinder, art_bleed: float | None) -> None:
        self._finder, self._art_bleed = finder, art_bleed

    def size_of(self, fronts: Pictures) -> Size | None:
        """The one that most of them suggest."""
        measures = {
            Name(source): found for source in fronts.sources.values() if (found := self._finder.measure(source))
        }
        options = SourceOptions.read({} if self._art_bleed is None else {"art_bleed": str(self._art_bleed)})
        sized = size_fronts(measures, set(), options, dict.fromkeys(measures, "card"))
        votes = Counter(size for size, is_sure in sized.values() if is_sure)
        return max(votes, key=votes.__getitem__, default=None)

    def side(self, pictures: Pictures, design: Design, size: Size) -> Side:
        measures = {source: self._finder.measure(source) for source in pictures.sources.values()}
        lies = {cell: lie_on(measures[source], size, self._art_bleed) for cell, source in pictures.sources.items()}
        is_solid = needs_filling({self._finder.path(source): found for source, found in measures.items() if found})
        return Side(
            name=reference(pictures.column),
            source=design.source(pictures),
            lies=lies,
            size=size,
            is_back=pictures is design.finished_backs,
            is_solid=is_solid,
            condition="" if pictures.are_complete else design.has_picture(pictures),
        )
