// One instance of the WebAssembly, and how a call's text and bytes pass to and from it.
// web/binding/host.h is the other side.

/** @typedef {string | Uint8Array} Argument */
/** @typedef {string | Uint8Array<ArrayBuffer>} Reply */
/**
 * @typedef {object} Request
 * @property {string} name
 * @property {number[]} [numbers] The function's own parameters.
 * @property {Argument[]} [pieces] What it asks for, one after another.
 * @property {ReadonlyMap<string, string>} [modules]
 */
/**
 * @typedef {object} Response
 * @property {number} value
 * @property {Reply[]} replies
 * @property {string} [rejection] What is wrong with the request.
 */

const LARGEST_PIECE = 2 ** 31 - 1;
const encoder = new TextEncoder();
const decoder = new TextDecoder("utf-8", { ignoreBOM: true });

export class OutOfMemory extends Error {}

/** After a call that throws, an instance must not be used again. */
export class Instance {
  #exports;
  #memory;
  /** @type {Uint8Array[]} The next is last. */
  #pieces = [];
  /** @type {Request["modules"]} */
  #modules;
  /** @type {Response} */
  #response = { value: 0, replies: [] };

  /** @param {WebAssembly.Module} compiled */
  constructor(compiled) {
    const { exports } = new WebAssembly.Instance(compiled, this.#imports());
    this.#exports = /** @type {Record<string, (...numbers: number[]) => number>} */ (exports);
    this.#memory = /** @type {WebAssembly.Memory} */ (exports.memory);
    this.#exports._initialize();
  }

  get size() {
    return this.#memory.buffer.byteLength;
  }

  /**
   * @param {Request} request
   * @returns {Response}
   */
  call({ name, numbers = [], pieces = [], modules }) {
    /** @type {Response} */
    const response = { value: 0, replies: [] };
    this.#pieces = pieces.map(encode).reverse();
    this.#modules = modules;
    this.#response = response;
    response.value = this.#exports[`woad_web_${name}`](...numbers);
    this.#pieces = [];
    this.#modules = undefined;
    this.#response = { value: 0, replies: [] };
    return response;
  }

  /**
   * @param {number} address
   * @param {number} size
   */
  #view(address, size) {
    return new Uint8Array(this.#memory.buffer, address, size);
  }

  /** @returns {Record<string, Record<string, (address: number, size: number) => unknown>>} */
  #imports() {
    const text = (/** @type {number} */ address, /** @type {number} */ size) =>
      decoder.decode(this.#view(address, size));
    return {
      woad: {
        argument_size: () => this.#pieces[this.#pieces.length - 1].length,
        take_argument: (address) => {
          const piece = /** @type {Uint8Array} */ (this.#pieces.pop());
          this.#view(address, piece.length).set(piece);
        },
        offer_module: (address, size) => {
          const module = this.#modules?.get(text(address, size));
          if (module !== undefined) this.#pieces.push(encode(module));
          return module !== undefined;
        },
        reply_text: (address, size) => this.#response.replies.push(text(address, size)),
        reply_bytes: (address, size) =>
          this.#response.replies.push(this.#view(address, size).slice()),
        reject: (address, size) => (this.#response.rejection = text(address, size)),
        out_of_memory: () => {
          throw new OutOfMemory();
        },
      },
      env: { emscripten_notify_memory_growth: () => {} },
      wasi_snapshot_preview1: {
        random_get: (address, size) => {
          crypto.getRandomValues(this.#view(address, size));
          return 0;
        },
      },
    };
  }
}

/** @param {Argument} piece */
function encode(piece) {
  const bytes = typeof piece === "string" ? encoder.encode(piece) : piece;
  if (bytes.length > LARGEST_PIECE) throw new OutOfMemory();
  return bytes;
}
