"""After a reprint, the studio lists what leaves the box and what joins it."""

from playwright.sync_api import expect

import printgen
from printgen.pipeline.reprints import Patch, describe_changes
from printgen.web.studio.box_changes import box_changes
from tests.web.studio.studio import CARDS


def retired(component, item, **values):
    return {"component": component, "item": item, "copy": 1, "values": values}


def test_each_sort_of_change_is_listed():
    cards = [retired("action-cards", 1, name="Bo's --out: 2 x")] * 2 + [retired("action-cards", 4, cost="")]
    leaving = [*cards, retired("box", 1), *[retired("coins", 1, name="One")] * 6]
    patch = Patch([], leaving, {}, None, [], {"coins"}, {"Red cube": 3})
    notes = [f"Saga: Two: {line}" for line in (*describe_changes(patch), "nothing to print.")]
    lists, others = box_changes(notes)
    assert {each["heading"]: each["lines"] for each in lists} == {
        "Take these out of Action cards": ["2 × Bo's --out: 2 x", "1 × number 4"],
        "Take these out of the box": ["1 × Box", "All 6 old pieces of Coins"],
        "Add these to the box": ["3 × Red cube"],
    }
    assert others == ["Saga: Two: nothing to print."]


def test_the_print_dialog_lists_the_cards_to_take_out(studio):
    printgen.build(studio.folder, out=studio.folder / "output")
    (studio.folder / "cards.csv").write_text(CARDS.replace("Burn.", "Glow."), newline="")
    studio.button("Print")
    studio.page.get_by_label("Only changes", exact=True).check()
    studio.page.locator("#make").click()
    expect(studio.page.locator(".box-change :is(strong, li)")).to_have_text(
        ["Take these out of Deck", "3 × Spark"], timeout=60_000
    )
