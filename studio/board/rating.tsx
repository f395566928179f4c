import { capitalised } from "../../src/base/english.ts";
import { verbs } from "../engine/client.ts";
import { useDerived } from "../engine/use-task.ts";
import { ask, type Draft } from "../work/work.ts";

/** Nobody asked for the rating, so it is not worth a long wait. */
const RATING_SECONDS = 5;

export function Rating({ puzzle }: { puzzle: Omit<Draft, "title"> }) {
  const { value } = useDerived(
    (controls) => verbs.grade(...ask(puzzle, { timeout: RATING_SECONDS, ...controls })),
    [puzzle.text],
  );
  if (value?.status === "multiple") return <span class="tag">Several solutions</span>;
  if (value?.status === "none") return <span class="tag">No solution</span>;
  return value?.level ? <span class="tag">{`${capitalised(value.level)} · ${value.rating?.toFixed(1)}`}</span> : null;
}
