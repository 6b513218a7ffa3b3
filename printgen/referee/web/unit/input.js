/**
 * A race is decided when the finger lands, not when it lifts, and every finger on the screen counts.
 * @param {HTMLElement} target @param {() => void} action
 */
export function onPress(target, action) {
  target.addEventListener("pointerdown", (event) => {
    if (event.button === 0) action();
  });
  target.addEventListener("click", (event) => {
    // Enter, or a screen reader. A finger's or a mouse's click has been counted already.
    if (event.detail === 0 && !(/** @type {PointerEvent} */ (event).pointerType)) action();
  });
  target.addEventListener("contextmenu", (event) => event.preventDefault());
}

/**
 * Space slams wherever the focus is, so a button that was just clicked cannot steal it.
 * @param {HTMLElement} panel
 * @param {(key: string) => (() => void) | undefined} actionFor
 */
export function onKeys(panel, actionFor) {
  /** @param {KeyboardEvent} event */
  function handle(event) {
    const typing = event.target instanceof HTMLInputElement && event.target.type === "text";
    const elsewhere = panel.hidden || panel.querySelector("dialog[open]");
    if (typing || elsewhere || event.ctrlKey || event.metaKey || event.altKey) return;
    const action = actionFor(event.key.toLowerCase());
    // A held key is one press, even a held Enter on a button.
    if (action || (event.repeat && event.key === "Enter")) event.preventDefault();
    if (event.type === "keydown" && !event.repeat) action?.();
  }
  document.addEventListener("keydown", handle);
  document.addEventListener("keyup", handle); // Firefox clicks the focused button when Space comes up.
}
