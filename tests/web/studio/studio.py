"""A studio on this computer, and its page in Chromium."""

import base64
import json
import threading
from contextlib import contextmanager
from urllib.parse import urlsplit

from playwright.sync_api import expect

from printgen.web.studio.server import studio_server
from tests.web.preview.previewing import ask

GAME = """\
# A deck to try things on.
game: demo
colors: {ink: "#202040", rust: "#b04020"}

components:
  deck: {size: [60, 80], front: face, items: cards.csv}

layouts:
  face:
    - {type: fill, color: white}
    - {type: text, text: "{{ name }}", box: [5, 5, 50, 10], size: 12}   # the title
    - {type: rect, box: [10, 20, 20, 10], fill: red}
    - {type: ellipse, box: [50%, "{{ cost * 2 + 30 }}", 0.5in, 12], fill: blue}
    - type: stack
      box: [5, 52, 50, 24]
      children:
        - {type: text, text: "{{ rules }}"}
        - {type: rect, height: 4, fill: lime}
"""
CARDS = "Name;Cost;Rules;Qty\r\nSpark;1;Burn.;3\r\nMoss;3;Grow, and then grow a little more.;1\r\nAsh;1;Rest.;2\r\n"
# The lines of GAME on which those elements stand.
TITLE, RECT, ELLIPSE, RULES = 11, 12, 13, 17

_DROP = """(node, files) => {
  const dataTransfer = new DataTransfer();
  for (const [name, data] of files) {
    dataTransfer.items.add(new File([Uint8Array.from(atob(data), (c) => c.charCodeAt(0))], name));
  }
  const { x, y, width, height } = node.getBoundingClientRect();
  const at = { clientX: x + width / 2, clientY: y + height / 2, bubbles: true, cancelable: true, dataTransfer };
  for (const type of ["dragover", "drop"]) node.dispatchEvent(new DragEvent(type, at));
}"""

_PASTE = """(text) => {
  const clipboardData = new DataTransfer();
  clipboardData.setData("text/plain", text);
  const paste = new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true });
  document.activeElement.dispatchEvent(paste);
}"""


def edited(old, new):
    assert GAME.count(old) == 1
    return GAME.replace(old, new)


@contextmanager
def running_studio(folder, port=0, key_file=None):
    with studio_server(folder / "components.yaml", None, port, key_file) as server:
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        try:
            yield server
        finally:
            server.shutdown()


def get(server, route, **headers):
    return ask(server, urlsplit(server.url).path + route, **headers)


def post(server, route, body, **headers):
    """As the studio's own page does, unless `headers` say otherwise. None leaves a header out."""
    headers = {"Origin": f"http://127.0.0.1:{server.port}"} | headers
    given = {name: value for name, value in headers.items() if value is not None}
    data = body if isinstance(body, bytes) else json.dumps(body).encode()
    return ask(server, urlsplit(server.url).path + route, "POST", data, **given)


class StudioPage:
    def __init__(self, page, folder):
        self.page, self.folder = page, folder

    def text(self, name="components.yaml"):
        """The file, once the page has nothing left to save."""
        self.settle()
        return (self.folder / name).read_bytes().decode()

    def settle(self):
        self.page.locator("body:not([aria-busy=true])").wait_for(state="attached")
        self.page.locator("#stage:not(.dragging), dialog[open]").first.wait_for(state="attached")

    def node(self, line):
        return self.page.locator(f'[data-source="components.yaml:{line}"]')

    def point(self, x, y):
        """Where a point of the face, in millimetres, is in the window."""
        script = (
            "(svg, [x, y]) => { const p = new DOMPoint(x, y).matrixTransform(svg.getScreenCTM()); return [p.x, p.y]; }"
        )
        return self.page.locator("#stage .picture > svg").evaluate(script, [x, y])

    def click(self, x, y):
        self.page.mouse.click(*self.point(x, y))

    def drag(self, start, end, release=True):
        self.page.mouse.move(*self.point(*start))
        self.page.mouse.down()
        self.page.mouse.move(*self.point(*end), steps=3)
        if release:
            self.page.mouse.up()
            self.settle()

    def press(self, *keys):
        for key in keys:
            self.page.keyboard.press(key)
        self.settle()

    def button(self, name, role="button"):
        self.page.get_by_role(role, name=name, exact=True).click()
        self.settle()

    def field(self, label):
        return self.page.locator("#inspector").get_by_label(label, exact=True)

    def cell(self, text):
        return self.page.get_by_role("gridcell", name=text, exact=True)

    def paste(self, text):
        self.page.evaluate(_PASTE, text)
        self.settle()

    def type_in(self, label, text):
        field = self.field(label)
        field.fill(text)
        field.press("Enter")
        self.settle()

    def tab(self, name):
        tab = self.page.get_by_role("radio", name=name)
        tab.click()
        self.settle()
        expect(tab).to_be_checked()

    def drop(self, target, files):
        target.evaluate(_DROP, [[name, base64.b64encode(data).decode()] for name, data in files.items()])
