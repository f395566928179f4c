// The side of the playground for a genre's rules: the bench, with the puzzle that stands at the end of the text.
import { useMemo } from "preact/hooks";
import { type Span, tokenise } from "../../src/kits/program/door.ts";
import { HistoryButtons } from "../board/history.tsx";
import type { Problem } from "../engine/core.ts";
import { Bench } from "../setter/bench.tsx";
import { draftOf, IN_RULES_FILE, useDesign } from "../setter/design.ts";
import { newPuzzles } from "../setter/making.ts";
import { useVerdict } from "../setter/verdict.tsx";
import type { ScreenProps } from "../shell/screens.ts";
import { Button, Panel } from "../ui/controls.tsx";
import { Loading } from "../ui/message.tsx";
import { openDraft } from "../work/open.ts";
import { type Side, TYPING_PAUSE_MS } from "./side.ts";

/** From the tokens alone, so that the board stays while the rest is half typed. Only a genre's rules can be imported. */
export function declaresGenre(source: string): boolean {
  const tokens = tokenise(source).filter(({ kind }) => kind !== "comment");
  return tokens.some(({ text }, at) => {
    const next = tokens[at + 1]?.kind;
    return text === "board" ? next === "number" : (text === "genre" || text === "import") && next === "string";
  });
}

/** Rules that travel with a puzzle have no file, and go by such a name. */
const isTyped = ({ file }: Span | Problem) => file === undefined || file.startsWith("the rules of ");

export function useGenreSide({ work, update }: ScreenProps<undefined>, isInUse: boolean): Side {
  const { title, text } = work;
  const { design, isCurrent, problem, written } = useDesign(isInUse ? text : undefined, IN_RULES_FILE, TYPING_PAUSE_MS);
  const verdict = useVerdict(isInUse ? design : undefined);
  const diagnosis = useMemo(() => {
    const all = problem ? [problem, ...(problem.others ?? [])] : [];
    const errors = all.map((one) => ({ ...one, others: undefined, ...(isTyped(one) && { file: undefined }) }));
    return { errors, warnings: [], exposed: [] };
  }, [problem, isCurrent]);
  const clash = isCurrent && verdict.isFresh ? verdict.checked?.places : undefined;
  const spotlight = useMemo(() => {
    // Rules that are just as a built-in genre has them are run from its own file.
    const isCopy = ({ file }: Span) =>
      !design?.puzzle.rules && file === `${design?.genre.name}.snt` && /^genre /m.test(text);
    return clash && { look: "clash" as const, spans: clash.filter((span) => isTyped(span) || isCopy(span)) };
  }, [clash]);
  const puzzle = useMemo(() => (design && isCurrent ? draftOf(design, title) : undefined), [design, isCurrent, title]);
  const play = () => puzzle && openDraft({ ...puzzle, title: design?.puzzle.title ?? design?.genre.title ?? title });
  return {
    ...{ diagnosis, spotlight, run: play },
    isFresh: isCurrent || problem !== undefined,
    // Rules with a fault are shared as they are, to be mended.
    toolbar: {
      work: puzzle ?? work,
      ...(design && newPuzzles(design.genre, design.puzzle.rules, design.puzzle)),
    },
    beside: design ? (
      <Bench
        {...{ design, verdict }}
        isNarrow
        isStale={!isCurrent}
        onDesign={(next) => update((latest) => ({ text: written(next, latest.text) }))}
      >
        <Button look="primary" icon="play" disabled={!puzzle} onClick={play}>
          Play it
        </Button>
      </Bench>
    ) : (
      <Panel>
        {problem ? <p class="muted">The board will appear here as soon as the rules can be read.</p> : <Loading />}
        <div class="row">
          <HistoryButtons />
        </div>
      </Panel>
    ),
  };
}
