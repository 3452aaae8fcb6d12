// Translates a fragment shader, and a vertex shader to go with it, for WebGL 2 and for WebGPU.
import type { EntryPoint, StageVariable, TypeLayout, Value, Woad, WriteOptions } from "woad";
import { messageOf } from "../errors.ts";
import type { Api, Stage, Stages } from "../painter/scene.ts";
import type { State } from "../state.ts";
import { parseInputs } from "./inputs.ts";
import type { Showing } from "./protocol.ts";
import type { Shader } from "./read.ts";
import { slotsFor } from "./slots.ts";

const OPTIONS: Record<Api, WriteOptions<"glsl" | "wgsl">> = {
  webgl: { format: "glsl", glsl: { version: 300, first_vertex: true, pack_bindings: true } },
  webgpu: {
    format: "wgsl",
    // SPIR-V need not obey WGSL's rule on derivatives.
    wgsl: { allow_non_uniform_derivatives: true },
    // Not every WebGPU has immediate data. This is the last binding that all have.
    pipeline: { immediate_buffer: { group: 3, binding: 999 } },
  },
};

interface Part {
  shader: Shader;
  entry: EntryPoint;
  options: WriteOptions;
}

function varyingsOf(variables: StageVariable[]): StageVariable[] {
  return variables.filter(({ location }) => location !== undefined);
}

/** A triangle that covers the picture. Each varying is as much of (u, v, 0, 1) as its type holds. */
function coveringShader(fragment: EntryPoint, types: TypeLayout[]): string {
  const varyings = varyingsOf(fragment.inputs).map(({ location, type, interpolation, sampling }) => {
    const { name, count } = types[type];
    const how = [interpolation, sampling].filter(Boolean).join(", ");
    return {
      member: `@location(${location}) @interpolate(${how}) at${location}: ${name},`,
      value: `${name}(value.${"xyzw".slice(0, count ?? 1)})`,
    };
  });
  return `${varyings.some(({ value }) => value.includes("f16")) ? "enable f16;" : ""}
    struct Corner { @builtin(position) position: vec4f, ${varyings.map(({ member }) => member).join(" ")} }
    @vertex fn cover(@builtin(vertex_index) index: u32) -> Corner {
      let value = vec4f(f32(index & 2), f32(index & 1) * 2, 0, 1);
      return Corner(vec4f(value.x * 2 - 1, 1 - value.y * 2, 0, 1), ${varyings.map(({ value }) => value).join(", ")});
    }`;
}

function coveringPart(woad: Woad, { shader, entry }: Part): Part {
  const { module } = woad.read(coveringShader(entry, shader.reflection.types));
  if (!module) throw new Error("the playground has no vertex shader for this shader's inputs");
  const reflection = module.reflect();
  return { shader: { module, reflection }, entry: reflection.entry_points[0], options: {} };
}

function translateStage(api: Api, { shader, entry, options }: Part, inputs: Map<string, Value>): Stage {
  const { outputs, diagnostics } = shader.module.write({
    ...options,
    ...OPTIONS[api],
    entry_point: entry.name,
    stage: entry.stage,
  });
  const [output] = outputs;
  // woad would go on to suggest another version, which is no use here.
  if (!output) throw new Error(diagnostics.find(({ severity }) => severity === "error")?.message.split("; use ")[0]);
  const slots = slotsFor(shader, entry, output, inputs);
  return { code: output.code as string, entryPoint: output.entry_points[0].output_name, slots };
}

/** Whether it can run with no vertex buffers, and gives all that `fragment` takes. */
function feeds(vertex: EntryPoint, fragment: EntryPoint): boolean {
  const isGiven = (input: StageVariable) =>
    vertex.outputs.some(({ location, type }) => location === input.location && type === input.type);
  return vertex.stage === "vertex" && varyingsOf(vertex.inputs).length === 0 && varyingsOf(fragment.inputs).every(isGiven);
}

/** `chosen` is the entry point that the user chose, if any. Undefined if there is no fragment shader. */
export function stageScene(
  woad: Woad,
  shader: Shader,
  chosen: EntryPoint | undefined,
  state: State,
  options: WriteOptions,
): Showing | undefined {
  const { entry_points, types } = shader.reflection;
  const candidates = chosen ? [chosen, ...entry_points] : entry_points;
  const fragment = candidates.find(
    (entry) => entry.stage === "fragment" && (!chosen || chosen === entry || feeds(chosen, entry)),
  );
  if (!fragment) return undefined;
  const vertex = candidates.find((entry) => feeds(entry, fragment));

  const stagesFor = (api: Api): Stages | string => {
    try {
      if (!fragment.outputs.some(({ location, type }) => location === 0 && types[type].name === "vec4<f32>")) {
        throw new Error("location 0 of its result must be a vec4f");
      }
      const inputs = parseInputs(state.inputs);
      const shading = { shader, entry: fragment, options };
      return {
        fragment: translateStage(api, shading, inputs),
        vertex: translateStage(api, vertex ? { shader, entry: vertex, options } : coveringPart(woad, shading), inputs),
        vertexCount: vertex ? state.vertexCount : 3,
      };
    } catch (error) {
      return `Not drawn: ${messageOf(error)}.`;
    }
  };
  const scene = { webgl: stagesFor("webgl"), webgpu: stagesFor("webgpu") };
  return { kind: "draw", scene, hasVertexStage: vertex !== undefined };
}
