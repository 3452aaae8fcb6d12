// Keeps a working instance, and the shaders in it.
//
// An instance is dropped when a call fails, and when it has grown large, since its memory cannot
// shrink. A shader that was in it is read again when it is next used.
import { Instance, OutOfMemory } from "./instance.js";

/** @import { Request, Response } from "./instance.js" */

const LARGEST_KEPT_MEMORY = 256 * 2 ** 20;

/** Where a shader is, and the request that puts it there. */
export class Shader {
  handle = 0;
  generation = -1;

  /** @param {Request} reading */
  constructor(reading) {
    this.reading = reading;
  }
}

export class Runtime {
  #compiled;
  /** @type {Instance | undefined} */
  #instance;
  #generation = 0;
  /** @type {FinalizationRegistry<Shader>} */
  #unreachable = new FinalizationRegistry((shader) => this.free(shader));

  /** @param {WebAssembly.Module} compiled */
  constructor(compiled) {
    this.#compiled = compiled;
    this.#instance = new Instance(compiled);
  }

  /**
   * Every use of `read` and `call` is inside one of these.
   * @template T
   * @param {() => T} action
   * @param {() => T} [ifOutOfMemory]
   */
  attempt(action, ifOutOfMemory) {
    try {
      return action();
    } catch (error) {
      if (!(error instanceof OutOfMemory)) throw error;
      if (!ifOutOfMemory) throw new RangeError("woad is out of memory");
      return ifOutOfMemory();
    } finally {
      if ((this.#instance?.size ?? 0) > LARGEST_KEPT_MEMORY) this.#drop();
    }
  }

  /**
   * Leaves the handle 0 if the shader is refused.
   * @param {Shader} shader
   */
  read(shader) {
    const response = this.#send(shader.reading);
    shader.handle = response.value;
    shader.generation = this.#generation;
    return response;
  }

  /**
   * @param {Shader} shader Its handle becomes the first number.
   * @param {Request} request
   */
  call(shader, { name, numbers = [], pieces }) {
    if (shader.generation !== this.#generation) this.read(shader);
    return this.#send({ name, numbers: [shader.handle, ...numbers], pieces });
  }

  /** @param {Shader} shader */
  free(shader) {
    if (shader.generation === this.#generation) this.call(shader, { name: "free" });
    shader.generation = -1;
  }

  /**
   * @param {Shader} shader
   * @param {object} owner
   */
  freeWith(shader, owner) {
    this.#unreachable.register(owner, shader);
  }

  /**
   * @param {Request} request
   * @returns {Response}
   */
  #send(request) {
    let response;
    try {
      this.#instance ??= new Instance(this.#compiled);
      response = this.#instance.call(request);
    } catch (error) {
      this.#drop();
      throw error;
    }
    if (response.rejection !== undefined) throw new TypeError(response.rejection);
    return response;
  }

  #drop() {
    this.#instance = undefined;
    this.#generation += 1;
  }
}
