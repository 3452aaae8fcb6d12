// Which line of the source each line of an output came from. woad says so in its debug
// information, so the output is written a second time with that, and the two are matched up.
import { instructionsOf } from "./disassemble.ts";

/** For each line of an output, a line of the source. They count from 1, and 0 is none. */
export type Origins = number[];

interface Marked {
  text: string;
  origin: number;
}

/** Undefined unless the two differ in their marks alone. */
function originsIfAlike(plain: string[], marked: Marked[]): Origins | undefined {
  const alike = plain.length === marked.length && marked.every(({ text }, i) => text === plain[i]);
  return alike ? marked.map(({ origin }) => origin) : undefined;
}

export function originsOfText(plain: string, withLines: string): Origins | undefined {
  const marked: Marked[] = [];
  let origin = 0;
  for (const text of withLines.split("\n")) {
    const mark = /^#line (\d+)/.exec(text);
    if (!mark) marked.push({ text, origin });
    // Each statement has a mark of its own.
    origin = Number(mark?.[1] ?? 0);
  }
  return originsIfAlike(plain.split("\n"), marked);
}

const DEBUG_INSTRUCTIONS = /^Op(String|Source|SourceContinued|Name|MemberName|Line|NoLine)$/;
const BLOCK_ENDS = /^Op(Branch|BranchConditional|Switch|Return|ReturnValue|Kill|Unreachable|TerminateInvocation)$/;

/** For the lines of `disassemble`, of which the first is a header. */
export function originsOfSpirv(plain: Uint8Array, withLines: Uint8Array): Origins | undefined {
  const marked: Marked[] = [];
  let origin = 0;
  for (const { name, words } of instructionsOf(withLines)) {
    if (!DEBUG_INSTRUCTIONS.test(name)) marked.push({ text: name, origin });
    if (name === "OpLine") origin = words[1];
    if (name === "OpNoLine" || BLOCK_ENDS.test(name)) origin = 0;
  }
  const origins = originsIfAlike(instructionsOf(plain).map(({ name }) => name), marked);
  return origins && [0, ...origins];
}

/** WGSL also ends a line at a form feed and its like, and the editor does not. */
export function toEditorLines(origins: Origins, source: string): Origins {
  const editorLines = [0, 1];
  for (const [lineBreak] of source.matchAll(/[\n\v\f\u0085\u2028\u2029]/g)) {
    editorLines.push(editorLines[editorLines.length - 1] + (lineBreak === "\n" ? 1 : 0));
  }
  return origins.map((line) => editorLines[line] ?? 0);
}
