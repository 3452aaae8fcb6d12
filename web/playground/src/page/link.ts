// A state as the fragment of a link: JSON, then gzip, whose checksum shows a link that was cut or
// garbled, then base64. A fragment never reaches a server.
import { fromBase64, toBase64 } from "../base64.ts";
import { type State, toState } from "../state.ts";

// Browsers refuse addresses that are not much longer.
const MAX_FRAGMENT_LENGTH = 1_000_000;
// A short link can unpack to a gigabyte.
const MAX_UNPACKED_BYTES = 32 * 1024 * 1024;

/** Undefined if the state is too large for a link. */
export async function toFragment(state: State): Promise<string | undefined> {
  const json = new Blob([JSON.stringify(state)]);
  const packed = await new Response(json.stream().pipeThrough(new CompressionStream("gzip"))).arrayBuffer();
  if (json.size > MAX_UNPACKED_BYTES || (packed.byteLength * 4) / 3 > MAX_FRAGMENT_LENGTH) return undefined;
  return toBase64(new Uint8Array(packed));
}

async function unpack(fragment: string): Promise<unknown> {
  let size = 0;
  const limit = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, output) {
      size += chunk.length;
      if (size > MAX_UNPACKED_BYTES) throw new RangeError();
      output.enqueue(chunk);
    },
  });
  try {
    const packed = new Blob([fromBase64(fragment)]).stream();
    return await new Response(packed.pipeThrough(new DecompressionStream("gzip")).pipeThrough(limit)).json();
  } catch {
    throw new Error(size > MAX_UNPACKED_BYTES ? "it holds more than 32 MiB" : "it is damaged or cut short");
  }
}

export async function fromFragment(fragment: string): Promise<State> {
  return toState(await unpack(fragment));
}
