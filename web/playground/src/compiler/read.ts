// From a state's source to a module.
import type { Diagnostic, Module, Note, Overrides, ReadOptions, Reflection, Override, Woad } from "woad";
import { fromBase64 } from "../base64.ts";
import type { State } from "../state.ts";
import type { Problem, Remark, Source } from "./protocol.ts";

export interface Shader {
  module: Module;
  reflection: Reflection;
}

interface Reading {
  shader?: Shader;
  diagnostics: Diagnostic[];
  conditions: string[];
}

// The page gives woad this name, whose extension cannot overrule the chosen language.
const FILE = "source";

/** woad names each condition that lacks a value, and a value can uncover more. */
function readWesl(woad: Woad, { source, trueConditions }: Source) {
  const conditions = new Set<string>();
  for (;;) {
    const definitions = Object.fromEntries([...conditions].map((name) => [name, trueConditions.includes(name)]));
    const result = woad.read(source, { name: FILE, definitions });
    const known = conditions.size;
    for (const { message } of result.diagnostics) {
      const name = /^the condition '(.+)' has no value/.exec(message)?.[1];
      if (name) conditions.add(name);
    }
    if (conditions.size === known) return { ...result, conditions: [...conditions] };
  }
}

function readOther(woad: Woad, { source, language }: Source) {
  const options: ReadOptions = { name: FILE, wgsl_dialect: language === "wgpu" ? "wgpu" : "standard" };
  return { ...woad.read(language === "spirv" ? fromBase64(source) : source, options), conditions: [] };
}

export function read(woad: Woad, source: Source): Reading {
  const { module, diagnostics, conditions } = (source.language === "wesl" ? readWesl : readOther)(woad, source);
  return { shader: module ? { module, reflection: module.reflect() } : undefined, diagnostics, conditions };
}

export function problemsOf(diagnostics: Diagnostic[], { language }: Source): Problem[] {
  const remarkOf = ({ message, file, line, offset, length }: Note): Remark => {
    if (language !== "spirv" && offset !== undefined) return { message, span: { from: offset, to: offset + (length ?? 0) } };
    // SPIR-V's debug information names a file that the page does not have.
    return { message: line ? `${file}:${line}: ${message}` : message };
  };
  return diagnostics.map((found) => ({ ...remarkOf(found), severity: found.severity, notes: found.notes.map(remarkOf) }));
}

export function keyOf({ id, name }: Override): string {
  return id === null ? name : `${id}`;
}

/** A value stays in the state while its override is gone from the source. */
export function overridesFor({ reflection }: Shader, chosen: State["overrides"]): Overrides {
  const keys = new Set(reflection.overrides.map(keyOf));
  return Object.fromEntries(chosen.filter(([key]) => keys.has(key)));
}
