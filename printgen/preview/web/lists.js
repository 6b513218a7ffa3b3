/** @param {ParentNode} root @param {string} selector */
export function part(root, selector) {
  return /** @type {HTMLElement} */ (root.querySelector(selector));
}

/** @param {ParentNode} root @param {Record<string, string>} texts by selector */
export function write(root, texts) {
  for (const [selector, text] of Object.entries(texts)) {
    const node = part(root, selector);
    if (node.textContent !== text) node.textContent = text;
  }
}

/**
 * Gives `parent` one copy of a template for each item. An item keeps its node from one call to the next,
 * so the page doesn't jump, and an old picture stays up until the new one has loaded.
 * @template {{key: string}} Item
 * @param {Element} parent
 * @param {string} templateId
 * @param {Item[]} items
 * @param {(node: HTMLElement, item: Item) => void} update
 */
export function mirror(parent, templateId, items, update) {
  const template = /** @type {HTMLTemplateElement} */ (document.getElementById(templateId));
  const wanted = new Set(items.map((item) => item.key));
  const kept = new Map();
  for (const node of [...parent.children]) {
    const key = node.getAttribute("data-key") ?? "";
    if (wanted.has(key)) kept.set(key, node);
    else node.remove();
  }
  let next = parent.firstElementChild;
  for (const item of items) {
    const node = kept.get(item.key) ?? document.importNode(part(template.content, "*"), true);
    node.dataset.key = item.key;
    if (node === next) next = node.nextElementSibling;
    else parent.insertBefore(node, next);
    update(node, item);
  }
}
