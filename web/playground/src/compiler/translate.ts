// All that the page shows for a state, but for a run.
import type { EntryPoint, Override, Woad, WriteOptions } from "woad";
import { fromBase64 } from "../base64.ts";
import { optionsForChecks } from "../choices.ts";
import { messageOf } from "../errors.ts";
import type { State } from "../state.ts";
import { disassemble } from "./disassemble.ts";
import { strayInputs } from "./inputs.ts";
import { list } from "./listing.ts";
import type { Problem, Showing, Translation } from "./protocol.ts";
import { type Shader, keyOf, overridesFor, problemsOf, read } from "./read.ts";
import { stageScene } from "./stage-scene.ts";

function disassemblyOf({ language, source }: State): string | undefined {
  if (language !== "spirv") return undefined;
  try {
    return disassemble(fromBase64(source)).join("\n");
  } catch (error) {
    return `; This cannot be listed: ${messageOf(error)}.`;
  }
}

function describe(override: Override) {
  const key = keyOf(override);
  const placeholder = `${override.default ?? (override.has_default ? "default" : "needed")}`;
  return { key, name: override.name || key, type: override.type, placeholder };
}

function runOrNothing({ reflection }: Shader, chosen: EntryPoint | undefined): Showing {
  const kernel = (chosen ? [chosen] : reflection.entry_points).find(({ stage }) => stage === "compute");
  if (kernel) return { kind: "run", entryPoint: kernel.name };
  return { kind: "nothing", reason: "A fragment shader is drawn here, and a compute shader is run." };
}

export function translate(woad: Woad, state: State): Translation {
  const { shader, diagnostics, conditions } = read(woad, state);
  const about = { conditions, disassembly: disassemblyOf(state) };
  if (!shader) return { ...about, problems: problemsOf(diagnostics, state) };

  const { entry_points, overrides } = shader.reflection;
  const chosen = entry_points.find(({ name, stage }) => name === state.entryPoint?.name && stage === state.entryPoint.stage);
  const options: WriteOptions = { ...optionsForChecks(state.skippedChecks), overrides: overridesFor(shader, state.overrides) };
  const written = list(shader, state, chosen ? { ...options, entry_point: chosen.name, stage: chosen.stage } : options);
  const strays = strayInputs(state.inputs, shader.reflection).map(
    (name): Problem => ({ severity: "warning", message: `the inputs give '${name}', which no entry point uses`, notes: [] }),
  );
  return {
    ...about,
    problems: [...problemsOf([...diagnostics, ...written.diagnostics], state), ...strays],
    module: {
      entryPoints: entry_points.map(({ name, stage }) => ({ name, stage })),
      overrides: overrides.map(describe),
      listing: written.listing,
      showing: stageScene(woad, shader, chosen, state, options) ?? runOrNothing(shader, chosen),
    },
  };
}
