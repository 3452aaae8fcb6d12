// What woad.js uses of the loader that Emscripten writes.

export interface Stream {
  /** Node's descriptor. */
  nfd: number;
  tty: boolean;
  seekable: boolean;
}

export type Transfer = (...parameters: unknown[]) => number;

export interface Command {
  ENV: Record<string, string | undefined>;
  FS: { streams: Stream[]; open: (...parameters: unknown[]) => Stream; read: Transfer; write: Transfer };
  ERRNO_CODES: Record<string, number>;
  callMain(words: string[]): void;
}

export default function createCommand(settings: {
  runProgram(words: string[], log: string): boolean;
  preRun(command: Command): void;
}): Promise<Command>;
