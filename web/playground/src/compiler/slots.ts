// What to bind to one translated stage, by its reflection.
import type { EntryPoint, InternalValue, Output, OutputBinding, Resource, TypeLayout, Value } from "woad";
import { messageOf } from "../errors.ts";
import { type BufferContent, LIVE_MEMBERS, type LiveMember, type Slot } from "../painter/scene.ts";
import { inputName, zerosOf } from "./inputs.ts";
import type { Shader } from "./read.ts";

// WebGL wants whole blocks.
const BLOCK_BYTES = 16;
// Each frame copies every buffer.
const MAX_BUFFER_BYTES = 256 * 1024;

function padded(bytes: Uint8Array): Uint8Array<ArrayBuffer> {
  const whole = new Uint8Array(Math.ceil(bytes.length / BLOCK_BYTES) * BLOCK_BYTES);
  whole.set(bytes);
  return whole;
}

function isLive(name: string, { kind, scalar, size }: TypeLayout): name is LiveMember {
  const isFloats = scalar === "f32" && (kind === "scalar" || kind === "vector");
  return isFloats && Object.hasOwn(LIVE_MEMBERS, name) && size === 4 * LIVE_MEMBERS[name as LiveMember];
}

function bufferFor(
  { module, reflection: { types } }: Shader,
  kind: BufferContent["kind"],
  { name, type }: { name: string; type: number },
  given: Value | undefined,
): BufferContent {
  const members = types[type].members ?? [{ name, type, offset: 0 }];
  const live = members.flatMap(({ name, type, offset }) => (isLive(name, types[type]) ? [{ member: name, offset }] : []));
  let bytes: Uint8Array<ArrayBuffer>;
  try {
    bytes = module.encode(type, given === undefined ? zerosOf(types, type) : given);
  } catch (error) {
    throw new Error(`the inputs for '${name}' do not fit: ${messageOf(error)}`);
  }
  if (bytes.length > MAX_BUFFER_BYTES) throw new Error(`'${name}' is larger than the playground's 256 KiB`);
  // Padding would change a runtime-sized array's length.
  return { kind, live, bytes: kind === "uniform" ? padded(bytes) : bytes };
}

function internalValues(values: InternalValue[]): BufferContent {
  const bytes = padded(new Uint8Array(Math.max(...values.map(({ offset }) => offset)) + 4));
  const view = new DataView(bytes.buffer);
  for (const { kind, offset } of values) {
    if (kind === "texture_levels" || kind === "sample_count") view.setUint32(offset, 1, true);
    else if (kind === "max_depth") view.setFloat32(offset, 1, true);
    else if (!["min_depth", "first_vertex", "first_instance", "draw_index", "view_index"].includes(kind)) {
      throw new Error(`the playground has no value for ${kind}`);
    }
  }
  return { kind: "uniform", live: [], bytes };
}

function contentFor(shader: Shader, resource: Resource, inputs: Map<string, Value>): Slot["content"] {
  const { kind, type, access, texture, dimension, sample_type } = resource;
  const name = inputName(resource);
  if (resource.count === undefined) {
    if (kind === "sampler") return { kind };
    if (texture === "sampled" && dimension === "2d" && sample_type === "f32") return { kind: "texture" };
    const use = kind === "uniform_buffer" ? "uniform" : access === "read" ? "read-only-storage" : "storage";
    if (type !== undefined) return bufferFor(shader, use, { name, type }, inputs.get(name));
  }
  throw new Error(`the playground has nothing to bind to '${name}'. It has buffers, samplers and texture_2d<f32>`);
}

/** Throws if there is something that the playground cannot bind. */
export function slotsFor(shader: Shader, entry: EntryPoint, output: Output, inputs: Map<string, Value>): Slot[] {
  const contentOf = ({ role, source, split_from, output_name }: OutputBinding): Slot["content"] => {
    const immediates = entry.immediate_data;
    if (role === "internal_values") return internalValues(output.internal_values);
    if (role === "immediate_data" && immediates) return bufferFor(shader, "uniform", immediates, inputs.get(immediates.name));
    const at = split_from ?? source;
    const resource = entry.resources.find(({ group, binding }) => group === at?.group && binding === at.binding);
    if (role !== "resource" || !resource) throw new Error(`the playground has nothing to bind to '${output_name}'`);
    return contentFor(shader, resource, inputs);
  };
  return output.bindings.map((row) => ({ ...row.output, name: row.output_name, content: contentOf(row) }));
}
