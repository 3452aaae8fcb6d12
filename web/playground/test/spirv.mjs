// SPIR-V from Khronos's own tools.
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

function outputOf(program, flags, input) {
  const folder = mkdtempSync(join(tmpdir(), "woad-playground-"));
  try {
    execFileSync(program, [...flags, "-o", join(folder, "out.spv")], { input });
    return readFileSync(join(folder, "out.spv"));
  } finally {
    rmSync(folder, { recursive: true });
  }
}

export const compileGlsl = (stage, text) => outputOf("glslangValidator", ["-V", "--stdin", "-S", stage], text);

export const assemble = (text) => outputOf("spirv-as", ["--preserve-numeric-ids", "-"], text);

/** A binary without its header, which names the tool that made it. */
export const bodyOf = (binary) => binary.subarray(20);
