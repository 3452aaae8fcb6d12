// The types cannot drift from the JSON. The lists of words are generated, and these tests cover the keys.
import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import ts from "typescript";
import { load } from "woad";
import { DOUBLE, FORMATS, expectationShaders, root } from "./support.js";

const woad = await load();
const OPTIONS = { strict: true, noEmit: true, module: ts.ModuleKind.NodeNext, target: ts.ScriptTarget.ES2022, types: [] };

/** Fails on a type error. Gives the type of the last declaration. */
function typeCheck(name, code) {
  writeFileSync(name, code);
  const program = ts.createProgram([name], OPTIONS);
  const errors = ts.getPreEmitDiagnostics(program).map((error) => ts.flattenDiagnosticMessageText(error.messageText, "\n"));
  assert.deepEqual(errors, []);
  const checker = program.getTypeChecker();
  return { checker, type: checker.getTypeAtLocation(program.getSourceFile(name).statements.at(-1)) };
}

/** A value with every key that the type has, and the set of those keys. */
function sampleOf(declaration) {
  const { checker, type } = typeCheck("sample.mts", `import type * as woad from "woad"; type T = ${declaration};`);
  const keys = new Set();
  const sample = (nullable) => {
    const type = checker.getNonNullableType(nullable);
    if (type.flags & ts.TypeFlags.BooleanLike) return true;
    if (type.flags & ts.TypeFlags.NumberLike) return 1;
    if (type.flags & ts.TypeFlags.StringLike) return type.value ?? "text";
    if (type.isUnion()) return sample(type.types.at(-1));
    if (checker.isArrayLikeType(type)) return [sample(type.getNumberIndexType())];
    if (type.getStringIndexType()) return { name: sample(type.getStringIndexType()) };
    const members = type.getProperties().map((key) => [key.name, sample(checker.getTypeOfSymbol(key))]);
    for (const [key] of members) keys.add(key);
    return Object.fromEntries(members);
  };
  return { value: sample(type), keys };
}

const keysIn = (file, pattern) =>
  new Set([...readFileSync(join(root, "src/api", file), "utf8").matchAll(pattern)].map((match) => match[1]));

test("the parser has exactly the options of the types", () => {
  const { value, keys } = sampleOf("woad.JsonReadOptions & woad.WriteOptions");
  assert.deepEqual(keys, keysIn("json_options.cc", /(?:Optional\(|Required\(|\{)"(\w+)", (?!")/g));
  value.pipeline.immediate_values[0].kind = "buffer_bytes";
  assert.doesNotThrow(() => woad.read(DOUBLE, value));
});

test("the library writes exactly the keys of the types", () => {
  const { keys } = sampleOf("{ version: woad.Reflection; notes: woad.Diagnostic }");
  assert.deepEqual(keys, keysIn("json_output.cc", /Set\("(\w+)"/g));
});

test("reflection and translations have their types", () => {
  const lines = new Set(['import type { Diagnostic, Reflection, Translation } from "woad";']);
  const add = (value, type) => lines.add(`(${JSON.stringify(value)}) satisfies ${type};`);
  for (const source of expectationShaders()) {
    const { module } = woad.read(source, { wgsl_dialect: "wgpu" });
    if (module === null) continue;
    add(module.reflect(), "Reflection");
    for (const { outputs, diagnostics } of FORMATS.map((format) => module.write({ format }))) {
      for (const output of outputs) add({ ...output, code: undefined }, "Translation");
      add(diagnostics, "Diagnostic[]");
    }
  }
  assert.ok(lines.size > 500);
  typeCheck("reflected.mts", [...lines].join("\n"));
});

test("the manual's examples type-check, and mistakes do not", () => {
  const manual = readFileSync("node_modules/woad/README.md", "utf8");
  const examples = [...manual.matchAll(/^```js\n(.*?)^```/gms)].map((match) => match[1]);
  assert.ok(examples.length >= 3);
  typeCheck(
    "manual.mts",
    `declare const source: string; declare const spirv: Uint8Array;
    ${examples.join("\n")}
    // @ts-expect-error
    await translate(source, { format: "cg" });
    // @ts-expect-error
    (await translate(source)).outputs[0].code satisfies string;`,
  );
});
