// Drives the built studio in Chromium. Use inside `describe.skipIf(!chromiumPath())`: `const studio = useStudio()`.
import { readFileSync } from "node:fs";
import AxeBuilder from "@axe-core/playwright";
import { type Browser, chromium, type Page } from "playwright-core";
import { afterAll, beforeAll, expect, onTestFinished } from "vitest";
import { serveFolder } from "../../src/node/studio-server.ts";
import { builtPath } from "./built.ts";
import { chromiumPath } from "./needs.ts";

const PATIENCE_MS = 60_000;
const QUIET = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update"];

const launch = () => chromium.launch({ executablePath: chromiumPath(), args: QUIET });

/** One browser and one server for a test file. The studio is served under a sub-path, as a static host might. */
export function useStudio() {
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
  return {
    url: (fragment = "") => site.url + fragment,
    /**
     * A page with empty storage, closed when the test ends. An uncaught error in it fails the test.
     * `saved` is put in storage first; other options are Playwright's own, for a context.
     */
    async open(fragment = "#/", { saved = {}, ...options } = {}): Promise<Page> {
      const localStorage = Object.entries(saved).map(([name, value]) => ({ name, value }));
      const context = await browser.newContext({
        viewport: { width: 1280, height: 800 },
        serviceWorkers: "block",
        reducedMotion: "reduce",
        ...(localStorage.length > 0 && {
          storageState: { cookies: [], origins: [{ origin: new URL(site.url).origin, localStorage }] },
        }),
        ...options,
      });
      context.setDefaultTimeout(PATIENCE_MS);
      const errors = [];
      context.on("weberror", (error) => errors.push(error.error().message));
      onTestFinished(async () => {
        await context.close();
        expect(errors).toEqual([]);
      });
      const page = await context.newPage();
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
  for (const theme of ["light", "dark"] as const) {
    await page.emulateMedia({ colorScheme: theme });
    await page.locator(`html[data-theme=${theme}]`).waitFor();
    // The theme changes only colours, so the second pass need check nothing else.
    const axe = new AxeBuilder({ page }).setLegacyMode().options({ resultTypes: ["violations"] });
    const { violations } = await (theme === "dark" ? axe.withRules(["color-contrast"]) : axe).analyze();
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
