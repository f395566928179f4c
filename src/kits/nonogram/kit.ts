import { rowsOfOutputs } from "../../board/layer.ts";
import { cellNames } from "../../board/place.ts";
import type { Fact } from "../../model/model.ts";
import type { Context, Kit } from "../kit.ts";
import { withUnreadOf } from "../losses.ts";
import { draw } from "./draw.ts";
import { apply, claimOf, factsAt, savedFacts } from "./facts.ts";
import { factsOf } from "./formats/answer.ts";
import { readNonograms } from "./formats/read.ts";
import { FORMATS, writeNonogram } from "./formats/write.ts";
import { inPrint } from "./in-print.ts";
import type { NonogramOptions } from "./options.ts";
import { type Nonogram, type NonogramSolution, rowsOf } from "./puzzle.ts";
import { remark } from "./remarks.ts";
import { Board } from "./solver/board.ts";
import { forcedBoard } from "./solver/forced.ts";
import { findPictures } from "./solver/search.ts";
import { verify } from "./verify.ts";

const EXAMPLE = `title "Teapot"
width 10
height 7

rows
2
4
1,7
1,6,1
8,1
8
4

columns
3
2
4
6
7
7
6
4
1,1
2
`;

/** The facts that no solution has. Undefined if each is possible alone but not all together. */
async function falseAmong(puzzle: Nonogram, facts: readonly Fact[], context: Context): Promise<Fact[] | undefined> {
  const claims = facts.map((fact) => claimOf(puzzle, fact));
  const entered = new Board(puzzle, context.budget);
  for (const claim of claims) apply(entered, claim);
  const givens = claims.map(({ cell }) => ({ cell, colours: entered.coloursOf(cell) }));
  let possible = false;
  await findPictures({ ...puzzle, givens: [...puzzle.givens, ...givens] }, 1, () => (possible = true), context);
  if (possible) return [];
  const forced = await forcedBoard(puzzle, context);
  const wrong = facts.filter((_, index) => {
    const { cell, value: colour, holds } = claims[index];
    return holds ? !forced?.allows(cell, colour) : forced?.colourOf(cell) === colour;
  });
  return wrong.length > 0 ? wrong : undefined;
}

export const nonogramKit: Kit<Nonogram, NonogramSolution, NonogramOptions> = {
  kind: "nonogram",
  inPrint,
  codec: {
    example: EXAMPLE,
    formats: FORMATS,
    formatsWithSolution: ["non", "xml"],
    separators: { non: "====", puzzlink: "" },
    readLink: async (link) => withUnreadOf(link, (await import("./formats/links.ts")).readNonogramLink(link)),
    read: readNonograms,
    write: writeNonogram,
    title: (puzzle) => puzzle.credits.title,
    knownIn: savedFacts,
  },
  model: async (puzzle) => (await import("./model.ts")).modelOf(puzzle),
  answers: {
    solutionOf: rowsOfOutputs,
    factsOf,
    text: (_, solution) => solution.join("\n"),
  },
  verify,
  remark,
  draw,
  search: {
    find: (puzzle, wanted, found, context) =>
      findPictures(puzzle, wanted, (build) => found(rowsOf(puzzle, build())), context),
    count(puzzle, limit, counted, context) {
      let total = 0;
      return findPictures(puzzle, limit, () => counted(++total), context);
    },
    conflict: async (puzzle, context) => (await import("./conflict.ts")).conflictOf(puzzle, context),
    async forced(puzzle, context) {
      const board = await forcedBoard(puzzle, context);
      return (
        board && Array.from({ length: puzzle.width * puzzle.height }, (_, cell) => factsAt(puzzle, board, cell)).flat()
      );
    },
    falseAmong,
  },
  tutor: {
    names: cellNames,
    path: async (...args) => (await import("./hints/explain.ts")).nonogramPath(...args),
  },
  generate: async (...args) => (await import("./design/generate.ts")).generate(...args),
};
