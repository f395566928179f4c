import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { describe, expect, it } from "vitest";
import { chromiumPath, ROOT } from "../support/needs.ts";
import { button, expectAccessible, paste, press, sees, useStudio } from "../support/studio.ts";

const example = (name) => readFileSync(join(ROOT, "examples", name), "utf8");

const opens = (page, kind) => page.waitForURL(new RegExp(`#/${kind}/[0-9a-f]{12}$`));

const goHome = (page) => page.getByRole("link", { name: "Cluewright" }).click();

describe.skipIf(!chromiumPath())("the home screen", () => {
  const studio = useStudio();

  it("loads at most 150 kB gzipped, and the editor and the solver only when they are needed", async () => {
    const page = await studio.open("licences.txt", { isCold: true });
    await sees(page, "CaDiCaL");
    const loaded = [];
    page.context().on("response", (response) => loaded.push(response));
    const names = () => loaded.map((response) => response.url()).join();
    await page.goto(studio.url(), { waitUntil: "networkidle" });
    await sees(page, "Five to start with");
    const bodies = await Promise.all(loaded.map((response) => response.body()));
    expect(bodies.reduce((sum, body) => sum + gzipSync(body).length, 0)).toBeLessThanOrEqual(150_000);
    const widths = await page.locator(".tile img").evaluateAll((all) => all.map(({ naturalWidth }) => naturalWidth));
    expect([widths.length > 10, widths.includes(0)]).toEqual([true, false]);
    expect(bodies.join()).not.toContain("cm-content");
    expect(names()).not.toMatch(/\/worker-|\.wasm|english/);

    await press(page, /^Queens/);
    await press(page, "Solve");
    await sees(page, "Solved.");
    expect(names()).toMatch(/\/worker-/);
    expect(names()).not.toMatch(/english/);
    expect(loaded.filter((response) => !response.ok() || !response.url().startsWith(studio.url()))).toEqual([]);
  });

  it("opens each kind of pasted text in its own place, and lists the work", async () => {
    const page = await studio.open();
    const files = {
      sudoku: "sudoku.txt",
      nonogram: "teapot.non",
      crossword: "crossword-british.txt",
      lock: "lock.txt",
      logic: "animals.txt",
      program: "queens.snt",
    };
    for (const [kind, file] of Object.entries(files)) {
      await goHome(page);
      await page.getByLabel("Paste a puzzle").fill(example(file));
      await press(page, "Open");
      await opens(page, kind);
    }
    await goHome(page);
    await press(page, "Delete Nine animals");
    const saved = page.getByRole("region", { name: "Your work" }).getByRole("link");
    await button(page, "Delete Nine animals").waitFor({ state: "detached" });
    expect(await saved.count()).toBe(5);
    await expectAccessible(page);
    await press(page, "Undo");
    await button(page, "Delete Nine animals").waitFor();
    expect(await saved.count()).toBe(6);
  });

  it("shows work again as soon as its deletion is undone, wherever the user has been since", async () => {
    const page = await studio.open();
    await press(page, /Can you crack the code/);
    await sees(page, "Read as:");
    await page.goBack();
    await press(page, /^Delete Can you crack/);
    await page.goForward();
    await sees(page, "This work is not saved in this browser");
    await page.goBack();
    await press(page, "Undo");
    await button(page, /^Delete Can you crack/).waitFor();
  });

  it("opens a dropped file, and text pasted outside the box", async () => {
    const page = await studio.open();
    await sees(page, "Five to start with");
    await page.evaluate((text) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([text], "My queens.snt"));
      document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
    }, example("queens.snt"));
    await page.getByRole("heading", { name: "My queens" }).waitFor();

    await goHome(page);
    await page.getByLabel("Paste a puzzle").fill(example("lock.txt"));
    await page.keyboard.press("ControlOrMeta+a");
    await page.keyboard.press("ControlOrMeta+x");
    await button(page, "Open").focus();
    await page.keyboard.press("ControlOrMeta+v");
    await opens(page, "lock");
  });

  it("takes a word list to the crossword editor, and says what to do with an archive", async () => {
    const page = await studio.open();
    const choose = (name, text) =>
      page.getByLabel("Choose a file").setInputFiles({ name, mimeType: "", buffer: gzipSync(text) });
    await choose("puzzles.txt.gz", example("sudoku.txt"));
    await sees(page, /puzzles\.txt\.gz: .*archives cannot be read.*unpack it/i);
    await choose("mine.dict.gz", "abc;70\ndef;60\n");
    await opens(page, "crossword");
    await page.getByRole("radio", { name: "Word list" }).check();
    await sees(page, "mine.dict.gz: 2 words");
    expect(await page.getByRole("radio", { name: "Mine" }).isChecked()).toBe(true);
  });

  it("says where pasted text is wrong, and keeps it to be mended", async () => {
    const page = await studio.open();
    const text = "name: Ada, Bruno\npet: cat, dog\n\nAda keeps the cat.\nBruno frobnicates wildly.";
    await page.getByLabel("Paste a puzzle").fill(text);
    await press(page, "Open");
    expect(await page.getByRole("alert").innerText()).toContain("Line 5");
    expect(await page.getByLabel("Paste a puzzle").inputValue()).toBe(text);
    await paste(page, text.replace("frobnicates wildly", "keeps the dog"));
    await opens(page, "logic");
  });
});
