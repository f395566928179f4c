// What the solver makes of a design, asked again after each edit.
import { useState } from "preact/hooks";
import { capitalised, counted } from "../../src/base/english.ts";
import { hasFigure } from "../../src/board/look.ts";
import type { BoardSolution } from "../../src/board/puzzle.ts";
import { verbs } from "../engine/client.ts";
import type { Controls, Fact, Level } from "../engine/core.ts";
import { genreBoard, highlightMarks, type Mark } from "../engine/drawing.ts";
import { useDerived } from "../engine/use-task.ts";
import { Button, Choice } from "../ui/controls.tsx";
import { Icon } from "../ui/icon.tsx";
import { Message, ProblemMessage, type Tone } from "../ui/message.tsx";
import { ask } from "../work/work.ts";
import { type Design, textOf } from "./design.ts";

const EDITING_PAUSE_MS = 120;
/** For each question, unless the setter asks for more. */
const PATIENCE_SECONDS = 10;
const MOST_NAMED = 8;

type Checked = Awaited<ReturnType<typeof verbs.check<BoardSolution>>>;

/** What takes longer to find than the status does. */
interface Detail {
  facts?: Fact[];
  /** Time ran out, so more may be forced. */
  isPartial?: boolean;
  level?: Level;
  rating?: number;
}

const VIEWS = [
  ["forced", "Forced"],
  ["first", "One solution"],
  ["second", "Another"],
  ["clues", "Clues only"],
] as const;
type View = (typeof VIEWS)[number][0];

export type Verdict = ReturnType<typeof useVerdict>;

export function useVerdict(design: Design | undefined) {
  const [patientWith, setPatientWith] = useState<Design>();
  const [view, setView] = useState<View>("forced");
  const timeout = patientWith === design ? undefined : PATIENCE_SECONDS;
  const question = (of: Design, controls: Controls) =>
    ask({ kind: "pencil", text: textOf(of) }, { timeout, ...controls });
  const checking = useDerived(
    async (controls) => design && { design, ...((await verbs.check(...question(design, controls))) as Checked) },
    [design, timeout],
    EDITING_PAUSE_MS,
  );
  const checked = checking.problem ? undefined : checking.value;
  const detailing = useDerived(
    async (controls): Promise<Detail> => {
      if (!checked || !checking.fresh) return {};
      if (checked.status === "unique") return verbs.grade(...question(checked.design, controls));
      if (checked.status !== "multiple") return {};
      const { status, facts } = await verbs.forced(...question(checked.design, controls));
      return { facts, isPartial: status !== "solved" };
    },
    [checked, checking.fresh],
  );
  const isFresh = checking.fresh && !checking.problem;
  return {
    ...{ checked, view, setView, isFresh },
    problem: checking.busy ? undefined : checking.problem,
    detail: isFresh && detailing.fresh ? detailing.value : undefined,
    isBusy: !checking.problem && !detailing.problem && !(checking.fresh && detailing.fresh),
    wait: () => setPatientWith(design),
  };
}

/** A verdict on an earlier design draws nothing, since it may no longer be true. */
export function verdictMarks({ checked, detail, view, isFresh }: Verdict): Mark[] {
  if (!checked || !isFresh) return [];
  const { design, status, solutions, clashing = [] } = checked;
  const drawn = (shown?: Parameters<typeof genreBoard>[2]) => genreBoard(design.genre, design.puzzle, shown);
  if (status === "none") return highlightMarks(drawn(), [{ names: clashing.flat(), tone: "clash" }]);
  if (view === "clues") return [];
  const [solution, other] = view === "second" ? solutions.toReversed() : solutions;
  const isForced = view === "forced" && status === "multiple";
  const { marks } = drawn(
    isForced ? { entries: [{ facts: detail?.facts ?? [], tone: "answer" }] } : { solution, other },
  );
  const found = marks.filter(({ tone }) => tone !== undefined);
  // A given part of a ship is drawn again, over the solution's.
  const isShip = ({ look }: Mark) => hasFigure(look, "ship");
  return found.some(isShip) ? [...found, ...marks.filter(({ tone, at }) => !tone && at[0].on === "cell")] : found;
}

function Several({ verdict: { checked, detail } }: { verdict: Verdict }) {
  const forced = new Set(detail?.facts?.filter((fact) => "is" in fact).map(({ name }) => name)).size;
  return (
    <Message tone="warn">
      <strong>Several solutions.</strong> Two of them differ in {counted(checked?.differences?.length ?? 0, "place")}.{" "}
      {detail?.facts &&
        `${detail.isPartial ? "At least " : ""}${counted(forced, "place")} ${forced === 1 ? "is" : "are"} forced.`}
    </Message>
  );
}

function Clash({ checked: { conflict = [], minimal } }: { checked: Checked }) {
  return (
    <Message tone="bad">
      <p>
        <strong>No solution.</strong> {["", "This cannot hold:"][conflict.length] ?? "These cannot all hold:"}
      </p>
      <ul class="rule-list">
        {conflict.slice(0, MOST_NAMED).map((rule) => (
          <li key={rule}>{rule}</li>
        ))}
        {conflict.length > MOST_NAMED && <li>and {conflict.length - MOST_NAMED} more, outlined on the board</li>}
      </ul>
      {minimal === false && <p>The search was cut short, so fewer of them may be enough.</p>}
    </Message>
  );
}

/** One line of a fixed height, to stay under the board while the rest is out of view. */
export function VerdictLine({ verdict: { checked, detail, isFresh, problem } }: { verdict: Verdict }) {
  const known: Record<string, [Tone, string]> = {
    unique: ["good", `Unique${detail?.level ? `, ${detail.level}` : ""}`],
    multiple: ["warn", "Not unique"],
    none: ["bad", "Clues clash"],
  };
  const [tone, words] = (isFresh && known[checked?.status ?? ""]) || ["info", isFresh || problem ? "Not known" : "…"];
  return (
    <p class={`verdict-line ${tone}`} aria-hidden="true">
      <Icon name={tone} /> {words}
    </p>
  );
}

export function VerdictText({ verdict }: { verdict: Verdict }) {
  const { checked, detail, view, setView, problem, isFresh, isBusy } = verdict;
  const status = checked?.status;
  const isUnknown = status === "timeout" || status === "interrupted";
  const isCutShort =
    isUnknown || detail?.isPartial || checked?.minimal === false || (status === "unique" && !detail?.level);
  const views = status === "unique" ? ([["forced", "Its solution"], VIEWS[3]] as const) : VIEWS;
  return (
    <>
      <div class={isFresh ? "bench-verdict" : "bench-verdict stale"} aria-live="polite" aria-busy={!isFresh}>
        {status === "unique" && (
          <Message tone="good">
            <strong>One solution.</strong>{" "}
            {detail?.level && `${capitalised(detail.level)}, rated ${detail.rating?.toFixed(1)}.`}
          </Message>
        )}
        {status === "multiple" && <Several verdict={verdict} />}
        {checked && status === "none" && <Clash checked={checked} />}
        {isUnknown && <Message>It is not known yet whether this has one solution: the search was cut short.</Message>}
      </div>
      <ProblemMessage problem={problem} />
      {checked && isCutShort && !isBusy && <Button onClick={verdict.wait}>Search for as long as it takes</Button>}
      {(status === "unique" || status === "multiple") && (
        <Choice<View>
          label="Show on the board"
          options={views}
          value={status === "unique" && view !== "clues" ? "forced" : view}
          onChange={setView}
        />
      )}
    </>
  );
}
