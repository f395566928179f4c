import type { BoardPuzzle, BoardSolution } from "../../board/puzzle.ts";
import { genreScene } from "../../draw/genre/scene.ts";
import type { Kit, Remarks } from "../kit.ts";
import { builtInChoice } from "./choice.ts";
import { inPrint } from "./in-print.ts";
import type { PencilOptions } from "./options.ts";
import { exampleOf, readLink, readPuzzles } from "./read.ts";
import { genreOf, modelOf } from "./rules.ts";
import { factsInSolution, solutionOf } from "./solution.ts";
import { factsInText, solutionToText } from "./text/answer.ts";
import { FORMATS, writePuzzle } from "./write.ts";

const remarkOn = ({ genre, unread }: BoardPuzzle): Remarks => ({ genre, ...(unread !== undefined && { unread }) });

export const pencilKit: Kit<BoardPuzzle, BoardSolution, PencilOptions> = {
  kind: "pencil",
  inPrint,
  codec: {
    example: exampleOf({ genre: "slitherlink" }),
    exampleNamed: (name) => exampleOf(builtInChoice(name), name),
    formats: FORMATS,
    read: readPuzzles,
    readLink,
    write: writePuzzle,
    title: (puzzle) => puzzle.title,
  },
  model(puzzle, context, withHints) {
    // A result that runs out of time has its genre too.
    context.remark(remarkOn(puzzle));
    return modelOf(puzzle, context, { withHints });
  },
  answers: {
    solutionOf,
    factsOf: (puzzle, answer) =>
      "source" in answer ? factsInText(puzzle, answer.source) : factsInSolution(puzzle, answer.data),
    text: solutionToText,
  },
  generate: async (random, context) => (await import("./generate.ts")).generatePencil(random, context),
  generateLike: async (puzzle, random, context) =>
    (await import("./generate.ts")).generatePencil(random, context, puzzle),
  remark: remarkOn,
  draw: (puzzle, view) => genreScene(genreOf(puzzle), puzzle, view),
};
