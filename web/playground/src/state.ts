// All that a link holds. It comes from outside, so it is checked before use.
import * as v from "valibot";
import { CHECKS, type Check, TARGETS, type Target } from "./choices.ts";

const Count = v.pipe(v.number(), v.integer(), v.minValue(1), v.maxValue(65535));
const Finite = v.pipe(v.number(), v.finite());
const TargetName = v.picklist(Object.keys(TARGETS) as Target[]);
const withLineFeeds = v.transform((text: string) => text.replace(/\r\n?/g, "\n"));

const State = v.pipe(
  v.object({
    name: v.string(),
    language: v.optional(v.picklist(["wgsl", "wesl", "wgpu", "spirv"]), "wgsl"),
    /** For SPIR-V, in base64. Line ends are as the editor keeps them, so that offsets agree. */
    source: v.pipe(v.string(), withLineFeeds),
    target: v.optional(TargetName, "glsl"),
    versions: v.optional(v.record(TargetName, v.string()), {}),
    /** Null for all of them. */
    entryPoint: v.nullish(v.object({ name: v.string(), stage: v.string() }), null),
    overrides: v.optional(v.array(v.tuple([v.string(), Finite])), []),
    trueConditions: v.optional(v.array(v.string()), []),
    skippedChecks: v.optional(v.array(v.picklist(Object.keys(CHECKS) as Check[])), []),
    /** JSON as it was typed. */
    inputs: v.optional(v.string(), "{}"),
    dispatch: v.optional(v.tuple([Count, Count, Count]), [1, 1, 1]),
    vertexCount: v.optional(Count, 3),
    /** In seconds. Null while the clock runs. */
    pausedAt: v.nullish(Finite, null),
  }),
  v.check(
    ({ versions }) =>
      Object.entries(versions).every(([target, version]) => Object.hasOwn(TARGETS[target as Target].versions, version)),
    "it names a version that its target lacks",
  ),
  v.check(
    ({ language, source }) => language !== "spirv" || (/^[\w-]*$/.test(source) && source.length % 4 !== 1),
    "its SPIR-V is not in base64",
  ),
);

export type State = v.InferOutput<typeof State>;
/** A state with any of its defaults left out. */
export type Draft = v.InferInput<typeof State>;

/** Fills in the defaults, or throws what is wrong. */
export function toState(draft: unknown): State {
  const { success, output, issues } = v.safeParse(State, draft);
  if (success) return output;
  const path = v.getDotPath(issues[0]);
  throw new Error(path ? `its '${path}' is not valid` : issues[0].message);
}
