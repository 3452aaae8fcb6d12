// Both ends of a worker that answers one request at a time.
import { messageOf } from "./errors.ts";

// How long a newer request waits before the one in hand is abandoned, with its worker.
const PATIENCE_MS = 1500;

type Message<Reply> = { reply: Reply } | { error: string };

interface Job<Request, Reply> {
  request: Request;
  resolve: (reply: Reply | undefined) => void;
  reject: (error: Error) => void;
}

export class Background<Request, Reply> {
  readonly #startWorker: () => Worker;
  #worker?: Worker;
  #running?: Job<Request, Reply>;
  #waiting?: Job<Request, Reply>;
  #patience?: ReturnType<typeof setTimeout>;

  constructor(startWorker: () => Worker) {
    this.#startWorker = startWorker;
  }

  /** Gives undefined as soon as a later request, or `cancel`, supersedes this one. */
  ask(request: Request): Promise<Reply | undefined> {
    this.cancel();
    return new Promise((resolve, reject) => {
      this.#waiting = { request, resolve, reject };
      if (!this.#running) this.#advance();
    });
  }

  cancel(): void {
    this.#waiting?.resolve(undefined);
    this.#waiting = undefined;
    if (!this.#running) return;
    this.#running.resolve(undefined);
    this.#patience ??= setTimeout(() => this.#replaceWorker(), PATIENCE_MS);
  }

  #advance(): void {
    clearTimeout(this.#patience);
    this.#patience = undefined;
    this.#running = this.#waiting;
    this.#waiting = undefined;
    if (this.#running) (this.#worker ??= this.#connect()).postMessage(this.#running.request);
  }

  #replaceWorker(): void {
    this.#worker?.terminate();
    this.#worker = undefined;
    this.#advance();
  }

  #connect(): Worker {
    const worker = this.#startWorker();
    worker.onmessage = ({ data }: MessageEvent<Message<Reply>>) => {
      if (worker !== this.#worker) return;
      if ("reply" in data) this.#running?.resolve(data.reply);
      else this.#running?.reject(new Error(data.error));
      this.#advance();
    };
    worker.onerror = (event) => {
      if (worker !== this.#worker) return;
      this.#running?.reject(new Error(event.message ?? "a part of the page did not load"));
      this.#replaceWorker();
    };
    return worker;
  }
}

/** The worker's end. */
export function serve<Request, Reply>(answer: (request: Request) => Promise<Reply>): void {
  const send = (message: Message<Reply>) => self.postMessage(message);
  self.onmessage = ({ data }: MessageEvent<Request>) =>
    answer(data).then(
      (reply) => send({ reply }),
      (error) => send({ error: messageOf(error) }),
    );
}
