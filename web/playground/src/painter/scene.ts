// What the compiler hands to the painter: two stages for each API, and what to bind to them.

export const WIDTH = 400;
export const HEIGHT = 250;

/** The members of a buffer that change from frame to frame, and how many f32 each has. */
export const LIVE_MEMBERS = { time: 1, resolution: 2, pointer: 2 } as const;
export type LiveMember = keyof typeof LIVE_MEMBERS;

export interface Moment {
  time: number;
  pointer: [number, number];
}

export interface BufferContent {
  kind: GPUBufferBindingType;
  bytes: Uint8Array<ArrayBuffer>;
  live: { member: LiveMember; offset: number }[];
}

export interface Slot {
  /** These three are the output's, not the source's. */
  name: string;
  group: number;
  binding: number;
  content: BufferContent | { kind: "texture" } | { kind: "sampler" };
}

export interface Stage {
  code: string;
  entryPoint: string;
  slots: Slot[];
}

export interface Stages {
  vertex: Stage;
  fragment: Stage;
  vertexCount: number;
}

export type Api = "webgl" | "webgpu";

/** A string says why that API cannot draw it. */
export type Scene = Record<Api, Stages | string>;

/** Compiled stages. A picture is RGBA, from the top row down. */
export interface Drawing {
  draw(moment: Moment): Promise<Uint8ClampedArray<ArrayBuffer>>;
  destroy(): void;
}

export function bytesAt({ bytes, live }: BufferContent, moment: Moment): Uint8Array<ArrayBuffer> {
  const values = { time: [moment.time], resolution: [WIDTH, HEIGHT], pointer: moment.pointer };
  for (const { member, offset } of live) new Float32Array(bytes.buffer, offset).set(values[member]);
  return bytes;
}
