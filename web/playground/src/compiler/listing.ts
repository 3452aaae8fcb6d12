// The chosen target's output: as it is shown, and as it is saved.
import type { Diagnostic, Format, Output, WriteOptions } from "woad";
import { TARGETS, type Target, versionOf } from "../choices.ts";
import type { State } from "../state.ts";
import { disassemble } from "./disassemble.ts";
import { type Origins, originsOfSpirv, originsOfText, toEditorLines } from "./line-map.ts";
import type { Listing } from "./protocol.ts";
import type { Shader } from "./read.ts";

interface Written {
  /** Absent if the target refuses the shader. */
  listing?: Listing;
  diagnostics: Diagnostic[];
}

const WITH_LINES: Target[] = ["glsl", "hlsl", "msl", "spirv"];

function optionsFor(target: Format & Target, { versions }: State, common: WriteOptions): WriteOptions {
  return { ...common, format: target, ...TARGETS[target].versions[versionOf(target, versions)]?.options };
}

function fileName({ name, target }: State, middle = ""): string {
  return `${name.replace(/\.(wgsl|wesl|spv)$/i, "")}${middle}.${TARGETS[target].extension}`;
}

function contentOf({ code }: Output): string | Uint8Array<ArrayBuffer> {
  return typeof code === "string" ? code : new Uint8Array(code.buffer, code.byteOffset, code.byteLength);
}

function originsOf(plain: Output, withLines: Output | undefined): Origins | undefined {
  const [first, second] = [contentOf(plain), withLines && contentOf(withLines)];
  if (typeof first === "string") return typeof second === "string" ? originsOfText(first, second) : undefined;
  return second instanceof Uint8Array ? originsOfSpirv(first, second) : undefined;
}

function listCode({ module }: Shader, state: State, options: WriteOptions): Written {
  const { outputs, diagnostics } = module.write(options);
  if (outputs.length === 0) return { diagnostics };
  const hasLines = WITH_LINES.includes(state.target) && state.language !== "spirv";
  const withLines = hasLines ? module.write({ ...options, debug_info: true }).outputs : [];

  const parts = outputs.map((output, i) => {
    const content = contentOf(output);
    const text = typeof content === "string" ? content : `${disassemble(content).join("\n")}\n`;
    const origins = originsOf(output, withLines[i]);
    if (outputs.length === 1) return { name: fileName(state), content, text, origins };
    const [{ source_name, stage }] = output.entry_points;
    // A name from SPIR-V may hold a line break.
    const safeName = source_name.replace(/\P{XID_Continue}/gu, "_");
    return {
      name: fileName(state, `.${safeName}.${stage}`),
      content,
      text: `// ${safeName} (${stage})\n${text}`,
      origins: origins && [0, ...origins],
    };
  });
  const listing = {
    text: parts.map(({ text }) => text).join("\n"),
    files: parts.map(({ name, content }) => ({ name, content })),
    origins: parts.every(({ origins }) => origins)
      ? toEditorLines(parts.flatMap(({ origins }) => origins ?? []), state.source)
      : undefined,
  };
  return { listing, diagnostics };
}

function listReflection({ module, reflection }: Shader, state: State, common: WriteOptions): Written {
  const described = versionOf("reflection", state.versions);
  const written = described === "source" ? undefined : module.write(optionsFor(described as Format & Target, state, common));
  const diagnostics = written?.diagnostics ?? [];
  if (written?.outputs.length === 0) return { diagnostics };
  const translations = written?.outputs.map((output) => ({ ...output, code: undefined })) ?? [];
  const text = `${JSON.stringify({ ...reflection, translations }, null, 2)}\n`;
  return { listing: { text, files: [{ name: fileName(state), content: text }] }, diagnostics };
}

/** `common` has the entry point, overrides and checks. */
export function list(shader: Shader, state: State, common: WriteOptions): Written {
  if (state.target === "reflection") return listReflection(shader, state, common);
  return listCode(shader, state, optionsFor(state.target, state, common));
}
