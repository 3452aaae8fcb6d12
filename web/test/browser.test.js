// The page in site/ runs in Chromium: as plain files, and under Vite with no configuration.
import assert from "node:assert/strict";
import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { after, test } from "node:test";
import * as vite from "vite";
import { launchChromium } from "./chromium.js";

const browser = await launchChromium();
after(() => browser.close());
const QUIET = { configFile: false, logLevel: "error", root: "site" };

async function visit(address, { worker }) {
  const page = await browser.newPage();
  await page.goto(address);
  await page.waitForFunction(() => globalThis.inPage);
  assert.deepEqual(await page.evaluate(() => globalThis.inPage()), { compiles: true, errors: [] });
  if (worker) assert.deepEqual(await page.evaluate(() => globalThis.inWorker()), []);
  await page.close();
}

test("from a server that does not know WebAssembly's media type", async (t) => {
  const server = createServer(async ({ url }, response) => {
    response.setHeader("Content-Type", url.endsWith(".js") ? "text/javascript" : "text/html");
    response.end(await readFile(`.${url}`));
  }).listen(0, "127.0.0.1");
  t.after(() => server.close().closeAllConnections());
  await once(server, "listening");
  // A worker has no import map.
  await visit(`http://127.0.0.1:${server.address().port}/site/index.html`, { worker: false });
});

test("from Vite's development server", async (t) => {
  const server = await vite.createServer(QUIET);
  t.after(() => server.close());
  await server.listen();
  await visit(server.resolvedUrls.local[0], { worker: true });
});

test("from Vite's build", async (t) => {
  await vite.build(QUIET);
  const server = await vite.preview(QUIET);
  t.after(() => server.close());
  await visit(server.resolvedUrls.local[0], { worker: true });
});
