// Serves the built site, and does in Chromium what a user would. $CHROMIUM names the browser.
import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { after, afterEach, before, describe } from "node:test";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";
import { preview } from "vite";
import { load } from "woad";

const SOFTWARE_WEBGL = ["--use-angle=swiftshader", "--enable-unsafe-swiftshader"];
const SOFTWARE_WEBGPU = ["--enable-unsafe-webgpu", "--enable-features=Vulkan", "--use-webgpu-adapter=swiftshader"];
// Only a hang should reach this, however slow the machine.
const TIMEOUT_MS = 180_000;

/** The package itself, to say what the page should show. */
export const woad = await load();

const root = fileURLToPath(new URL("..", import.meta.url));
const server = await preview({ root, base: "/some/folder/", logLevel: "warn", preview: { port: 0 } });
export const [site] = server.resolvedUrls.local;

export function launch({ webgpu }) {
  const args = [...SOFTWARE_WEBGL, ...(webgpu ? SOFTWARE_WEBGPU : [])];
  return chromium.launch({ executablePath: process.env.CHROMIUM ?? "/usr/bin/chromium", args });
}

export const browser = await launch({ webgpu: true });
after(() => Promise.all([browser.close(), server.close()]));

export class User {
  /** Uncaught errors, dialogs, breaches of the page's policy, and requests that leave the site. */
  mishaps = [];

  async arrive({ address = site, using = browser, ...options } = {}) {
    const context = await using.newContext({
      viewport: { width: 1280, height: 900 },
      reducedMotion: "reduce",
      permissions: ["clipboard-read", "clipboard-write"],
      ...options,
    });
    context.setDefaultTimeout(TIMEOUT_MS);
    context.on("request", (request) => request.url().startsWith(site) || this.mishaps.push(request.url()));
    this.page = await context.newPage();
    this.page.on("pageerror", (error) => this.mishaps.push(error.message));
    this.page.on("dialog", (dialog) => this.mishaps.push(dialog.message()) && dialog.dismiss());
    this.page.on("console", (message) => message.type() === "error" && this.mishaps.push(message.text()));
    await this.page.goto(address);
    await this.settle();
    return this;
  }

  checkMishaps() {
    assert.deepEqual(this.mishaps.splice(0), []);
  }

  async leave() {
    await this.page.context().close();
    this.checkMishaps();
  }

  settle() {
    return this.page.waitForFunction(() => !document.querySelector("[aria-busy=true]"));
  }

  /** Waits until the element's text matches. */
  see(selector, hasText) {
    return this.page.locator(selector, { hasText }).first().waitFor();
  }

  text(selector) {
    return this.page.locator(selector).innerText();
  }

  texts(selector) {
    return this.page.locator(selector).allTextContents();
  }

  control(label) {
    return this.page.getByLabel(label, { exact: true });
  }

  menu(name) {
    return this.page.getByRole("combobox", { name, exact: true });
  }

  async choose(name, label) {
    await this.menu(name).selectOption({ label });
    await this.settle();
  }

  async target(name) {
    await this.page.getByRole("radio", { name, exact: true }).check();
    await this.settle();
  }

  async fill(label, value) {
    await this.control(label).fill(value);
    await this.settle();
  }

  press(name) {
    return this.page.getByRole("button", { name, exact: true }).click();
  }

  async startWriting(text, name = "Source") {
    if (name === "Inputs" && !(await this.page.locator("#inputs").isVisible())) {
      await this.page.locator("#inputs-field summary").click();
    }
    await this.page.getByRole("textbox", { name }).focus();
    await this.page.keyboard.press("ControlOrMeta+A");
    await this.page.keyboard.insertText(text);
  }

  /** Replaces all of an editor's text. */
  async write(text, name) {
    await this.startWriting(text, name);
    await this.settle();
  }

  async clickLine(editor, hasText) {
    await this.page.locator(`#${editor} .cm-line`, { hasText }).first().click();
  }

  async source() {
    return (await this.texts("#source .cm-line")).join("\n");
  }

  async #copy(button, toast) {
    await this.page.locator("#toast").evaluate((element) => element.replaceChildren());
    await this.press(button);
    await this.see("#toast", toast);
    return this.page.evaluate(() => navigator.clipboard.readText());
  }

  copyOutput() {
    return this.#copy("Copy", "Copied the output");
  }

  copyLink() {
    return this.#copy("Copy link", "Copied the link");
  }

  /** Gives the name and bytes of each file. */
  async save(count = 1, start = () => this.press("Save")) {
    const downloads = [];
    const all = this.page.waitForEvent("download", (download) => downloads.push(download) === count);
    await start();
    await all;
    const files = downloads.map(async (file) => [file.suggestedFilename(), await readFile(await file.path())]);
    return Object.fromEntries(await Promise.all(files));
  }

  /** `files` has the content of each, by name. */
  async startDropping(files) {
    const dataTransfer = await this.page.evaluateHandle(
      (all) => {
        const transfer = new DataTransfer();
        for (const [name, bytes] of all) transfer.items.add(new File([Uint8Array.from(bytes)], name));
        return transfer;
      },
      Object.entries(files).map(([name, content]) => [name, [...Buffer.from(content)]]),
    );
    await this.page.dispatchEvent("#source .cm-content", "drop", { dataTransfer });
  }

  /** `name` must differ from that of the open shader. */
  async drop(name, content) {
    await this.startDropping({ [name]: content });
    await this.page.waitForFunction((wanted) => document.getElementById("source-name").textContent === wanted, name);
    await this.settle();
  }
}

/** A group of tests that share a page. */
export function withUser(title, tests) {
  describe(title, () => {
    const user = new User();
    before(() => user.arrive());
    afterEach(() => user.checkMishaps());
    after(() => user.leave());
    tests(user);
  });
}
