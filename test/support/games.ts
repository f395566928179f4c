// What the tests of the studio's boards share.
import { readFileSync } from "node:fs";
import { deflateSync } from "node:zlib";
import type { Locator, Page } from "playwright-core";
import { press, sees } from "./studio.ts";

export const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };

export const linkTo = (kind: string, text: string, title = "A puzzle") =>
  `#/open/1/${deflateSync(JSON.stringify({ kind, title, text })).toString("base64url")}`;

/** Starts afresh in the same page, which is far quicker than a new one. */
export async function visit(page: Page, fragment: string, saved = {}) {
  await page.evaluate("location.hash = '#/nowhere'");
  await sees(page, "There is no such page");
  await page.evaluate(
    ([hash, entries]) => {
      localStorage.clear();
      Object.assign(localStorage, entries);
      location.hash = hash;
    },
    [fragment, saved] as const,
  );
}

/** Opens what version 1 saved, with `change` made to its state. */
export function visitVersion1(page: Page, name: string, change = {}) {
  const work = JSON.parse(readFileSync(new URL(`../studio/version-1/${name}.cluewright`, import.meta.url), "utf8"));
  const raw = JSON.stringify({ ...work, state: { ...work.state, ...change } });
  return visit(page, `#/${work.kind}/000000000000`, { "cluewright.work.000000000000": raw });
}

export const choose = (page: Page, name: string) => page.getByRole("radio", { name, exact: true }).check();

export async function keys(page: Page, ...names: string[]) {
  for (const name of names) await page.keyboard.press(name);
}

export async function sharedFragment(page: Page) {
  await press(page, "Share");
  const link = await page.getByLabel("Link", { exact: true }).inputValue();
  await press(page, "Close");
  return new URL(link).hash;
}

/** Presses Print, and gives the words on the paper. */
export async function printed(page: Page) {
  await page.evaluate("window.print = () => console.log('printing')");
  await Promise.all([page.waitForEvent("console", (line) => line.text() === "printing"), press(page, "Print")]);
  return (await page.locator(".print-sheet").textContent()).replaceAll("\n", "");
}

/** The point on the screen of the middle of a cell, counting from 1. Halves give its sides and corners. */
export async function pointsOn(page: Page) {
  await page.locator(".surface").scrollIntoViewIfNeeded();
  const [across, down, x, y] = await page.locator(".cell-space").evaluate((space: SVGGraphicsElement) => {
    const { a, d, e, f } = space.getScreenCTM();
    return [a, d, e, f];
  });
  return (row: number, column: number) => [x + (column - 0.5) * across, y + (row - 0.5) * down] as const;
}

/** Waits until a screen reader would say this of the cell at the cursor. */
export const hears = (page: Page, text: string) =>
  page.locator(".spoken", { hasText: text }).waitFor({ state: "attached" });

/** Selects a cell by its name, and waits until a screen reader would say `state` of it. */
export async function touch(page: Page, name: string, state?: string) {
  const [row, column] = name.match(/\d+/g).map(Number);
  await page.mouse.click(...(await pointsOn(page))(row, column));
  await hears(page, state ? `${name}, ${state}.` : `${name}, `);
}

/** The numbers on the board in reading order, with a dot for each cell that has none. */
export const written = (page: Page, size: number) =>
  page.locator(".cell-space").evaluate((space: SVGGraphicsElement, size) => {
    const cells = Array(size * size).fill(".");
    const side = space.transform.baseVal[0].matrix.a;
    for (const text of document.querySelectorAll(".surface > svg > g > g:not([transform]) > text")) {
      const [x, y] = ["x", "y"].map((axis) => Math.floor(Number(text.getAttribute(axis)) / side));
      if (Number.parseFloat(getComputedStyle(text).fontSize) > side * 0.45) cells[y * size + x] = text.textContent;
    }
    return cells.join("");
  }, size);

/** Whether all of it shows without scrolling. */
export const isInView = (locator: Locator) =>
  locator.evaluate((element) => {
    const { top, left, bottom, right } = element.getBoundingClientRect();
    return top >= 0 && left >= 0 && bottom <= innerHeight + 1 && right <= innerWidth + 1;
  });

type Point = readonly [number, number];

export async function drag(page: Page, from: Point, to: Point, button: "left" | "right" = "left") {
  await page.mouse.move(...from);
  await page.mouse.down({ button });
  await page.mouse.move(...to);
  await page.mouse.up({ button });
}

export async function swipe(page: Page, from: Point, to: Point) {
  const session = await page.context().newCDPSession(page);
  const touch = (type, ...points: Point[]) =>
    session.send("Input.dispatchTouchEvent", { type, touchPoints: points.map(([x, y]) => ({ x, y })) });
  await touch("touchStart", from);
  await touch("touchMove", to);
  await touch("touchEnd");
}

/** Asks for hints and applies them until the puzzle is solved, or `until` shows. Gives the words of each, in turn. */
export async function finishByHints(page: Page, until = ".cheer"): Promise<string[]> {
  await page.locator(".play .button.primary").waitFor();
  // Run in the page, since several hundred presses from outside would be slow.
  return page.evaluate(async (until) => {
    const texts = [];
    const textOf = (selector) => document.querySelector(selector)?.textContent;
    const hintButton = () => document.querySelector<HTMLElement>(".play .button.primary");
    const changed = () =>
      new Promise((resolve) => {
        const observer = new MutationObserver(() => resolve(observer.disconnect()));
        observer.observe(document.body, { subtree: true, childList: true, characterData: true });
      });
    while (hintButton() && !document.querySelector(until)) {
      const before = hintButton().textContent;
      if (before === "Apply") texts.push(textOf(".hint-text"));
      if (texts.length > 3 && texts.at(-1) === texts.at(-4)) throw new Error(`stuck at: ${texts.at(-1)}`);
      hintButton().click();
      await Promise.resolve();
      while (before === "Hint" && hintButton()?.textContent === before) {
        await changed();
        const trouble = textOf(".play .news:not(.outcome) .message, .play .message.bad");
        if (trouble) throw new Error(trouble);
      }
    }
    return texts;
  }, until);
}
