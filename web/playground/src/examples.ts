import type { Draft } from "./state.ts";

const sources = import.meta.glob<string>("../examples/*", { query: "?raw", import: "default", eager: true });

function example(name: string, settings: Partial<Draft> = {}): Draft {
  return { name, source: sources[`../examples/${name}`], ...settings };
}

const WEBGL = { versions: { glsl: "300es" } };

/** By title. The page opens with the first. */
export const EXAMPLES: Record<string, Draft> = {
  "A fragment shader": example("ripples.wgsl", WEBGL),
  "Vertices and varyings": example("pinwheel.wgsl", { ...WEBGL, vertexCount: 15 }),
  "Textures and uniforms": example("lens.wgsl", {
    ...WEBGL,
    inputs: '{\n  "lens": { "radius": 90, "tint": [1.3, 1.1, 0.8] }\n}',
  }),
  "Conditions in WESL": example("conditions.wesl", { target: "wgsl", language: "wesl", trueConditions: ["GRID"] }),
  "An error with notes": example("uniformity.wgsl"),
  "A compute shader": example("running-sum.wgsl", {
    target: "msl",
    inputs: '{\n  "numbers": [3, 1, 4, 1, 5, 9, 2, 6]\n}',
  }),
  "A data race": example("race.wgsl", { inputs: '{\n  "ring": [10, 20, 30, 40]\n}' }),
  "Safety checks": example("guards.wgsl", { target: "hlsl", inputs: '{\n  "values": [0, 1, 1, 3, 3, 3, 3, 1, 3, 0]\n}' }),
};
