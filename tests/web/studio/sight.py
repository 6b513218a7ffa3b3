"""What the walk sees of the studio's page: when it has come to rest, and which controls it then has."""

import json
from typing import NamedTuple

# Drawing the whole deck after every step would double the cost, so the page's request for it waits until it is wanted.
_FOLLOW_WORK = """{
  const work = (window.work = { pending: new Set(), begun: 0, isDeckWanted: false, askForDeck: null });
  const follow = (promise) => {
    const end = () => work.pending.delete(promise);
    work.pending.add(promise);
    work.begun += 1;
    promise.then(end, end);
    return promise;
  };
  const [fetchNow, readJson, click] = [fetch, Response.prototype.json, HTMLElement.prototype.click];
  window.fetch = async (address, options) => {
    if (address === "state?view=pieces" && !work.isDeckWanted) await new Promise((go) => (work.askForDeck = go));
    return address.startsWith("changed") ? fetchNow(address, options) : follow(fetchNow(address, options));
  };
  Response.prototype.json = function () {
    return follow(readJson.call(this));
  };
  HTMLInputElement.prototype.click = function () {
    if (this.type === "file") follow(new Promise((chosen) => this.addEventListener("change", chosen)));
    click.call(this);
  };
}"""
# The page is still laid out and pointed at as ever, but Chromium is spared the painting.
_SEE_THROUGH = """addEventListener("DOMContentLoaded", () => (document.documentElement.style.opacity = 0));"""
# A dialog tells of its closing only with the next frame, so the page is at rest once a frame has begun nothing.
_SETTLE = """async ([isDeckWanted, patience]) => {
  const { store } = await import("./web/studio/page/store.js");
  const frame = () => new Promise((go) => requestAnimationFrame(() => setTimeout(go)));
  const isDragging = () => document.querySelector(".dragging") && !document.querySelector("dialog[open]");
  const isDeckBehind = () => isDeckWanted && store.deck?.version !== store.view.version;
  const rest = async () => {
    await Promise.allSettled(work.pending);
    const { begun } = work;
    await frame();
    if (work.begun > begun || work.pending.size || store.waiting || isDragging() || isDeckBehind()) await rest();
  };
  work.isDeckWanted = isDeckWanted;
  if (isDeckWanted) work.askForDeck?.();
  await new Promise((done, fail) => {
    rest().then(done, fail);
    setTimeout(() => fail(new Error("the page doesn't come to rest")), patience);
  });
  work.isDeckWanted = false;
  // It would go by itself, at a moment that depends on the clock.
  const message = document.querySelector("#message:popover-open");
  message?.hidePopover();
  return message?.textContent ?? "";
}"""
# The start screen and a review have no game to spoil until they end, and the link to the home screen leaves the studio.
_LIST_CONTROLS = """() => {
  const sorts = `button, select, input, textarea, summary, a[href], [role=button], [role=treeitem], #strip figure,
    [aria-expanded] > .twist`;
  const places = `.unsaved, .problems, .lookup, .phrases, .outliers, [popover], dialog, .make-up, #layers, #components,
    #strip, #sides, #translate .segments, #data .segments, #grid, [aria-label=Styles], .contents, #unlisted,
    #inspector, #bar, #left, main`;
  const top = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body;
  const front = top.querySelector(".pop:popover-open") ?? top;
  const placeOf = (node) => {
    const place = node.closest(places);
    if (place.matches("dialog:has(form [value=''])") && !place.querySelector("input, select")) return "Question";
    if (place.matches(".unsaved, #strip")) return place.id || "unsaved";
    return place.matches(".problems") ? "Problems" : place.ariaLabel || place.id || place.className;
  };
  const labelOf = (node) => {
    const fixed = { "[role=treeitem]": "layer", ".twist": "twist", "[download]": "download", ".picture": "piece" };
    const sort = Object.keys(fixed).find((selector) => node.matches(selector));
    const own = node.labels?.[0]?.querySelector("span") ?? node.labels?.[0];
    const words = node.matches("[role=menuitem]") ? node.querySelector("span") : (own ?? node);
    return fixed[sort] ?? (node.ariaLabel || words.textContent).trim().replace(/\\s+/g, " ");
  };
  const endsReview = (node) => node.matches("#review > .top > .end > button:not(.mood)");
  const counts = (node) => endsReview(node) || !node.closest("#start, #review, #home");
  window.walked = [...document.querySelectorAll(sorts)].filter(counts);
  return JSON.stringify(window.walked.map((node) => {
    const row = node.closest(".row")?.className.match(/\\S+-row/)[0].concat(" ") ?? "";
    const isShown = (node.closest("#layers li") ?? node).checkVisibility() && front.contains(node);
    const isAtHand = isShown && !node.disabled && !node.readOnly;
    return [`${placeOf(node)}: ${node.closest("[popover]") ? "" : row}${labelOf(node)}`, node.type ?? "", isAtHand];
  }));
}"""
_PATIENCE = 300_000


class Control(NamedTuple):
    name: str
    type: str = ""
    is_at_hand: bool = True
    # Its place among those of the page, or None for a gesture or a key.
    index: int | None = None


class Sight:
    def __init__(self, page):
        self._page = page
        page.add_init_script(_FOLLOW_WORK)
        page.add_init_script(_SEE_THROUGH)

    def settle(self, with_deck=False):
        """Waits until the page has done all that it was asked to. `with_deck` lets it draw every piece too."""
        if message := self._page.evaluate(_SETTLE, [with_deck, _PATIENCE]):
            print("    says:", message)

    def controls(self):
        """All that are in the page, even those that are hidden."""
        listed = json.loads(self._page.evaluate(_LIST_CONTROLS))
        return [Control(*facts, index) for index, facts in enumerate(listed)]

    def complaints(self):
        return self._page.locator(":is(.problems li, [role=alert]):visible").all_text_contents()

    def node(self, control):
        """For one of those that `controls` last gave."""
        return self._page.evaluate_handle("(index) => window.walked[index]", control.index).as_element()
