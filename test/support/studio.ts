// Drives the built studio in Chromium. Use inside `describe.skipIf(!chromiumPath())`: `const studio = useStudio()`.
import { readFileSync } from "node:fs";
import axe from "axe-core";
import { type Browser, chromium, type Page } from "playwright-core";
import { afterAll, beforeAll, expect, onTestFinished, vi } from "vitest";
import { serveFolder } from "../../src/node/studio-server.ts";
import { builtPath } from "./built.ts";
import { chromiumPath } from "./needs.ts";

/** Only a hang should reach these, however busy the machine is. */
const [STEP_MS, TEST_MS] = [Number(process.env.STUDIO_STEP_MS ?? 90_000), 360_000];
const DESKTOP = { width: 1280, height: 800 };
const QUIET = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update"];

const launch = () => chromium.launch({ executablePath: chromiumPath(), args: QUIET });

/** Runs in the page, so that each new puzzle and each fill is the same from run to run. */
function seedRandom() {
  let state = 1;
  Math.random = () => {
    state = (state * 48271) % 2147483647;
    return state / 2147483647;
  };
}

/**
 * One browser and one server for a test file. The studio is served under a sub-path, as a static host might.
 * With `keepsPage`, the app and its workers stay loaded from one test to the next.
 */
export function useStudio({ keepsPage = false } = {}) {
  vi.setConfig({ testTimeout: TEST_MS, hookTimeout: TEST_MS });
  let browser: Browser;
  let site: Awaited<ReturnType<typeof serveFolder>>;
  beforeAll(async () => {
    site = await serveFolder(builtPath("studio/"), 0, "/some/folder/");
    browser = await launch();
  });
  afterAll(async () => {
    await browser?.close();
    site?.server.close();
  });

  const errors = [];
  /** Left by a test that passed. A new context costs as much as a short test does. */
  let spare: Page | undefined;

  async function newPage(options) {
    const context = await browser.newContext({
      viewport: DESKTOP,
      serviceWorkers: "block",
      reducedMotion: "reduce",
      ...options,
    });
    context.setDefaultTimeout(STEP_MS);
    context.on("weberror", (error) => errors.push(error.error().message));
    await context.addInitScript(seedRandom);
    return context.newPage();
  }

  /** Leaves the app, and puts `saved` in place of all that it has stored. */
  async function reset(page: Page, saved) {
    await page.goto(`${site.url}icon.svg`);
    await page.evaluate(async (entries) => {
      localStorage.clear();
      Object.assign(localStorage, entries);
      for (const { name } of await indexedDB.databases()) indexedDB.deleteDatabase(name);
    }, saved);
  }

  return {
    url: (fragment = "") => site.url + fragment,
    /**
     * A page whose storage holds only `saved`. An uncaught error in it fails the test.
     * It is in a new context if `isCold` is set, or any of Playwright's own options for a context.
     */
    async open(fragment = "#/", { saved = {}, isCold = false, ...options } = {}): Promise<Page> {
      const isUsual = !isCold && Object.keys(options).length === 0;
      const page = (isUsual && spare) || (await newPage(options));
      if (page === spare) spare = undefined;
      onTestFinished(async ({ task }) => {
        if (isUsual && !spare && task.result.state === "pass") {
          if (!keepsPage) await reset(page, {});
          spare = page;
        } else await page.context().close();
        expect(errors.splice(0)).toEqual([]);
      });
      if (Object.keys(saved).length > 0) await reset(page, saved);
      await page.goto(site.url + fragment);
      return page;
    },
  };
}

export const button = (page: Page, name: string | RegExp) => page.getByRole("button", { name, exact: true });

export const press = (page: Page, name: string | RegExp) => button(page, name).click();

/** Waits until this text shows. */
export const sees = (page: Page, text: string | RegExp) => page.getByText(text).first().waitFor();

/** Pastes a puzzle into the home screen, and waits for its own screen. */
export async function paste(page: Page, text: string) {
  await page.getByRole("link", { name: "Cluewright" }).click();
  await page.getByLabel("Paste a puzzle").fill(text);
  await press(page, "Open");
  await button(page, "Share").waitFor();
}

/** Presses a button, and gives the file that it downloads. */
export async function downloaded(page: Page, name: string) {
  const [file] = await Promise.all([page.waitForEvent("download"), press(page, name)]);
  const bytes = readFileSync(await file.path());
  return { name: file.suggestedFilename(), bytes, text: bytes.toString() };
}

/** axe finds nothing serious or critical in either theme, and at 360 px nothing spills sideways. */
export async function expectAccessible(page: Page) {
  const size = page.viewportSize();
  if (!(await page.evaluate("'axe' in window"))) await page.evaluate(axe.source);
  for (const theme of ["light", "dark"] as const) {
    await page.emulateMedia({ colorScheme: theme });
    await page.locator(`html[data-theme=${theme}]`).waitFor();
    // The theme changes only colours, so the second pass need check nothing else.
    const options = { resultTypes: ["violations"], ...(theme === "dark" && { runOnly: ["color-contrast"] }) };
    const violations = await page.evaluate<axe.Result[]>(
      `axe.run(${JSON.stringify(options)}).then(({ violations }) => violations)`,
    );
    const faults = violations
      .filter(({ impact }) => impact === "serious" || impact === "critical")
      .flatMap(({ id, nodes }) => nodes.map(({ html, failureSummary }) => `${theme} ${id}: ${html} ${failureSummary}`));
    expect(faults).toEqual([]);
  }
  await page.emulateMedia({ colorScheme: "light" });
  await page.setViewportSize({ width: 360, height: 740 });
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(360);
  await page.setViewportSize(size);
}
