// Diagnostics with positions in UTF-16 code units. The library counts bytes and code points.

/** @import { Diagnostic, Note } from "../types/api.js" */
/**
 * What a shader was read from. Any text may start with a byte-order mark.
 * @typedef {object} Sources
 * @property {string} name
 * @property {string | undefined} text Absent for SPIR-V.
 * @property {ReadonlyMap<string, string>} [modules]
 */

/** @param {string} text */
export const withoutByteOrderMark = (text) => (text[0] === "\uFEFF" ? text.slice(1) : text);

/** @returns {Diagnostic[]} */
export const outOfMemory = (/** @type {string} */ file) => [
  { severity: "error", rule: null, message: "out of memory", file, notes: [] },
];

/**
 * @param {unknown} json
 * @param {Sources} sources
 * @returns {Diagnostic[]}
 */
export function parseDiagnostics(json, sources) {
  if (json === "") return [];
  /** @type {Diagnostic[]} */
  const diagnostics = JSON.parse(String(json));
  const notes = diagnostics.flatMap((diagnostic) => [diagnostic, ...diagnostic.notes]);
  for (const file of new Set(notes.map((note) => note.file))) {
    const text = file === "" ? sources.text : sources.modules?.get(file);
    if (text === undefined) continue;
    const located = notes.filter((note) => note.file === file && note.line !== undefined);
    convertPositions(/** @type {Required<Note>[]} */ (located), text);
  }
  for (const note of notes) note.file ||= sources.name;
  return diagnostics;
}

/**
 * @param {Required<Note>[]} notes
 * @param {string} text
 */
function convertPositions(notes, text) {
  const ends = notes.flatMap(({ offset, length }) => [offset, offset + length]);
  const indices = indicesOfBytes(ends, text);
  for (const note of notes) {
    const start = indices[note.offset];
    let lineStart = start;
    for (let column = note.column; column > 1; --column) {
      lineStart -= (text.codePointAt(lineStart - 2) ?? 0) > 0xffff ? 2 : 1;
    }
    note.length = indices[note.offset + note.length] - start;
    note.offset = start;
    note.column = start - lineStart + 1;
  }
}

/**
 * The index in `text` of each offset in its UTF-8, which has no byte-order mark.
 * @param {number[]} offsets
 * @param {string} text
 */
function indicesOfBytes(offsets, text) {
  /** @type {Record<number, number>} */
  const indices = {};
  let index = text.length - withoutByteOrderMark(text).length;
  let bytes = 0;
  for (const offset of offsets.sort((a, b) => a - b)) {
    while (bytes < offset && index < text.length) {
      // A lone surrogate was encoded as U+FFFD, which has three bytes too.
      const point = /** @type {number} */ (text.codePointAt(index));
      bytes += point < 0x80 ? 1 : point < 0x800 ? 2 : point < 0x10000 ? 3 : 4;
      index += point < 0x10000 ? 1 : 2;
    }
    indices[offset] = index;
  }
  return indices;
}
