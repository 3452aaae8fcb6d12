// What the page asks of the compiler's worker, and what it gets.
import type { Scene } from "../painter/scene.ts";
import type { State } from "../state.ts";
import type { Origins } from "./line-map.ts";

export interface Remark {
  message: string;
  /** In the source, in UTF-16. */
  span?: { from: number; to: number };
}

export interface Problem extends Remark {
  severity: "error" | "warning" | "info";
  notes: Remark[];
}

export interface Override {
  /** What options know it by. */
  key: string;
  name: string;
  type: string;
  placeholder: string;
}

export type EntryPoint = NonNullable<State["entryPoint"]>;

export interface Listing {
  text: string;
  files: { name: string; content: string | Uint8Array<ArrayBuffer> }[];
  origins?: Origins;
}

/** What to do with a shader, besides translating it. */
export type Showing =
  | { kind: "draw"; scene: Scene; hasVertexStage: boolean }
  | { kind: "run"; entryPoint: string }
  | { kind: "nothing"; reason: string };

export interface Translation {
  problems: Problem[];
  /** Those that WESL source tests. */
  conditions: string[];
  /** SPIR-V source, as text. */
  disassembly?: string;
  /** Absent if the source is refused. */
  module?: {
    entryPoints: EntryPoint[];
    overrides: Override[];
    /** Absent if the target refuses it. */
    listing?: Listing;
    showing: Showing;
  };
}

export type Source = Pick<State, "name" | "language" | "source" | "trueConditions">;

export interface RunRequest extends Source, Pick<State, "overrides" | "inputs" | "dispatch"> {
  entryPoint: string;
}

export interface RunReport {
  finished: boolean;
  problems: Problem[];
  /** The name of each writable resource, and its contents. */
  resources: [string, string][];
}

export type Request = { translate: State } | { run: RunRequest };
