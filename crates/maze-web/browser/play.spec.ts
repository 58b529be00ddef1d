import type { Page } from "@playwright/test";
import { button, expect, outcome, part, test } from "./support";

/** Where the dots of a new hint are in the window. */
async function hint(page: Page): Promise<[number, number][]> {
  await button(page, "Hint").click();
  await expect(page.locator(".hint").first()).toBeAttached();
  await part(page).locator(".face").scrollIntoViewIfNeeded();
  return page.locator(".hint").evaluateAll((dots) =>
    dots.map((dot): [number, number] => {
      const { x, y, width, height } = dot.getBoundingClientRect();
      return [x + width / 2, y + height / 2];
    }),
  );
}

for (const grid of ["square", "hexagonal", "triangular", "round", "weave"]) {
  test(`${grid}: following the hints wins in the fewest moves`, async ({ page, hasTouch }) => {
    await page.goto(`#play?grid=${grid}&rows=3&columns=6&seed=2`);
    await expect(page.locator("#fewest")).toHaveText(/\d/);
    const fewest = Number(await page.locator("#fewest").innerText());
    for (let moves = 0; moves < fewest;) {
      const dots = await hint(page);
      if (hasTouch) {
        await page.touchscreen.tap(...(dots.at(-1) ?? [0, 0]));
      } else {
        await page.locator(".player").hover();
        await page.mouse.down();
        for (const dot of dots) await page.mouse.move(...dot);
        await page.mouse.up();
      }
      moves += dots.length;
      await expect(page.locator("#moves")).toHaveText(`${moves}`);
    }
    await expect(outcome(page)).toContainText(`Solved in ${fewest} moves`);
    await expect(outcome(page)).toContainText("Perfect");
  });
}

test("keys move, undo and restart, and the clock runs", async ({ page }) => {
  await page.goto("#play?rows=1&columns=4&seed=1");
  await expect(page.locator("#fewest")).toHaveText("3");
  for (const key of ["ArrowUp", "ArrowRight", "d", "u"]) await page.keyboard.press(key);
  await expect(page.locator("#time")).not.toHaveText("0:00");
  await expect(page.locator("#moves")).toHaveText("1");

  await page.getByRole("link", { name: "Check" }).click();
  await page.getByRole("link", { name: "Play" }).click();
  await expect(part(page).locator(".player")).toBeVisible();
  for (const key of "adddd") await page.keyboard.press(key);
  await expect(outcome(page)).toContainText("Solved in 5 moves");
  await expect(outcome(page)).toContainText("fewest possible is 3");
  await page.keyboard.press("r");
  await expect(page.locator("#moves")).toHaveText("0");
  await expect(page.locator("#time")).toHaveText("0:00");
});

test("a cell that no arrow leads to gets a number", async ({ page }) => {
  // With every dead end opened, several of the six ways from a hexagon are open.
  await page.goto("#play?grid=hexagonal&rows=3&columns=3&braid=1&seed=15");
  await expect(page.locator("#fewest")).toHaveText(/\d/);
  await page.keyboard.press("ArrowRight");
  await expect(page.locator(".door").first()).toBeVisible();
  await expect(page.locator("#moves")).toHaveText("1");
  await page.keyboard.press("1");
  await expect(page.locator("#moves")).toHaveText("2");
});

test("stairs lead to the next level", async ({ page }) => {
  await page.goto("#play?rows=1&columns=1&levels=3&seed=1");
  await button(page, "▼ Down").click();
  await expect(page.locator("#level")).toHaveText("Level 2 of 3");
  await page.keyboard.press(">");
  await expect(outcome(page)).toContainText("Solved in 2 moves");
});
