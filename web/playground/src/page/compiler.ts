import { Background } from "../background.ts";
import type { Request } from "../compiler/protocol.ts";

/** Each has a worker of its own, so that a long run holds up no translation. */
export function startCompiler<Reply>(): Background<Request, Reply> {
  return new Background(() => new Worker(new URL("../compiler/worker.ts", import.meta.url), { type: "module" }));
}
