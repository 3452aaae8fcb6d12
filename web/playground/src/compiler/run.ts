// Runs a compute shader on woad's interpreter.
import type { Value, Woad } from "woad";
import { parseInputs, resourcesFor } from "./inputs.ts";
import type { RunReport, RunRequest } from "./protocol.ts";
import { overridesFor, problemsOf, read } from "./read.ts";

// Laying out more would stall the page.
const MAX_SHOWN_LENGTH = 20_000;

function textOf(value: Value | Uint8Array): string {
  if (typeof value !== "object") return Object.is(value, -0) ? "-0" : `${value}`;
  if (Array.isArray(value)) return `[${value.map(textOf).join(", ")}]`;
  return `{ ${Object.entries(value).map(([name, member]) => `${name}: ${textOf(member)}`).join(", ")} }`;
}

function shortened(text: string): string {
  if (text.length <= MAX_SHOWN_LENGTH) return text;
  return `${text.slice(0, text.lastIndexOf(" ", MAX_SHOWN_LENGTH))} … the rest is not shown`;
}

export function run(woad: Woad, request: RunRequest): RunReport {
  const { shader, diagnostics } = read(woad, request);
  const entry = shader?.reflection.entry_points.find(({ name, stage }) => name === request.entryPoint && stage === "compute");
  if (!shader || !entry) return { finished: false, problems: problemsOf(diagnostics, request), resources: [] };
  const result = shader.module.run({
    entry_point: entry.name,
    overrides: overridesFor(shader, request.overrides),
    dispatch: request.dispatch,
    resources: resourcesFor(entry, shader.reflection, parseInputs(request.inputs)),
  });
  return {
    finished: result.finished,
    problems: problemsOf(result.diagnostics, request),
    resources: Object.entries(result.resources).map(([name, value]) => [name, shortened(textOf(value))]),
  };
}
