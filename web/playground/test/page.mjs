import assert from "node:assert/strict";
import { it } from "node:test";
import { withUser } from "./user.mjs";

withUser("the page", (user) => {
  const isDark = () =>
    user.page.evaluate(() => Number(getComputedStyle(document.body).backgroundColor.match(/\d+/)[0]) < 128);

  it("follows the system's theme until one is chosen, and remembers that", async () => {
    assert.equal(await isDark(), false);
    await user.page.emulateMedia({ colorScheme: "dark" });
    assert.equal(await isDark(), true);
    await user.choose("Theme", "Light");
    assert.equal(await isDark(), false);
    await user.page.reload();
    await user.settle();
    assert.equal(await isDark(), false);
  });

  it("lets Tab reach every control, through the editors", async () => {
    const reached = [];
    for (let i = 0; i < 17; ++i) {
      await user.page.keyboard.press("Tab");
      reached.push(await user.page.evaluate(() => {
        const { ariaLabel, labels, textContent } = document.activeElement;
        const label = [...(labels?.[0]?.childNodes ?? [])].find((node) => node.textContent.trim());
        return (ariaLabel ?? label?.textContent ?? textContent).trim().split(" JSON")[0];
      }));
    }
    assert.deepEqual(reached, [
      "Examples", "Open", "Copy link", "Theme", "Language", "Source", "GLSL", "Copy", "Save", "Entry point",
      "Version", "Checks: all on", "rings", "Output", "Play", "Time", "Inputs",
    ]);
  });

  it("chooses a target, and a line, by the arrow keys", async () => {
    await user.page.getByRole("radio", { name: "GLSL" }).focus();
    await user.page.keyboard.press("ArrowRight");
    await user.see("#output", "cbuffer");
    await user.page.getByRole("textbox", { name: "Source" }).focus();
    for (const key of ["ControlOrMeta+End", "ArrowUp", "ArrowUp", "ArrowUp"]) await user.page.keyboard.press(key);
    await user.see("#output .chosen", "smoothstep");
  });

  it("fits a phone's width", async () => {
    await user.page.setViewportSize({ width: 360, height: 740 });
    for (const title of ["Vertices and varyings", "A data race"]) {
      await user.choose("Examples", title);
      await user.page.locator("#checks-summary").click();
      const outside = await user.page.evaluate(() =>
        [...document.querySelectorAll("button, select, label, canvas, section, dd")]
          .filter((element) => element.getBoundingClientRect().right > 360)
          .map((element) => element.outerHTML),
      );
      assert.deepEqual(outside, []);
      assert.equal(await user.page.evaluate(() => document.documentElement.scrollWidth), 360);
    }
  });
});
