import type { PuzzleError } from "../../base/errors.ts";
import type { Source } from "../../base/intake.ts";
import type { Engine } from "../../search/engine.ts";
import type { Context, Kit, Remarks } from "../kit.ts";
import { draw } from "./draw.ts";
import { phrasesOf } from "./english.ts";
import { inPrint } from "./in-print.ts";
import { readJson } from "./json.ts";
import { logicModel } from "./model.ts";
import type { LogicPuzzle, LogicSolution } from "./puzzle.ts";
import { readText } from "./reader/text.ts";
import { factsInData, factsInText, solutionOf, solutionText, verify } from "./solutions.ts";
import { FORMATS, writeLogic } from "./write.ts";

const EXAMPLE = `Three houses stand in a row, numbered from the left.

name: Ada, Ben, Cleo
colour: red, green, blue
pet: cat, dog, parrot

1. Ada lives in the red house.
2. The green house is directly left of the blue house.
3. The dog owner lives next to Ada.
4. Ben keeps neither the dog nor the parrot.
5. Ben lives somewhere to the right of the parrot owner.

Who keeps the dog?
`;

/** The solver is loaded only if some clue has several readings, or the story may hold a rule. */
function read(source: Source, context: Context) {
  const puzzles = Array.from(/^\s*(?:\{|\[\s*\{)/.test(source.text) ? readJson(source) : readText(source));
  const isDoubtful = (puzzle: LogicPuzzle | PuzzleError): puzzle is LogicPuzzle =>
    "clues" in puzzle && (puzzle.suspects !== undefined || puzzle.clues.some(({ doubt }) => doubt));
  if (!puzzles.some(isDoubtful)) return puzzles;
  return context.engine().then(async (engine) => {
    const { settled } = await import("./readings.ts");
    return puzzles.map((puzzle) => (isDoubtful(puzzle) ? settled(puzzle, engine) : puzzle));
  });
}

/** The answers to the closing questions, where they are forced. Several come as a list, with null for any that is not. */
async function answersTo(puzzle: LogicPuzzle, solution: LogicSolution, engine: Engine | undefined): Promise<Remarks> {
  const { forcedAnswer } = await import("./answers.ts");
  const answers = puzzle.questions.map((question) => forcedAnswer(puzzle, question, solution, engine) ?? null);
  const notes = puzzle.questions.flatMap(({ text, asks }, index) => {
    if (answers[index] !== null) return [];
    return [
      asks
        ? `The clues do not settle "${text}"`
        : `The question "${text}" was not understood, so it has no answer here.`,
    ];
  });
  const answer = answers.length === 1 ? answers[0] : answers;
  return { ...(notes.length < answers.length && { answer }), ...(notes.length > 0 && { notes }) };
}

export const logicKit: Kit<LogicPuzzle, LogicSolution> = {
  kind: "logic",
  inPrint,
  codec: {
    example: EXAMPLE,
    formats: FORMATS,
    read,
    write: writeLogic,
    title: ({ title }) => title,
  },
  model: logicModel,
  answers: {
    solutionOf,
    factsOf: (puzzle, answer) =>
      "data" in answer ? factsInData(puzzle, answer.data) : factsInText(puzzle, answer.source),
    text: solutionText,
  },
  verify,
  draw,
  tutor: {
    course: async (puzzle, known) => (await import("./teach.ts")).logicCourse(puzzle, known),
    wordFact: (puzzle, fact) => phrasesOf(puzzle, [fact])[0] ?? fact.name,
  },
  generate: async (random, context) => (await import("./generate.ts")).generateLogic(random, context),
  async remark(puzzle, verb, [solution], context, { result }) {
    if (verb === "convert") return {};
    context.remark({ notes: puzzle.remarks });
    if (verb === "solve" || (verb === "check" && result.status !== "unique"))
      context.remark((await import("./readings.ts")).otherReading(puzzle, await context.engine()));
    const reading = puzzle.clues.map((clue) => `clue ${clue.number}: ${clue.reading}`);
    if (!solution || puzzle.questions.length === 0) return { reading };
    const engine = result.status === "unique" ? undefined : await context.engine();
    return { reading, ...(await answersTo(puzzle, solution, engine)) };
  },
};
