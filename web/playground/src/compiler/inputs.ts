// What resources start with: the user's JSON, or else zeros.
import type { EntryPoint, Reflection, Resource, TypeLayout, Value } from "woad";
import { messageOf } from "../errors.ts";

const RUNTIME_LENGTH = 16;
const TEXTURE_SIDE = 4;

// A number would round a 64-bit integer.
function keepLargeIntegers(_key: string, value: unknown, context?: { source?: string }): unknown {
  const source = context?.source ?? "";
  return /^-?\d+$/.test(source) && !Number.isSafeInteger(value) ? BigInt(source) : value;
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text.trim() || "{}", keepLargeIntegers);
  } catch (error) {
    throw new Error(`the inputs are not JSON: ${messageOf(error)}`);
  }
}

/** Throws what is wrong with `text`. */
export function parseInputs(text: string): Map<string, Value> {
  const json = parseJson(text);
  if (typeof json !== "object" || json === null || Array.isArray(json)) {
    throw new Error("the inputs must be an object, with a member for each resource");
  }
  return new Map(Object.entries(json));
}

/** The names in `text` that no entry point uses. */
export function strayInputs(text: string, { entry_points }: Reflection): string[] {
  const names = entry_points.flatMap((entry) => [...entry.resources.map(inputName), entry.immediate_data?.name]);
  try {
    return [...parseInputs(text).keys()].filter((name) => !names.includes(name));
  } catch {
    // Drawing or running says what is wrong.
    return [];
  }
}

/** SPIR-V may have no names. */
export function inputName({ name, group, binding }: Resource): string {
  return name || `${group},${binding}`;
}

export function zerosOf(types: TypeLayout[], index: number): Value {
  const { kind, count, members, size } = types[index];
  const last = members?.at(-1);
  // Members that are left out are zero, but a runtime-sized one needs a length.
  if (last) return { [last.name]: zerosOf(types, last.type) };
  if (kind === "buffer") return Array(size / 4 || RUNTIME_LENGTH).fill(0);
  if (kind === "scalar" || kind === "atomic") return types[index].scalar === "u32" && size === 8 ? [0, 0] : 0;
  return { length: count ?? RUNTIME_LENGTH };
}

function emptyTexture({ dimension }: Resource): Value {
  const isRow = dimension?.startsWith("1d") || dimension === "buffer";
  const third = dimension === "3d" ? TEXTURE_SIDE : dimension?.startsWith("cube") ? 6 : 1;
  return { size: [TEXTURE_SIDE, isRow ? 1 : TEXTURE_SIDE, third] };
}

export function resourcesFor(entry: EntryPoint, { types }: Reflection, inputs: Map<string, Value>): Record<string, Value> {
  const zeros: [string, Value][] = entry.resources
    .filter(({ kind, type }) => kind === "texture" || type !== undefined)
    .map((resource) => [
      inputName(resource),
      resource.type === undefined ? emptyTexture(resource) : zerosOf(types, resource.type),
    ]);
  if (entry.immediate_data) zeros.push([entry.immediate_data.name, zerosOf(types, entry.immediate_data.type)]);
  return Object.fromEntries(zeros.map(([name, zero]) => [name, inputs.has(name) ? (inputs.get(name) as Value) : zero]));
}
