import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { deflateSync } from "node:zlib";
import { describe, expect, it } from "vitest";
import { chromiumPath } from "../support/needs.ts";
import { button, downloaded, expectAccessible, paste, press, sees, useStudio } from "../support/studio.ts";

// What version 1 wrote must always open. Never change these files.
const fixturePath = (name) => fileURLToPath(new URL(`version-1/${name}`, import.meta.url));
const fixture = (name) => readFileSync(fixturePath(name), "utf8").trim();

const idOf = (number) => String(number).padStart(12, "0");
const stored = (...works) => Object.fromEntries(works.map((work, at) => [`cluewright.work.${idOf(at)}`, work]));
const storageOf = (page) => page.evaluate(() => ({ ...localStorage }));
const linkTo = (draft) => `#/open/1/${deflateSync(JSON.stringify(draft)).toString("base64url")}`;

describe.skipIf(!chromiumPath())("saved and shared work", () => {
  const studio = useStudio();

  it("opens the saves and the link of version 1", async () => {
    const saved = stored(fixture("lock.cluewright"), fixture("logic.cluewright"));
    const page = await studio.open(`#/lock/${idOf(0)}`, { saved });
    await button(page, "1st, 0: yes").waitFor();
    await button(page, "2nd, 7: no").waitFor();
    expect(await page.getByLabel("Digits may repeat").isChecked()).toBe(false);
    await page.goto(studio.url(`#/logic/${idOf(1)}`));
    await button(page, "cat, Cleo: yes").waitFor();

    await page.goto(studio.url(fixture("link.txt")));
    await page.getByRole("heading", { name: "A product" }).waitFor();
    await press(page, "Solve");
    await sees(page, "b = 6");
    await page.goto(studio.url("#/"));
    await page.getByLabel("Choose a file").setInputFiles(fixturePath("program.cluewright"));
    expect(await page.getByLabel("product", { exact: true }).inputValue()).toBe("42");
  });

  it("keeps a program's inputs in a link, but not a raised limit", async () => {
    const options = { param: { n: "4" }, ignoreObjective: true };
    const text = "param n = 1;\nint<1..9> a;\ninvariant a == n;\nexpose a;";
    const page = await studio.open(
      linkTo({ kind: "program", title: "N", text, options: { ...options, maxOperations: 1e15 } }),
    );
    await sees(page, "a = 4");
    const [work] = Object.values(await storageOf(page)).filter((value) => value.includes("param n"));
    expect(JSON.parse(work).options).toEqual(options);
  });

  it("opens the word list that version 1 stored", async () => {
    const page = await studio.open("licences.txt");
    await page.evaluate(async () => {
      const data = new TextEncoder().encode("abc\ndef\nghi\nadg\nbeh\ncfi\n");
      const opening = indexedDB.open("cluewright.words", 1);
      opening.onupgradeneeded = () =>
        opening.result.createObjectStore("lists").put({ version: 1, name: "old.dict", data, count: 6 }, "own");
      await new Promise((opened) => opening.addEventListener("success", opened));
      opening.result.close();
    });
    await page.goto(studio.url(linkTo({ kind: "crossword", title: "Small", text: "AB.\n...\n..." })));
    await page.getByRole("radio", { name: "Word list" }).check();
    await sees(page, "old.dict: 6 words");
    await page.getByRole("radio", { name: "Mine" }).check();
    await press(page, "Fill the grid");
    await sees(page, "Filled.");
  });

  it("carries a puzzle to another browser in a link, and its progress in a file", async () => {
    const page = await studio.open(`#/lock/${idOf(0)}`, { saved: stored(fixture("lock.cluewright")) });
    await press(page, "Share");
    const link = await page.getByLabel("Link", { exact: true }).inputValue();
    await expectAccessible(page);
    await press(page, "Close");
    await press(page, "Download");
    const { name, bytes: buffer } = await downloaded(page, "With my progress");

    const other = await studio.open(`${new URL(link).hash}).`);
    await other.getByRole("heading", { name: "Bicycle lock" }).waitFor();
    await button(other, "1st, 0: open").waitFor();
    await other.goto(studio.url("#/"));
    await other.getByLabel("Choose a file").setInputFiles({ name, buffer, mimeType: "" });
    await button(other, "1st, 0: yes").waitFor();
  });

  it("reports damaged links and saves, and changes nothing that is stored", async () => {
    const lock = JSON.parse(fixture("lock.cluewright"));
    const [cut, badMarks] = [fixture("lock.cluewright").slice(0, 90), JSON.stringify({ ...lock, state: { marks: 7 } })];
    const saved = stored(cut, badMarks, JSON.stringify({ ...lock, version: 99 }), "null", fixture("logic.cluewright"));
    const page = await studio.open("#/", { saved });
    await sees(page, "A piece of saved work is damaged.");
    const link = fixture("link.txt");
    const troubles = [
      [link.slice(0, -9), "This link is damaged."],
      [link.replace("/1/", "/2/"), "made by a newer version"],
      [`${link.slice(0, 40)}${link[40] === "A" ? "B" : "A"}${link.slice(41)}`, "This link is damaged."],
      [linkTo({ ...lock, text: " ".repeat(9 << 20) }), "at most 8 MB"],
      [linkTo({ kind: "lock", title: {}, text: 3 }), "This link is damaged."],
      [`#/lock/${idOf(0)}`, "This saved work is damaged."],
      [`#/lock/${idOf(2)}`, "was saved by a newer version"],
      [`#/lock/${idOf(9)}`, "not saved in this browser"],
      [`#/lock/${idOf(1)}`, "This saved work is damaged."],
    ];
    for (const [fragment, message] of troubles) {
      await page.goto(studio.url(fragment));
      await sees(page, message);
    }
    await expectAccessible(page);
    expect(await storageOf(page)).toEqual(saved);
    await press(page, "Start the puzzle again");
    await press(page, "1st, 0: open");
    expect(await storageOf(page)).toMatchObject(saved);
  });

  it("makes room in full storage by forgetting old moves, and then says so and goes on working", async () => {
    const older = JSON.parse(fixture("logic.cluewright"));
    const moves = { past: Array(200).fill({ from: 1, to: 2 }), future: [] };
    const saved = stored(fixture("lock.cluewright"), JSON.stringify({ ...older, moves }));
    const page = await studio.open(`#/lock/${idOf(0)}`, { saved });
    const fillStorage = () =>
      page.evaluate(() => {
        for (let size = 1 << 23; size >= 1; size >>= 1) {
          try {
            localStorage.setItem(`filler ${localStorage.length}`, "x".repeat(size));
          } catch {}
        }
      });
    const workAt = (number) => page.evaluate((key) => JSON.parse(localStorage[key]), `cluewright.work.${idOf(number)}`);
    await fillStorage();
    await press(page, "3rd, 6: open");
    expect((await workAt(0)).state.marks["code[2]|6"]).toBe(false);
    expect(await workAt(1)).toEqual({ options: {}, ...older });

    await fillStorage();
    await press(page, "3rd, 5: open");
    await sees(page, "This work cannot be saved");
    await press(page, "Download");
    expect(JSON.parse((await downloaded(page, "With my progress")).text).state.marks["code[2]|5"]).toBe(false);
  });

  it("shows markup in a title, clue or label as text, in the page and in SVG", async () => {
    const markup = "<img src=x onerror=alert(1)>";
    const text = "name: <b>Ada</b>, Bruno\npet: cat, dog\n\n<b>Ada</b> keeps the cat.";
    const page = await studio.open(linkTo({ kind: "logic", title: markup, text }));
    await page.getByRole("heading", { name: markup }).waitFor();
    await page.getByRole("columnheader", { name: "<b>Ada</b>" }).waitFor();
    for (const name of ["Hint", "Tell me more", "Tell me more"]) await press(page, name);
    await sees(page, /Clue 1\b.*<b>Ada<\/b>/);
    await press(page, "Download");
    const svg = (await downloaded(page, "Puzzle (SVG)")).text;
    const parsed = await page.evaluate((source) => {
      const root = new DOMParser().parseFromString(source, "image/svg+xml");
      return { words: root.documentElement.textContent, strays: root.querySelectorAll("img, b, parsererror").length };
    }, svg);
    expect(parsed.strays).toBe(0);
    expect(parsed.words).toContain(markup);
    expect(parsed.words).toContain("<b>Ada</b> keeps the cat.");
    expect(await page.locator("main :is(img, b)").count()).toBe(0);

    await press(page, "Close");
    await paste(page, `int<1..2> a;\ninvariant "${markup}": a > 2;\nexpose a;`);
    await press(page, "Check");
    expect(await page.getByRole("alert").getByRole("listitem").innerText()).toContain(markup);
    expect(await page.locator("main img[onerror]").count()).toBe(0);
  });

  it("downloads files and pictures, and prints the puzzle alone, in dark ink", async () => {
    const saved = stored(fixture("logic.cluewright"));
    const page = await studio.open(`#/logic/${idOf(0)}`, { saved, colorScheme: "dark" });
    await press(page, "Download");
    expect(await downloaded(page, ".txt")).toMatchObject({
      name: "three-pets.txt",
      text: expect.stringContaining("Cleo keeps the cat"),
    });
    expect((await downloaded(page, "Solution (PNG)")).bytes.toString("latin1", 1, 4)).toBe("PNG");
    await expectAccessible(page);
    await page.emulateMedia({ colorScheme: "dark" });
    await press(page, "Close");
    await page.evaluate(() => {
      window.print = () => console.log("printing");
    });
    await Promise.all([page.waitForEvent("console", (line) => line.text() === "printing"), press(page, "Print")]);
    await page.emulateMedia({ media: "print" });
    const paper = await page.locator(".print-sheet > svg").textContent();
    for (const words of ["Three pets", "tick grid", "Cleo keeps the cat"])
      expect(paper.replace(/\s+/g, " ")).toContain(words);
    expect(await page.locator('.print-sheet text[transform^="rotate"]').allTextContents()).toContain("cat");
    expect(await page.getByRole("button", { name: "Download" }).isVisible()).toBe(false);
  });
});
