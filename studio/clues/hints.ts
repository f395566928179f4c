// The one hint desk, for a tick grid.
import { useMemo } from "preact/hooks";
import { listed } from "../../src/base/english.ts";
import type { Fact } from "../engine/core.ts";
import { type Advice, type Enquiry, explained, type Finding, type Strength } from "../hints/advice.ts";
import type { Voice } from "../hints/hints.tsx";
import { useHints } from "../hints/use-hints.ts";
import type { Draft } from "../work/work.ts";
import { factsOf, type Marks, marksOf, type Sheet, type Square } from "./sheet.ts";
import type { Light } from "./tick-grid.tsx";

const MOST_ROWS_NAMED = 4;

interface Grid {
  puzzle: Draft;
  sheet: Sheet;
  squares: Map<string, Square>;
  marks: Marks;
  strength?: Strength;
  commit(marks: Marks): void;
}

export function useGridHints({ puzzle, sheet, squares, marks, strength, commit }: Grid) {
  const marking = (facts: readonly Fact[]) => marksOf(sheet, squares, facts);
  const squaresIn = (facts: readonly Fact[]) => Object.keys(marking(facts)).map((key) => squares.get(key) as Square);
  const known = useMemo(() => factsOf(sheet, squares, marks), [squares, marks]);

  /** A very large grid has no square for some facts. Steps that leave nothing to mark are passed over. */
  async function find(enquiry: Enquiry): Promise<Finding | undefined> {
    const found = await explained(puzzle, enquiry);
    if (found?.type !== "step") return found;
    const learnt = marking(found.step.learns);
    if (Object.keys(learnt).length === 0) return find({ ...enquiry, known: [...enquiry.known, ...found.step.learns] });
    const name = sheet.rows.flatMap(({ headings }) => headings).find(({ id }) => id === enquiry.about)?.label;
    // As the grid's own facts, so that the hint stays while its squares are marked one by one.
    const step = { ...found.step, learns: factsOf(sheet, squares, learnt) };
    return { ...found, step, towards: found.towards && name ? { ...found.towards, name } : undefined };
  }

  const hints = useHints({
    ...{ known, strength, find },
    apply: ({ learns }) => commit({ ...marks, ...marking(learns) }),
    mend(wrong) {
      const taken = marking(wrong);
      commit(Object.fromEntries(Object.entries(marks).filter(([key]) => !(key in taken))));
    },
  });

  const voice: Voice = {
    where({ learns }) {
      const rows = [...new Set(squaresIn(learns).map(({ row }) => row.label))];
      return rows.length > MOST_ROWS_NAMED
        ? "the shaded rows"
        : `the ${rows.length > 1 ? "rows" : "row"} for ${listed(rows)}`;
    },
    fault(fact) {
      const [square] = squaresIn([fact]);
      return square
        ? `the ${"is" in fact ? "tick" : "cross"} for ${square.row.label} and ${square.column.label}`
        : fact.name;
    },
  };

  function lightsOf(advice: Advice | undefined): [string, Light][] {
    const lit = (facts: readonly Fact[], light: Light) =>
      squaresIn(facts).map(({ key }): [string, Light] => [key, light]);
    if (advice?.type === "mistakes") return lit(advice.wrong, "wrong");
    if (advice?.type !== "step") return [];
    const { step, link } = advice;
    if (advice.strength !== "step")
      return squaresIn(step.learns).flatMap(({ inRow }) => inRow().map((key): [string, Light] => [key, "focus"]));
    const supposed = step.chain?.[link] && step.chain.slice(0, link + 1).flatMap(({ learns }) => learns);
    return supposed
      ? [...lit(supposed, "used"), ...lit(step.chain?.[link].learns ?? [], "learnt")]
      : [...lit(step.uses, "used"), ...lit(step.learns, "learnt")];
  }

  const { advice } = hints;
  const told = advice?.strength === "step" ? (advice.step?.chain?.[advice.link] ?? advice.step) : advice?.step;
  return { hints, voice, lights: lightsOf(advice), cited: advice?.strength === "where" ? undefined : told?.rules };
}
