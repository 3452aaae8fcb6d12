// The package and its command give the native command's bytes. $WOAD_CORPORA adds corpora, with colons between.
import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { existsSync, readFileSync, readdirSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { test } from "node:test";
import { load } from "woad";
import { DOUBLE, FORMATS, expectationShaders, native, scratchFolder } from "./support.js";

const woad = await load();
const command = resolve("node_modules/.bin/woad");
const folder = scratchFolder();

function corpusShaders(path) {
  const lines = execFileSync("xz", ["-dc", path], { encoding: "utf8", maxBuffer: 2 ** 30 }).trim().split("\n");
  return lines.map(JSON.parse).map(({ lang, source }) => (lang === "spv" ? Buffer.from(source, "base64") : source));
}

const shaders = [...expectationShaders(), ...(process.env.WOAD_CORPORA?.split(":").filter(Boolean) ?? []).flatMap(corpusShaders)];
const inputs = shaders.map((source, i) => `${i}.${typeof source === "string" ? "wgsl" : "spv"}`);
inputs.forEach((name, i) => writeFileSync(join(folder, name), shaders[i]));

function execute(program, words, input) {
  const { status, stdout, stderr } = spawnSync(program, words, { cwd: folder, input, maxBuffer: 2 ** 30 });
  return { status, stdout: stdout.toString("latin1"), stderr: stderr.toString() };
}

function batch(program, format, name) {
  const result = execute(program, [...inputs, "-f", format, "--allow-non-uniform-derivatives", "--output-dir", name]);
  const names = readdirSync(join(folder, name)).sort();
  return { ...result, files: names.map((file) => [file, readFileSync(join(folder, name, file), "latin1")]) };
}

for (const format of FORMATS) {
  test(`the same ${format}`, (t) => {
    const expected = batch(native, format, `native-${format}`);
    assert.ok(expected.files.length > 100);
    assert.deepEqual(batch(command, format, `node-${format}`), expected);
    shaders.forEach((source, i) => {
      const { outputs } = woad.translate(source, { format, wgsl: { allow_non_uniform_derivatives: true } });
      const codes = outputs.map(({ code }) => Buffer.from(code.buffer ?? code).toString("latin1"));
      const files = expected.files.filter(([name]) => name.startsWith(`${i}.`));
      assert.deepEqual(codes.sort(), files.map(([, code]) => code).sort(), inputs[i]);
    });
    t.diagnostic(`${expected.files.length} outputs of ${shaders.length} shaders`);
  });
}

test("the command has the same streams and exit codes", () => {
  writeFileSync(join(folder, "mes nombres é.json"), "[1, 2, 3, 4]");
  for (const [status, input, ...words] of [
    [0, DOUBLE, "-", "-f", "spirv"],
    [0, DOUBLE, "-", "--reflect"],
    [0, DOUBLE, "-", "-f", "hlsl", "--embed", "shader"],
    [0, DOUBLE, "run", "-", "-j", "2", "--buffer", "numbers=mes nombres é.json"],
    [0, "", "--version"],
    [1, "const é = nothing;", "-", "--diagnostics-format", "json"],
    [1, "", "missing.wgsl"],
    [2, "", "--no-such-flag"],
  ]) {
    const result = execute(command, words, input);
    assert.equal(result.status, status, words.join(" "));
    assert.deepEqual(result, execute(native, words, input));
  }
});

test("the command names what it lacks, and writes nothing", () => {
  const { status, stderr } = execute(command, ["-", "-o", "checked.spv", "--validate"], DOUBLE);
  assert.deepEqual([status, existsSync(join(folder, "checked.spv"))], [1, false]);
  assert.match(stderr, /WOAD_TOOLS/);
});
