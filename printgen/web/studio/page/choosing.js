// Files that are dropped on a page, or chosen in it.

import { element } from "../../../base/page/dom.js";

/** @typedef {{file: File, name: string}} Dropped `name` has its folders, below the one that was dropped */

/** @param {string} name @param {string[]} suffixes */
export function isKind(name, suffixes) {
  return suffixes.some((suffix) => name.toLowerCase().endsWith(suffix));
}

/** @param {string[]} suffixes @param {boolean} [multiple] @returns {Promise<Dropped[]>} */
export function chooseFiles(suffixes, multiple = false) {
  const input = element("input", { type: "file", accept: suffixes.join(), multiple });
  return new Promise((resolve) => {
    for (const type of ["change", "cancel"])
      input.addEventListener(type, () =>
        resolve([...(input.files ?? [])].map((file) => ({ file, name: file.name }))),
      );
    input.click();
  });
}

/** Stops soon after `most`.
 * @param {DataTransfer} transfer @param {number} most @returns {Promise<Dropped[]>} */
export async function filesOf(transfer, most) {
  const entries = [...transfer.items].flatMap((item) => item.webkitGetAsEntry() ?? []);
  if (!entries.some((entry) => entry.isDirectory)) {
    return [...transfer.files].map((file) => ({ file, name: file.name }));
  }
  const top = entries.length === 1 ? entries[0].fullPath : "";
  const dropped = [];
  // The loop goes on into the entries that it adds.
  for (const entry of entries) {
    if (entry.name.startsWith(".") || dropped.length > most) continue;
    if (entry.isDirectory) {
      entries.push(...(await entriesOf(/** @type {FileSystemDirectoryEntry} */ (entry))));
    } else {
      const file = await new Promise((done, fail) =>
        /** @type {FileSystemFileEntry} */ (entry).file(done, fail),
      );
      dropped.push({ file, name: entry.fullPath.slice(top.length + 1) });
    }
  }
  return dropped;
}

/** @param {FileSystemDirectoryEntry} folder */
async function entriesOf(folder) {
  const reader = folder.createReader();
  /** @type {FileSystemEntry[]} */
  const entries = [];
  for (;;) {
    const some = await new Promise((done, fail) => reader.readEntries(done, fail));
    if (!some.length) return entries;
    entries.push(...some);
  }
}
