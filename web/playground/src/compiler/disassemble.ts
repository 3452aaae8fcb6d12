// Lists a SPIR-V binary as spirv-as reads it. The package has no SPIRV-Tools, so this follows the
// grammar that Khronos publishes.
import grammar, { type Operand } from "virtual:spirv-grammar";
import { HEADER_WORDS, wordsOf } from "./spirv-binary.ts";

export interface Instruction {
  name: string;
  /** Without the first. */
  words: Uint32Array;
}

interface NumberType {
  kind: "float" | "signed" | "unsigned";
  bits: number;
}

export function instructionsOf(bytes: Uint8Array): Instruction[] {
  const words = wordsOf(bytes);
  const instructions: Instruction[] = [];
  for (let at = HEADER_WORDS; at < words.length; ) {
    const end = at + (words[at] >>> 16);
    if (end === at || end > words.length) throw new Error(`the instruction at word ${at} is cut short`);
    const opcode = words[at] & 0xffff;
    instructions.push({ name: grammar.opcodes[opcode] ?? `!${words[at]}`, words: words.subarray(at + 1, end) });
    at = end;
  }
  return instructions;
}

function floatText(bits: number, value: bigint): string {
  const fractionBits = bits === 16 ? 10 : bits === 32 ? 23 : 52;
  const bias = 2 ** (bits - fractionBits - 2) - 1;
  const sign = (value >> BigInt(bits - 1)) & 1n ? "-" : "";
  const exponent = Number(BigInt.asUintN(bits - 1, value) >> BigInt(fractionBits));
  const fraction = Number(BigInt.asUintN(fractionBits, value)) / 2 ** fractionBits;
  // Infinities and NaNs have only a hexadecimal form.
  if (exponent > 2 * bias) return `${sign}0x${(1 + fraction).toString(16)}p+${bias + 1}`;
  const size = exponent === 0 ? fraction * 2 ** (1 - bias) : (1 + fraction) * 2 ** (exponent - bias);
  if (bits !== 32) return sign + size;
  const shorter = Array.from({ length: 9 }, (_, i) => Number(size.toPrecision(i + 1)));
  return sign + shorter.find((candidate) => Math.fround(candidate) === size);
}

class Lister {
  /** By the id of a type, or of a value that has it. */
  readonly #numberTypes = new Map<number, NumberType>();
  readonly #importedSets = new Map<number, string>();
  #words: Uint32Array = new Uint32Array();
  #at = 0;
  #result = "";
  #parts: string[] = [];

  line({ name, words }: Instruction): string {
    this.#words = words;
    this.#at = 0;
    this.#result = "";
    this.#parts = [name];
    const operands = grammar.operands[name] ?? [];
    this.#operands(operands);
    // What the grammar does not know, as raw words.
    for (const word of words.subarray(this.#at)) this.#parts.push(`!${word}`);

    const [first, second, third] = words;
    if (name === "OpExtInstImport") this.#importedSets.set(first, this.#parts[1]);
    if (name === "OpTypeFloat") this.#numberTypes.set(first, { kind: "float", bits: second });
    if (name === "OpTypeInt") this.#numberTypes.set(first, { kind: third ? "signed" : "unsigned", bits: second });
    const type = operands[0]?.kind === "IdResultType" && this.#numberTypes.get(first);
    if (type) this.#numberTypes.set(second, type);
    return this.#result.padStart(8) + this.#parts.join(" ");
  }

  #operands(operands: Operand[]): void {
    for (const { kind, repeats } of operands) {
      while (this.#at < this.#words.length) {
        this.#operand(kind);
        if (!repeats) break;
      }
    }
  }

  #next(): number {
    if (this.#at === this.#words.length) throw new Error(`${this.#parts[0]} lacks an operand`);
    return this.#words[this.#at++];
  }

  #operand(kind: string): void {
    const parts = this.#parts;
    if (kind === "IdResult") this.#result = `%${this.#next()} = `;
    else if (kind.startsWith("Id")) parts.push(`%${this.#next()}`);
    else if (kind === "LiteralString") parts.push(this.#string());
    else if (kind === "LiteralContextDependentNumber") parts.push(this.#number());
    else if (kind === "LiteralExtInstInteger") parts.push(this.#extendedName());
    else if (kind === "LiteralSpecConstantOpInteger") this.#specializedOperation();
    else if (kind === "PairLiteralIntegerIdRef") parts.push(this.#number(), `%${this.#next()}`);
    else if (kind === "PairIdRefLiteralInteger") parts.push(`%${this.#next()}`, `${this.#next()}`);
    else if (kind === "PairIdRefIdRef") parts.push(`%${this.#next()}`, `%${this.#next()}`);
    else if (kind in grammar.enums) this.#enumerants(kind);
    else parts.push(`${this.#next()}`);
  }

  #string(): string {
    const bytes: number[] = [];
    while (bytes.at(-1) !== 0) {
      const word = this.#next();
      bytes.push(word & 255, (word >>> 8) & 255, (word >>> 16) & 255, word >>> 24);
    }
    const text = new TextDecoder().decode(Uint8Array.from(bytes.slice(0, bytes.indexOf(0))));
    return `"${text.replace(/["\\]/g, "\\$&")}"`;
  }

  // The first word is a constant's type, or a switch's selector.
  #number(): string {
    const type = this.#numberTypes.get(this.#words[0]);
    if (!type || ![8, 16, 32, 64].includes(type.bits)) return `!${this.#next()}`;
    const value = BigInt(this.#next()) | (type.bits > 32 ? BigInt(this.#next()) << 32n : 0n);
    if (type.kind === "float") return floatText(type.bits, value);
    return `${type.kind === "signed" ? BigInt.asIntN(type.bits, value) : value}`;
  }

  #extendedName(): string {
    const isGlsl = this.#importedSets.get(this.#words[2]) === '"GLSL.std.450"';
    const number = this.#next();
    return (isGlsl && grammar.glslFunctions[number]) || `${number}`;
  }

  #specializedOperation(): void {
    const opcode = this.#next();
    const name = grammar.opcodes[opcode];
    this.#parts.push(name?.slice("Op".length) ?? `!${opcode}`);
    // The operation's own type and result are those of this instruction.
    if (name) this.#operands(grammar.operands[name]?.slice(2) ?? []);
  }

  #enumerants(kind: string): void {
    const { isMask, values } = grammar.enums[kind];
    const word = this.#next();
    const bits = Array.from({ length: 32 }, (_, i) => 2 ** i).filter((bit) => word & bit);
    const chosen = (isMask && word !== 0 ? bits : [word]).map((value) => values[value]);
    if (!chosen.every((enumerant) => enumerant !== undefined)) {
      this.#parts.push(`!${word}`);
      return;
    }
    this.#parts.push(chosen.map(({ name }) => name).join("|"));
    for (const { parameters } of chosen) this.#operands(parameters);
  }
}

/** A line for the version, then an item for each instruction. Throws if they cannot be told apart. */
export function disassemble(bytes: Uint8Array): string[] {
  const version = wordsOf(bytes)[1];
  const lister = new Lister();
  return [
    `; SPIR-V ${(version >>> 16) & 255}.${(version >>> 8) & 255}`,
    ...instructionsOf(bytes).map((instruction) => lister.line(instruction)),
  ];
}
