// What the tests share. Every test also fails on a console error, on a request that leaves the
// page's folder, and on a page wider than its window.

import { execFileSync } from "node:child_process";
import { readFile } from "node:fs/promises";
import { fileURLToPath } from "node:url";
import { test as base, expect, type Locator, type Page } from "@playwright/test";

export { expect };

export const test = base.extend({
  page: async ({ page, context, baseURL, viewport }, use) => {
    const faults: string[] = [];
    page.on("pageerror", (error) => faults.push(error.message));
    context.on("console", (message) => {
      if (message.type() === "error") faults.push(message.text());
    });
    context.on("request", (request) => {
      const url = request.url();
      if (!url.startsWith(`${baseURL}`) && !url.startsWith("blob:"))
        faults.push(`asked for ${url}`);
      if (request.method() !== "GET") faults.push(`sent something to ${url}`);
    });
    await use(page);
    expect(faults).toEqual([]);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(viewport?.width);
  },
});

/** The path of a file of the repository. */
export function inRepository(path: string): string {
  return fileURLToPath(new URL(`../../../${path}`, import.meta.url));
}

/** What gen-maze writes for some arguments, which are parted by spaces. */
export function genMaze(words: string): Buffer {
  return execFileSync(`${process.env.TOOLS}/gen-maze`, words.split(" "), {
    cwd: inRepository(""),
  });
}

/** The part that is shown. */
export function part(page: Page): Locator {
  return page.locator(".part:visible");
}

export function outcome(page: Page): Locator {
  return part(page).locator(".outcome");
}

export function button(page: Page, name: string): Locator {
  return page.getByRole("button", { name, exact: true });
}

export function textBox(page: Page, name: string): Locator {
  return page.getByRole("textbox", { name });
}

export async function download(page: Page, name: string): Promise<Buffer> {
  const [file] = await Promise.all([page.waitForEvent("download"), button(page, name).click()]);
  return readFile(await file.path());
}

/** Taps or clicks the picture, at shares of its width and height. */
export async function point(page: Page, across: number, down: number) {
  const face = part(page).locator(".face");
  await face.scrollIntoViewIfNeeded();
  const { width = 0, height = 0 } = (await face.boundingBox()) ?? {};
  const position = { x: across * width, y: down * height };
  await (test.info().project.use.hasTouch ? face.tap({ position }) : face.click({ position }));
}

/** The line of a text box that its band lies behind. */
export async function markedLine(box: Locator): Promise<number> {
  const band = box.locator("..").locator(".band");
  await expect(band).toBeVisible();
  const { y = 0, height = 0 } = (await band.boundingBox()) ?? {};
  const top = await box.evaluate(
    (text) =>
      text.getBoundingClientRect().top +
      parseFloat(getComputedStyle(text).paddingTop) -
      text.scrollTop,
  );
  return Math.round((y - top) / height) + 1;
}
