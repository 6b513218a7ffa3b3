import pytest
from playwright.sync_api import expect

from tests.browser import LAPTOP, PHONE
from tests.referee.table import LOCKOUT, VICTORY_TIME, WAIT

SMALL_PHONE = {**PHONE, "viewport": {"width": 320, "height": 560}}
PHONE_ON_ITS_SIDE = {**PHONE, "viewport": {"width": 800, "height": 360}}


def use_pads(table, count, *names):
    table.press("Player pads")
    table.page.get_by_label("Number of pads").select_option(str(count))
    for number, name in enumerate(names, 1):
        table.page.get_by_label(f"Name on pad {number}").press_sequentially(name)
    table.press("Done")


def touch(table, *names):
    """Lands a finger on each button in turn, and returns the function that lifts them all."""
    session = table.page.context.new_cdp_session(table.page)
    fingers = []
    for name in names:
        box = table.button(name).bounding_box()
        fingers.append({"id": len(fingers), "x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2})
        session.send("Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": fingers})
    return lambda: session.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})


def test_keys_set_the_switches_and_a_reload_keeps_them(table):
    table.page.keyboard.press("M")
    table.page.keyboard.press("3")
    table.reload()
    expect(table.button("Music")).to_have_attribute("aria-pressed", "false")
    expect(table.page.get_by_role("radio", name="3+ players")).to_be_checked()
    table.page.keyboard.press("2")
    expect(table.page.get_by_role("radio", name="2 players")).to_be_checked()


def test_space_slams_even_when_another_button_has_the_focus(table):
    table.press("Music")
    table.page.keyboard.press("Space")
    assert table.state == "playing"
    expect(table.button("Music")).to_have_attribute("aria-pressed", "false")


@pytest.mark.parametrize("key", ["Space", "Enter"])
def test_a_held_key_is_one_press(table, key):
    table.reach("turbo")
    table.button("Slam").focus()
    table.page.keyboard.down(key)
    table.wait(2 * LOCKOUT)
    table.page.keyboard.down(key)
    table.page.keyboard.up(key)
    assert table.state == "slammed"


def test_keys_are_left_alone_in_shortcuts_and_on_the_other_tab(table):
    table.reach("paused")
    table.page.keyboard.press("Control+v")
    table.page.get_by_role("tab", name="Skate Test").click()
    table.page.keyboard.press("v")
    assert table.state == "paused"


def test_a_game_by_touch_on_a_phone(open_table):
    table = open_table(device=PHONE)
    assert table.button("Slam").bounding_box()["width"] > 0.75 * PHONE["viewport"]["width"]
    table.page.get_by_role("radio", name="3+ players").tap()
    table.button("Slam").tap()
    table.wait(20_000)
    assert table.state == "turbo"
    for button, state in [
        ("Pause", "paused"),
        ("Pause", "turbo"),
        ("Slam", "slammed"),
        ("Victory", "victory"),
    ]:
        table.button(button).tap()
        assert table.state == state


def test_a_slam_counts_as_the_finger_lands_and_not_again_as_it_lifts(open_table):
    table = open_table(device=PHONE)
    table.reach("turbo")
    lift = touch(table, "Slam")
    assert table.state == "slammed"
    table.wait(2 * LOCKOUT)
    lift()
    table.page.screenshot()  # Lets the click that follows a tap arrive.
    assert table.state == "slammed"


def test_pads_name_the_first_of_several_fingers(open_table):
    table = open_table(device=PHONE)
    use_pads(table, 4, "Pam", "<b>Viv</b> & co")
    assert table.state == "ready"
    table.button("Pam").tap()
    table.wait(20_000)
    lift = touch(table, "<b>Viv</b> & co", "Pam", "Player 4")
    lift()
    assert table.text(".headline") == "<b>Viv</b> & co was first!"
    table.reload()
    assert table.text(".headline") == "<b>Viv</b> & co was first!"
    table.button("Player 3").tap()
    assert table.state == "playing"


def test_pads_have_keys_while_they_are_in_use(table):
    table.page.keyboard.press("a")
    assert table.state == "ready"
    use_pads(table, 2)
    table.reach("playing")
    table.page.keyboard.press("a")
    table.wait(WAIT)
    for key in "cla":
        table.page.keyboard.press(key)
    assert table.text(".headline") == "Player 2 was first!"


@pytest.mark.parametrize("device", [PHONE, SMALL_PHONE, PHONE_ON_ITS_SIDE, LAPTOP])
def test_controls_are_on_screen_and_big_enough_and_pads_are_at_the_edge(open_table, device):
    table = open_table(device=device)
    width, height = device["viewport"].values()

    def check(*names):
        for name in ("Slam", "Pause", "Music", "Victory", *names):
            x, y, wide, tall = table.button(name).bounding_box().values()
            gaps = [x, y, width - x - wide, height - y - tall]
            assert min(gaps) >= 0 and min(wide, tall) >= 44, (table.state, name)
            assert name not in names or table.state == "ready" or min(gaps) < 10

    for state in ("paused", "turbo"):
        table.reach(state)
        check()
        table.press("Victory")
        table.wait(VICTORY_TIME)
    use_pads(table, 6)
    pads = [f"Player {number}" for number in range(1, 7)]
    check(*pads)
    table.reach("playing")
    check(*pads)
