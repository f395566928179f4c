// An explanation as pictures: the board at each step, with what it looks at, supposes and learns.
import { chainHighlights, type Highlight, highlighted } from "../draw/highlight.ts";
import type { Scene } from "../draw/scene.ts";
import type { Kit } from "../kits/kit.ts";
import type { Fact } from "../model/model.ts";
import type { Step } from "../reason/step.ts";

/** Past this many cells in all the pictures together, a picture shows several steps. */
const MOST_CELLS = 40_000;
const MOST_PICTURES = 400;
const NUMBERED_PLACE = /\br\d+c\d+\b|\b(row|column) \d/i;

const numbered = ({ parts, ...scene }: Scene): Scene => ({
  ...scene,
  parts: parts.map((part) => (part.type === "board" && !part.names ? { ...part, isNumbered: true } : part)),
});

function linesOf(chain: readonly Step[] = [], prefix = ""): string[] {
  return chain.flatMap((link, at) => [
    `(${prefix}${at + 1}) ${link.text}`,
    ...linesOf(link.chain, `${prefix}${at + 1}.`),
  ]);
}

function sceneOf(
  kit: Kit,
  puzzle: unknown,
  before: readonly Fact[],
  steps: readonly Step[],
  firstNumber: number,
): Scene {
  const chain = (steps.length === 1 && steps[0].chain) || [];
  // A chain shows what would follow, so its conclusion waits for the next picture.
  const news =
    chain.length > 0
      ? { facts: chain.flatMap(({ learns }) => learns), tone: "supposed" as const }
      : { facts: steps.flatMap(({ learns }) => learns), tone: "learnt" as const };
  const drawn = kit.draw(puzzle, { entries: [{ facts: before, tone: "answer" }, news] });
  const focus: Highlight = { names: steps.flatMap((step) => step.focus), tone: "focus" };
  const { parts } = highlighted(drawn, chain.length > 0 ? chainHighlights(chain) : [focus]);
  const lines = steps.flatMap(({ text, chain }, at) => [
    steps.length > 1 ? `${firstNumber + at}. ${text}` : text,
    ...linesOf(chain),
  ]);
  return { parts: [...parts.filter(({ type }) => type !== "lines"), { type: "lines", lines }] };
}

export function walkthroughOf(kit: Kit, puzzle: unknown, steps: readonly Step[]): Scene[] {
  const bare = kit.draw(puzzle, {});
  const cells = bare.parts.reduce((sum, part) => sum + (part.type === "board" ? part.width * part.height : 0), 1);
  const together = Math.ceil(steps.length / Math.min(MOST_PICTURES, Math.ceil(MOST_CELLS / cells)));
  // What a step uses and none has learnt is the player's own.
  const learnt = new Set(steps.flatMap(({ learns }) => learns.map((fact) => JSON.stringify(fact))));
  const known = steps.flatMap(({ uses }) => uses.filter((fact) => !learnt.has(JSON.stringify(fact))));
  const scenes: Scene[] = [];
  for (let first = 0; first < steps.length; first += together) {
    const some = steps.slice(first, first + together);
    scenes.push(sceneOf(kit, puzzle, known, some, first + 1));
    for (const { learns } of some) known.push(...learns);
  }
  scenes.push(steps.length > 0 ? kit.draw(puzzle, { entries: [{ facts: known, tone: "answer" }] }) : bare);
  return steps.some(({ text }) => NUMBERED_PLACE.test(text)) ? scenes.map(numbered) : scenes;
}
