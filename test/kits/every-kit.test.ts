import { describe, expect, test } from "vitest";
import { createContext } from "../../src/api/context.ts";
import { answer } from "../../src/api/verbs/answer.ts";
import { generateOne } from "../../src/api/verbs/generate.ts";
import { Task } from "../../src/api/verbs/task.ts";
import { PuzzleError } from "../../src/base/errors.ts";
import { intake } from "../../src/base/intake.ts";
import { Random } from "../../src/base/random.ts";
import { sceneToSvg } from "../../src/draw/svg.ts";
import { sceneToText } from "../../src/draw/terminal.ts";
import { CARDS, identify } from "../../src/kits/registry.ts";
import { LEVELS } from "../../src/reason/step.ts";

async function readOne(kit, data, name) {
  const [puzzle] = await kit.codec.read(intake({ name, data }), createContext({}));
  if (puzzle instanceof PuzzleError) throw puzzle;
  return puzzle;
}

const kits = await Promise.all(CARDS.map((card) => card.load()));

describe.each(kits.map((kit) => [kit.kind, kit]))("the %s kit", async (kind, kit) => {
  const puzzle = await readOne(kit, kit.codec.example);
  const ask = (verb, options = {}, request = {}) => answer(verb, kit, puzzle, createContext(options), request);
  const [solution] = (await ask("solve")).solutions;
  const facts = (await new Task(kit, puzzle, createContext({})).factsOf(solution)).filter((fact) => "is" in fact);
  const opposite = ({ name, is }) => ({ name, not: is });

  test("recognises its example", () => {
    expect(identify(intake(kit.codec.example), {}).kind).toBe(kind);
  });

  test("solves, checks and counts", async () => {
    expect(await ask("solve", { all: true })).toMatchObject({
      kind,
      status: "solved",
      solutions: [solution],
      complete: true,
    });
    expect(await ask("check")).toMatchObject({ status: "unique", solutions: [solution] });
    expect(await ask("count")).toMatchObject({ status: "exact", count: 1 });
  });

  test("agrees with its own model", async () => {
    const general = { ...kit, search: undefined, count: undefined };
    expect((await answer("check", general, puzzle, createContext({}))).solutions).toEqual([solution]);
  });

  test("finds the whole solution forced", async () => {
    const result = await ask("forced");
    expect(result.status).toBe("solved");
    expect(facts).toEqual(expect.arrayContaining(result.facts.filter((fact) => "is" in fact)));
    expect(result.facts.length).toBeGreaterThan(0);
  });

  test("explains, gives a hint and names a mistake", async () => {
    const { status, steps } = await ask("explain");
    expect(status).toBe("solved");
    for (const step of steps) expect(step.text).toMatch(/\w.*[.)]$/);
    const learnt = steps.flatMap((step) => step.learns);
    expect(await ask("whyNot", {}, { answer: learnt })).toMatchObject({ status: "possible" });
    expect((await ask("explain", { steps: 1 })).steps).toEqual([steps[0]]);
    const wrong = opposite(learnt.findLast((fact) => "is" in fact));
    expect(await ask("explain", { known: [wrong] })).toMatchObject({ status: "mistake", wrong: [wrong] });
    const resumed = await ask("explain", { known: steps[0].learns });
    expect(resumed.status).toBe("solved");
    for (const fact of steps[0].learns) expect(resumed.steps.flatMap((step) => step.learns)).not.toContainEqual(fact);
  });

  test("explains one place by the steps that lead to it, and no others", async () => {
    const { steps } = await ask("explain");
    for (const step of steps) expect(step.focus.length).toBeGreaterThan(0);
    const about = steps[steps.length >> 1].learns[0].name;
    const { steps: some } = await ask("explain", { about });
    expect(steps).toEqual(expect.arrayContaining(some));
    expect(some.findIndex(({ learns }) => learns.some(({ name }) => name === about))).toBe(some.length - 1);
    for (const [index, { learns }] of some.slice(0, -1).entries()) {
      const used = some.slice(index + 1).flatMap(({ uses }) => uses.map(({ name }) => name));
      expect(learns.some(({ name }) => used.includes(name))).toBe(true);
    }
    await expect(ask("explain", { about: "r99c99" })).rejects.toThrow("not part of this puzzle's answer");
  });

  test("says why not", async () => {
    expect(await ask("whyNot", {}, { answer: JSON.stringify(solution) })).toMatchObject({ status: "possible" });
    const result = await ask("whyNot", {}, { answer: [opposite(facts.at(-1))] });
    expect(result.status).toBe("refuted");
    expect(result.conflict.length).toBeGreaterThan(0);
  });

  test("grades", async () => {
    const result = await ask("grade");
    expect(result).toMatchObject({ status: "unique", rating: expect.any(Number) });
    expect(LEVELS).toContain(result.level);
    expect(Object.keys(result.techniques).length).toBeGreaterThan(0);
  });

  test("converts to DIMACS and to its own text", async () => {
    expect((await ask("convert", { to: "dimacs" })).data).toMatch(/^c .*\np cnf \d+ \d+\n/s);
    const [to] = kit.codec.formats;
    const again = await readOne(kit, (await ask("convert", { to })).data, `puzzle.${to}`);
    expect((await answer("check", kit, again, createContext({}))).solutions).toEqual([solution]);
  });

  test("draws its answer", () => {
    const scene = kit.draw(puzzle, { solution });
    expect(sceneToText(scene, {})).not.toBe(sceneToText(kit.draw(puzzle, {}), {}));
    expect(sceneToSvg(scene)).toContain("</svg>");
  });

  test.runIf(kit.generate)("generates the same proper puzzle from the same seed", async () => {
    const options = kind === "pencil" ? { genre: puzzle.genre, size: 5 } : {};
    const made = await generateOne(kit, createContext(options), 3);
    expect(await generateOne(kit, createContext(options), 3)).toEqual(made);
    expect(identify(intake(made.puzzle), {}).kind).toBe(kind);
    const again = await readOne(kit, made.puzzle);
    // A generated crossword is a frame, which has many fills.
    await kit.model(again, createContext({}));
    if (kind === "crossword") return expect(kit.verify(again, made.solution)).toBe(true);
    const result = await answer("check", kit, again, createContext({}));
    expect(result).toMatchObject({ status: "unique", solutions: [made.solution] });
  });

  test("never reports an interruption as no solution", async () => {
    for (const verb of ["solve", "check", "count", "forced", "explain", "grade"]) {
      const { status } = await answer(verb, kit, puzzle, createContext({}, undefined, { interrupted: () => true }));
      expect(["interrupted", "solved", "unique", "exact"]).toContain(status);
    }
  });

  test("reads any damaged file to a puzzle or a clear error", async () => {
    const random = new Random(5);
    // The pencil kit's example is no Sudoku.
    for (const format of kit.codec.formats.filter((name) => name !== "fpuzzles")) {
      const { data } = await kit.codec.write(puzzle, format);
      const clean = typeof data === "string" ? new TextEncoder().encode(data) : data;
      for (let round = 0; round < 60; round++) {
        const bytes = [...clean];
        for (let edits = 1 + random.below(3); edits > 0; edits--) {
          const inserted = random.pick([[], [random.below(256)], [random.pick(clean)], [...Buffer.from("999999999")]]);
          bytes.splice(random.below(bytes.length), random.pick([0, 1, 1, 7, bytes.length]), ...inserted);
        }
        const outcome = await readOne(kit, Uint8Array.from(bytes), `damaged.${format}`).catch((error) => error);
        if (outcome instanceof Error) expect(outcome).toBeInstanceOf(PuzzleError);
      }
    }
  });
});
