// JSON that keeps every number, which JSON.stringify and JSON.parse do not.

/** @param {unknown} value */
const classOf = (value) => Object.prototype.toString.call(value).slice("[object ".length, -1);

/**
 * @param {unknown} value
 * @returns {Uint8Array | undefined} A view, if the value is a buffer or a view of one.
 */
export function asBytes(value) {
  if (ArrayBuffer.isView(value)) {
    return new Uint8Array(value.buffer, value.byteOffset, value.byteLength);
  }
  if (!classOf(value).endsWith("ArrayBuffer")) return undefined;
  return new Uint8Array(/** @type {ArrayBuffer} */ (value));
}

/**
 * @template T
 * @param {T} value
 * @param {string} what
 */
export function expectObject(value, what) {
  if (classOf(value) !== "Object") throw new TypeError(`${what}: expected an object`);
  return value;
}

/** @param {number} value */
function printNumber(value) {
  if (Number.isNaN(value)) return '"nan"';
  if (!Number.isFinite(value)) return value > 0 ? '"inf"' : '"-inf"';
  if (Object.is(value, -0)) return "-0.0";
  // Plain digits would pass for an exact integer.
  return Math.abs(value) > Number.MAX_SAFE_INTEGER ? value.toExponential() : String(value);
}

/**
 * @param {unknown} value
 * @returns {string}
 */
export function printJson(value) {
  if (typeof value === "number") return printNumber(value);
  if (typeof value === "string") return JSON.stringify(value);
  if (typeof value === "boolean" || typeof value === "bigint" || value === null) return `${value}`;
  const kind = classOf(value);
  if (kind.endsWith("Array")) {
    return `[${Array.from(/** @type {unknown[]} */ (value), printJson).join()}]`;
  }
  if (kind !== "Object") throw new TypeError(`JSON has no value of the type ${kind}`);
  const members = Object.entries(/** @type {object} */ (value))
    .filter(([, member]) => member !== undefined)
    .map(([key, member]) => `${JSON.stringify(key)}:${printJson(member)}`);
  return `{${members.join()}}`;
}

const STRING_OR_NUMBER = /"(?:[^"\\]|\\.)*"|-?\d[\d.e+-]*/g;
const INTEGER = /^-?\d+$/;

/**
 * Gives a bigint for an integer that a number cannot hold.
 * @param {string} text Its only strings, but for keys, are "inf", "-inf" and "nan".
 */
export function parseValue(text) {
  if (!/(?<![.\d])\d{16,}(?![.\de])/.test(text)) return JSON.parse(text);
  const quoted = text.replace(STRING_OR_NUMBER, (token) =>
    INTEGER.test(token) && !Number.isSafeInteger(Number(token)) ? `"${token}"` : token,
  );
  return JSON.parse(quoted, (_key, value) =>
    typeof value === "string" && INTEGER.test(value) ? BigInt(value) : value,
  );
}
