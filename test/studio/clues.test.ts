import { describe, expect, it } from "vitest";
import { reworded } from "../../studio/clues/rewording.tsx";
import { choose, isInView, linkTo, visit } from "../support/games.ts";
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

it("finds a clue's words as they were typed, to reword them", () => {
  const source = "1. Ada’s  cat is\n   shorter!\n2. Ada's cat is shorter.\n3. Madam.";
  expect(reworded(source, "Ada's cat is shorter!", "$& New.")).toBe("1. $& New.\n2. Ada's cat is shorter.\n3. Madam.");
  expect(reworded(source, "Ada's cat is shorter.", "New.", 3)).toBe(
    "1. Ada’s  cat is\n   shorter!\n2. New.\n3. Madam.",
  );
  expect(reworded(source, "Adam.", "New.")).toBeUndefined();
});

describe.skipIf(!chromiumPath())("locks and logic grids", () => {
  const studio = useStudio();

  it("reads a lock, says why a code is wrong, and steps to the right one", async () => {
    const page = await studio.open();
    await press(page, /Can you crack the code/);
    await sees(page, "Read as: 1 in the right place, 0 in the wrong place");
    await page.getByLabel("Try a code").fill("6...");
    await press(page, "Try it");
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
    await press(page, "Show mistakes");
    await sees(page, "1 mistake: the tick for dog and Ada.");
    await button(page, "dog, Ada: yes, wrong").press("?");
    await sees(page, "Not dog with Ada, because");
    expect(await cited(page)).toEqual([expect.stringContaining("Ada does not keep the dog.")]);
    await expectAccessible(page);
    await press(page, "Undo");
    await page.reload();
    await button(page, "dog, Ada: no").waitFor();

    await page.keyboard.press("x");
    await button(page, "cat, Ada: no").waitFor();

    await press(page, "Hint");
    await sees(page, /^Look at the rows? for /);
    expect([await cited(page), await page.locator(".ticks .learnt").count()]).toEqual([[], 0]);
    await press(page, "Tell me more");
    await page.locator(".cited").first().waitFor();
    await press(page, "Tell me more");
    await press(page, "Apply");
    await choose(page, "Whole step");
    await button(page, /^tea, Ada/).focus();
    await press(page, "About tea");
    await press(page, "Apply");
    const solved = page.getByText("Solved.");
    for (let hints = 0; hints < 20 && !(await solved.isVisible()); hints++) {
      await button(page, "Hint").or(solved).dispatchEvent("click");
      await button(page, "Apply").or(solved).click();
    }
    await solved.waitFor();
    await button(page, "dog, Bruno: yes").waitFor();
  });

  it("calls the right code cracked, and keeps marks and the repeats box true to the text", async () => {
    const page = await studio.open();
    await press(page, /Can you crack the code/);
    await page.getByLabel("Try a code").fill("3841");
    await press(page, "Try it");
    await sees(page, "Cracked.");
    await press(page, "Edit the text");
    const [field, box] = [page.getByLabel("The puzzle's text"), page.getByLabel("Digits may repeat")];
    const first = await field.inputValue();
    await box.click();
    await expect.poll(() => field.inputValue(), { timeout: 60_000 }).toBe(`${first.trimEnd()}\n\nNo digit repeats.\n`);
    await page.getByRole("checkbox", { name: "Digits may repeat", checked: false }).waitFor();
    await button(page, "1st, 3: yes").waitFor();

    await field.fill("1234: nothing is correct\n5678: two digits are correct and in the right place");
    await sees(page, "Your marks were made for other clues");
    expect([await page.locator(".ticks [data-state=yes]").count(), await box.isChecked()]).toEqual([0, true]);
    await page.getByLabel("Try a code").fill("5600");
    await press(page, "Try it");
    await sees(page, "5600 fits every clue, but so does another code.");
    await field.fill(first);
    await field.fill("");
    await page.reload();
    await press(page, "Undo");
    await sees(page, "Cracked.");
  });

  it("rewords a refused clue, and takes another reading, each by one tap", async () => {
    const page = await studio.open();
    await paste(page, "682: one digit is correct and in the right place\n614: 2 correct, 1 misplaced");
    await button(page, /^Write line 2 as: /)
      .first()
      .click();
    await sees(page, "Read as: 1 in the right place, 1 in the wrong place");

    const houses = "Three houses in a row.\nname: Ada, Ben, Cleo\n";
    await paste(page, `${houses}1. Ada is left of Ben.\n2. Cleo is not in the third house.`);
    await press(page, "Read it that way");
    await sees(page, "Ada is directly to the left of Ben.");
    await press(page, "Undo");
    await sees(page, "As it is read, this has several solutions.");

    await visit(
      page,
      linkTo("logic", `${houses}length: 10 ft, 20 ft, 30 ft\nheight: 4 ft, 5 ft, 6 ft\nAda is shorter than Ben.`),
    );
    await expectAccessible(page);
    await press(page, /^Write line 5 as: .*height/);
    await sees(page, "Read as: the height of Ada is lower than that of Ben");
  });

  it("keeps each step's squares and the headings in sight, on a grid that is larger than a phone", async () => {
    const page = await studio.open("#/", { viewport: { width: 360, height: 640 } });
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
    await press(page, "Explain");
    const window = page.locator(".ticks-window");
    await window.evaluate((box) => {
      box.scrollIntoView();
      box.scrollTo(9999, 9999);
    });
    expect(await isInView(page.locator(".ticks [scope=col]").last())).toBe(true);
    expect(await isInView(page.locator(".ticks [scope=row]").last())).toBe(true);
  });

  it("reads the text again as it is edited, and shows a clash", async () => {
    const page = await studio.open();
    await paste(page, PETS);
    await press(page, "Edit the text");
    await page.getByLabel("The puzzle's text").fill(`${PETS}\nAda frobnicates wildly.`);
    await sees(page, /^Line 9/);
    await page.getByLabel("The puzzle's text").fill(`${PETS}\nAda keeps the cat.`);
    await sees(page, /Read as: (Ada goes with cat|cat goes with Ada)/);
    await press(page, "Show the solution");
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
