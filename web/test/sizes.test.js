// What a page downloads for an entry point: its script after Vite, and its WebAssembly, gzipped.
// The limits only stop growth: docs/javascript.md has the goals, which are lower and not met.
import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { build } from "vite";

for (const [name, limit] of [["woad", 840_000], ["woad/spirv-to-wgsl", 440_000], ["woad/wgsl-to-glsl", 500_000]]) {
  test(`${name} is at most ${limit} bytes`, async (t) => {
    writeFileSync("entry.js", `import * as woad from "${name}"; globalThis.woad = woad;`);
    const { output } = await build({ configFile: false, logLevel: "error", build: { write: false, rollupOptions: { input: "entry.js" } } });
    assert.equal(output.filter(({ fileName }) => fileName.endsWith(".wasm")).length, 1);
    const bytes = output.reduce((sum, file) => sum + gzipSync(file.code ?? file.source, { level: 9 }).length, 0);
    t.diagnostic(`${bytes} bytes`);
    assert.ok(bytes <= limit, `${bytes} bytes`);
  });
}
