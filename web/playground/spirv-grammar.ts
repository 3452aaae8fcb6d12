// A Vite plugin that gives the disassembler the part of SPIRV-Headers' grammar that it reads.
import { readFileSync } from "node:fs";
import type { Grammar, Operand } from "virtual:spirv-grammar";
import type { Plugin } from "vite";

const MODULE = "virtual:spirv-grammar";
const HEADERS = process.env.SPIRV_HEADERS ?? "/usr/include";

type PublishedOperands = { kind: string; quantifier?: string }[] | undefined;
interface Published {
  instructions: { opname: string; opcode: number; operands: PublishedOperands }[];
  operand_kinds: {
    category: string;
    kind: string;
    enumerants?: { enumerant: string; value: number | string; parameters: PublishedOperands }[];
  }[];
}

function read(name: string): Published {
  return JSON.parse(readFileSync(`${HEADERS}/spirv/unified1/${name}.grammar.json`, "utf8"));
}

function operandsOf(published: PublishedOperands = []): Operand[] {
  return published.map(({ kind, quantifier }) => (quantifier === "*" ? { kind, repeats: true } : { kind }));
}

// Of two names for one number, the first is the standard one.
function byNumber<T>(entries: [number, T][]): Record<number, T> {
  return Object.fromEntries(entries.reverse());
}

function opcodesOf({ instructions }: Published): Record<number, string> {
  return byNumber(instructions.map(({ opcode, opname }) => [opcode, opname]));
}

function condense(): Grammar {
  const core = read("spirv.core");
  const enums: Grammar["enums"] = {};
  for (const { category, kind, enumerants } of core.operand_kinds) {
    if (!enumerants) continue;
    const values = byNumber(
      enumerants.map((e) => [Number(e.value), { name: e.enumerant, parameters: operandsOf(e.parameters) }]),
    );
    enums[kind] = { isMask: category === "BitEnum", values };
  }
  return {
    opcodes: opcodesOf(core),
    operands: Object.fromEntries(core.instructions.map((i) => [i.opname, operandsOf(i.operands)])),
    enums,
    glslFunctions: opcodesOf(read("extinst.glsl.std.450")),
  };
}

export function spirvGrammar(): Plugin {
  return {
    name: "spirv-grammar",
    resolveId: (id) => (id === MODULE ? `\0${MODULE}` : null),
    load: (id) => (id === `\0${MODULE}` ? `export default ${JSON.stringify(condense())};` : null),
  };
}
