import { describe, expect, it } from "vitest";
import { chromiumPath } from "../support/needs.ts";
import { button, expectAccessible, paste, press, sees, useStudio } from "../support/studio.ts";

const PETS = `name: Ada, Bruno, Cleo
pet: cat, dog, parrot
drink: tea, milk, cocoa

Ada does not keep the dog.
Cleo keeps the cat.
The dog owner drinks milk.
Cleo does not drink tea.`;

const cited = (page) => page.locator(".cited").allInnerTexts();

async function tabTo(page, target) {
  await target.waitFor();
  for (let presses = 0; presses < 40; presses++) {
    await page.keyboard.press("Tab");
    if (await target.evaluate((element) => element === document.activeElement)) return;
  }
  throw new Error(`the Tab key never reaches ${target}`);
}

describe.skipIf(!chromiumPath())("locks and logic grids", () => {
  const studio = useStudio();

  it("reads a lock, says why a code is wrong, and steps to the right one", async () => {
    const page = await studio.open();
    await press(page, /Can you crack the code/);
    await sees(page, "Read as: 1 in the right place, 0 in the wrong place");
    await page.getByLabel("Try a code").fill("6...");
    await press(page, "Why not?");
    await sees(page, "Not 6..., because");
    expect(await cited(page)).toEqual([expect.stringContaining("6507")]);
    await press(page, "Explain");
    await page.getByRole("slider", { name: "Step" }).press("End");
    for (const square of ["1st, 3", "2nd, 8", "3rd, 4", "4th, 1"])
      await button(page, new RegExp(`^${square}: yes`)).waitFor();
    await expectAccessible(page);
  });

  it("finds a wrong mark, says why, and is finished by hints across a reload", async () => {
    const page = await studio.open();
    await paste(page, PETS);
    await sees(page, /Read as: (Cleo goes with cat|cat goes with Cleo)/);
    await press(page, "dog, Ada: open");
    await press(page, "dog, Ada: no");
    await press(page, "Check");
    await button(page, "dog, Ada: yes, wrong").press("?");
    await sees(page, "Not dog with Ada, because");
    expect(await cited(page)).toEqual([expect.stringContaining("Ada does not keep the dog.")]);
    await expectAccessible(page);
    await press(page, "Undo");
    await page.reload();
    await button(page, "dog, Ada: no").waitFor();

    const solved = page.getByText("Solved. Your marks give the whole answer.");
    for (let hints = 0; hints < 20 && !(await solved.isVisible()); hints++) {
      await press(page, "Hint");
      await button(page, "Mark it for me").or(solved).click();
    }
    await solved.waitFor();
    await button(page, "dog, Bruno: yes").waitFor();
  });

  it("keeps each step's squares in sight, on a grid that is taller than the window", async () => {
    const page = await studio.open();
    await press(page, /Gritty Kids/);
    await press(page, "Explain");
    for (let step = 1; step <= 6; step++) {
      await sees(page, `Step ${step} of`);
      await page.waitForFunction(() => {
        const square = document.querySelector(".ticks .learnt");
        const { x, bottom, width } = square.getBoundingClientRect();
        return square.contains(document.elementFromPoint(x + width / 2, bottom - 2));
      });
      await page.getByRole("slider", { name: "Step" }).press("ArrowRight");
    }
  });

  it("reads the text again as it is edited, and shows a clash", async () => {
    const page = await studio.open();
    await paste(page, PETS);
    await press(page, "Edit the text");
    await page.getByLabel("The puzzle's text").fill(`${PETS}\nAda frobnicates wildly.`);
    await sees(page, /^Line 9/);
    await page.getByLabel("The puzzle's text").fill(`${PETS}\nAda keeps the cat.`);
    await sees(page, /Read as: (Ada goes with cat|cat goes with Ada)/);
    await press(page, "Solve");
    await sees(page, "No solution.");
    expect((await cited(page)).join()).toContain("Ada keeps the cat.");
  });

  it("is played by keyboard alone, from the home screen to a new puzzle", async () => {
    const page = await studio.open();
    const { keyboard } = page;
    await tabTo(page, page.getByRole("link", { name: "Locks" }));
    await keyboard.press("Enter");
    await tabTo(page, button(page, "New"));
    await keyboard.press("Enter");
    await page.getByRole("dialog").waitFor();
    await keyboard.press("Escape");
    await page.getByRole("dialog").waitFor({ state: "detached" });
    await keyboard.press("Enter");
    await page.getByRole("dialog").waitFor();
    await keyboard.press("ArrowRight");
    await keyboard.press("Enter");
    await page.getByRole("heading", { name: "Medium lock" }).waitFor();
    await tabTo(page, button(page, "1st, 0: open"));
    for (const key of ["x", "ArrowDown", "ArrowRight", "o", "ControlOrMeta+z"]) await keyboard.press(key);
    await button(page, "1st, 0: no").waitFor();
    await button(page, "2nd, 1: open").waitFor();
    await keyboard.press("ControlOrMeta+y");
    await button(page, "2nd, 1: yes").waitFor();
  });
});
