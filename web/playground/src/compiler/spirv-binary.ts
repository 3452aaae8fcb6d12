// The words of a SPIR-V binary, in either byte order.
const MAGIC = 0x07230203;
export const HEADER_WORDS = 5;

export function isSpirv(bytes: Uint8Array): boolean {
  if (bytes.length < 4) return false;
  const view = new DataView(bytes.buffer, bytes.byteOffset);
  return view.getUint32(0, true) === MAGIC || view.getUint32(0, false) === MAGIC;
}

export function wordsOf(bytes: Uint8Array): Uint32Array {
  if (!isSpirv(bytes) || bytes.length % 4 !== 0 || bytes.length < 4 * HEADER_WORDS) {
    throw new Error("it is not a whole SPIR-V binary");
  }
  const view = new DataView(bytes.buffer, bytes.byteOffset);
  const littleEndian = view.getUint32(0, true) === MAGIC;
  return Uint32Array.from({ length: bytes.length / 4 }, (_, i) => view.getUint32(4 * i, littleEndian));
}
