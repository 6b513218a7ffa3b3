// Cells as spreadsheets copy them: with tabs between them, and quotes around any that has a line break.

const CELL = /"((?:[^"]|"")*)"(?=\t|\n|$)|[^\t\n]*/y;

/** @param {string} text @returns {string[][]} */
export function cellsFrom(text) {
  const lines = text.replace(/\r\n?/g, "\n").replace(/\n$/, "");
  /** @type {string[][]} */
  const rows = [[]];
  for (let position = 0; position <= lines.length;) {
    CELL.lastIndex = position;
    const [whole, quoted] = CELL.exec(lines) ?? [""];
    // Spreadsheets quote only what needs it, so other quotes are the cell's own.
    const isEscaped = quoted !== undefined && /["\t\n]/.test(quoted);
    rows.at(-1)?.push(isEscaped ? quoted.replaceAll('""', '"') : whole);
    position += whole.length + 1;
    if (lines[position - 1] === "\n") rows.push([]);
  }
  return rows;
}

/** @param {string[][]} rows */
export function textFrom(rows) {
  const spelt = (/** @type {string} */ cell) =>
    /^"|[\t\n]/.test(cell) ? `"${cell.replaceAll('"', '""')}"` : cell;
  const lines = rows.map((row) => row.map(spelt).join("\t"));
  // Without an end of its own, a blank last line would be taken for none.
  return lines.join("\n") + (lines.at(-1) === "" ? "\n" : "");
}
