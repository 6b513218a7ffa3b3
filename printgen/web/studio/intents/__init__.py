"""What the page may ask for, in the user's terms. To add an intent, subclass `base.Intent` and list it here.

Each intent yields ways to do it. `judging` draws each way before it is saved, and takes the first that keeps its
promises.
"""

from typing import Annotated

from pydantic import Field

from printgen.web.studio.intents import (
    adding,
    arranging,
    awaiting,
    cells,
    column_uses,
    columns,
    components,
    fonts,
    listing,
    pasting,
    picture_decks,
    pictures,
    placing,
    points,
    tables,
    values,
    withdrawing,
    writing,
)

AnyIntent = Annotated[
    adding.Add
    | adding.AddBackground
    | arranging.Arrange
    | arranging.Delete
    | arranging.Duplicate
    | arranging.FitPanel
    | arranging.Group
    | arranging.Ungroup
    | awaiting.AwaitPictures
    | cells.ChangeRows
    | cells.Paste
    | cells.SetItemValue
    | cells.StartList
    | cells.WriteCells
    | column_uses.UseColumn
    | columns.AddColumn
    | columns.MoveColumn
    | columns.RemoveColumn
    | columns.RenameColumn
    | components.AddComponent
    | components.AddSide
    | components.ChangeKind
    | components.RemoveComponent
    | components.RenameComponent
    | fonts.AddFont
    | fonts.RemoveFont
    | listing.ListValue
    | listing.RespellValue
    | pasting.PasteElements
    | picture_decks.AddPictureDeck
    | pictures.AddIcon
    | pictures.GivePictures
    | pictures.SettlePicture
    | placing.Align
    | placing.Flow
    | placing.Move
    | placing.MovePoint
    | placing.Resize
    | placing.Rotate
    | points.PlacePoints
    | tables.AddReviewedTable
    | tables.AddTable
    | tables.RecodeTable
    | values.AddColor
    | values.ByValue
    | values.Hide
    | values.KeepSettings
    | values.MakeStyle
    | values.SetValue
    | withdrawing.RemoveBook
    | withdrawing.RemoveLanguage
    | writing.AddFigure
    | writing.AddLanguage
    | writing.AddRulebook
    | writing.SetUpBook
    | writing.Translate
    | writing.TranslateBook
    | writing.WriteBook,
    Field(discriminator="op"),
]
