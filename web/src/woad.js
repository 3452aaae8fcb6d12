#!/usr/bin/env node
// The command. It is cmd/cli, on a file system that behaves as the native one does.
import { spawnSync } from "node:child_process";
import { closeSync, fstatSync, openSync } from "node:fs";
import { tmpdir } from "node:os";
import { isatty } from "node:tty";
import createCommand from "./command.mjs";

/** @import { Transfer } from "./command.mjs" */

const command = await createCommand({
  runProgram([program, ...words], log) {
    const output = openSync(log, "w");
    const { status } = spawnSync(program, words, { stdio: ["inherit", output, output] });
    closeSync(output);
    return status === 0;
  },
  preRun({ ENV }) {
    Object.assign(ENV, { NO_COLOR: process.env.NO_COLOR, TMPDIR: tmpdir() });
  },
});
const { FS, ERRNO_CODES } = command;

// Emscripten takes the standard streams for terminals, and all else for regular files.
for (const stream of FS.streams) stream.tty = isatty(stream.nfd);
const open = FS.open;
FS.open = (/** @type {unknown[]} */ ...parameters) => {
  const stream = open(...parameters);
  stream.seekable = fstatSync(stream.nfd).isFile();
  return stream;
};

/**
 * A pipe that another Node program shares does not block.
 * @param {Transfer} transfer
 * @returns {Transfer}
 */
function blocking(transfer) {
  const neverSet = new Int32Array(new SharedArrayBuffer(4));
  return (...parameters) => {
    for (;;) {
      try {
        return transfer(...parameters);
      } catch (error) {
        if (/** @type {{ errno?: number }} */ (error).errno !== ERRNO_CODES.EAGAIN) throw error;
        Atomics.wait(neverSet, 0, 0, 1);
      }
    }
  };
}
FS.read = blocking(FS.read);
FS.write = blocking(FS.write);

command.callMain(process.argv.slice(2));
