// scripts/check-web runs these tests in a folder where only the tarball is installed.
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, readdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after } from "node:test";

export const root = process.env.WOAD_ROOT;
export const native = join(root, "build/woad");
export const FORMATS = ["spirv", "glsl", "hlsl", "hlsl-fxc", "msl", "wgsl"];

export const DOUBLE = `@group(0) @binding(0) var<storage, read_write> numbers: array<u32>;
@compute @workgroup_size(4)
fn main(@builtin(global_invocation_id) id: vec3u) { numbers[id.x] *= 2; }`;

export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), "woad é "));
  after(() => rmSync(folder, { recursive: true }));
  return folder;
}

export function assemble(path) {
  return execFileSync("spirv-as", ["--target-env", "vulkan1.2", path, "-o", "-"]);
}

/** The inputs of the expectations: WGSL as text, and SPIR-V as bytes. */
export function expectationShaders() {
  return readdirSync(join(root, "expectations"), { recursive: true })
    .filter((name) => /^[^.]*\.(wgsl|spvasm)$/.test(name) && !name.startsWith("errors"))
    .map((name) => join(root, "expectations", name))
    .map((path) => (path.endsWith(".wgsl") ? readFileSync(path, "utf8") : assemble(path)));
}

export const messages = ({ diagnostics }) => diagnostics.map(({ message }) => message);
