import type { Claim } from "../../src/board/layer.ts";
import { cellName } from "../../src/board/place.ts";
import type { Sudoku, SudokuStep } from "../../src/kits/sudoku/door.ts";
import { Mistakes } from "../hints/hints.tsx";
import { hrefOf } from "../shell/route.ts";
import { Message } from "../ui/message.tsx";
import { type Advice, argumentOf, techniqueOf, whereToLook } from "./advice.ts";
import { Legend } from "./pattern.tsx";
import type { Strength } from "./state.ts";

export const techniqueLink = (name?: string) => hrefOf(["sudoku", "techniques", ...(name ? [name] : [])]);

function StepText({ puzzle, step, strength }: { puzzle: Sudoku; step: SudokuStep; strength: Strength }) {
  const technique = techniqueOf(step.technique);
  const summary = technique?.summary ?? "No named technique helps here, so the rules must be combined directly.";
  return (
    <div class="hint-text stack tight">
      {strength !== "pattern" && <p>{whereToLook(puzzle, step)}</p>}
      {strength !== "where" && (
        <p>
          <strong>{technique ? <a href={techniqueLink(technique.name)}>{technique.title}</a> : "Deduction"}.</strong>{" "}
          {strength === "pattern" ? argumentOf(step) : summary}
        </p>
      )}
      {strength === "pattern" && <Legend pattern={step.pattern} />}
    </div>
  );
}

function faultOf(puzzle: Sudoku, { cell, value, holds }: Claim): string {
  const name = cellName(cell, puzzle.size);
  return holds ? `${name} is not ${puzzle.symbols[value - 1]}` : `${name} has lost a candidate that it needs`;
}

export function AdviceText(props: { puzzle: Sudoku; advice: Advice; onMend(wrong: Claim[]): void }) {
  const { puzzle, advice } = props;
  switch (advice.type) {
    case "step":
      return <StepText puzzle={puzzle} {...advice} />;
    case "mistakes":
      return (
        <Mistakes
          items={advice.wrong.map((claim) => faultOf(puzzle, claim))}
          onMend={() => props.onMend(advice.wrong)}
        />
      );
    case "sound":
      return <Message tone="good">No mistakes so far.</Message>;
    case "unsolvable":
      return <Message tone="bad">This puzzle has no solution: its givens contradict each other.</Message>;
    case "ambiguous":
      return (
        <Message>Nothing more is forced, as this puzzle has several solutions. Choose a value, and go on.</Message>
      );
  }
}

export function PracticeText({ technique, isDone }: { technique: string; isDone: boolean }) {
  const link = <a href={techniqueLink(technique)}>{techniqueOf(technique)?.title}</a>;
  if (isDone) return <Message tone="good">That is the step: {link}. Go on with the puzzle, if you like.</Message>;
  return (
    <Message>
      Find this in the grid: {link}. Enter the value that it gives, or rub out the marks that it rules out.
    </Message>
  );
}
