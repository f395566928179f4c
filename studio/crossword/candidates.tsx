import { useState } from "preact/hooks";
import { counted } from "../../src/base/english.ts";
import type { Candidate, Entry } from "../../src/kits/crossword/door.ts";
import { verbs } from "../engine/client.ts";
import type { Controls } from "../engine/core.ts";
import { useDerived } from "../engine/use-task.ts";
import { Button } from "../ui/controls.tsx";
import { Icon } from "../ui/icon.tsx";
import { ProblemMessage } from "../ui/message.tsx";
import { hasRoom, openedAt, type Sheet } from "./sheet.ts";
import { askOf, type WordOptions } from "./words.tsx";

const PAGE = 40;
const TYPING_PAUSE_MS = 120;
const RESTING_PAUSE_MS = 600;
const TRYING_SECONDS = 4;

interface Props {
  sheet: Sheet;
  entry: Entry;
  options: WordOptions;
  onWord(word: string, byKeyboard: boolean): void;
}

function Word({ word, score, fillable, onWord }: Candidate & Pick<Props, "onWord">) {
  const outlook = fillable === null ? "" : fillable ? ", fills" : ", dead end";
  return (
    <button
      type="button"
      class={fillable === false ? "plain dead" : "plain"}
      aria-label={`${word}, score ${score}${outlook}`}
      onClick={(event) => onWord(word, event.detail === 0)}
    >
      <span class="word">{word}</span>
      <span class="small muted">{score}</span>
      <span class="outlook">{fillable !== null && <Icon name={fillable ? "tick" : "close"} />}</span>
    </button>
  );
}

/** Lists words at once by their crossings, and then finds out which of them let the whole grid be filled. */
export function Candidates({ sheet, entry, options, onWord }: Props) {
  const [top, setTop] = useState(PAGE);
  const posed = openedAt(sheet, entry);
  const [text, asked] = askOf(posed.crossword, options, { slot: entry.name });
  async function list(more: object, controls: Controls) {
    if (!hasRoom(posed, entry)) return [];
    const { candidates = [] } = await verbs.candidates(text, { ...asked, ...more, ...controls });
    return candidates as Candidate[];
  }
  const near = useDerived(
    (controls) => list({ region: entry.name, top: 0 }, controls),
    [text, options],
    TYPING_PAUSE_MS,
  );
  const fitting = near.value?.filter(({ fillable }) => fillable !== false) ?? [];
  const shown = fitting.slice(0, top);
  const reach = near.fresh && near.value ? near.value.indexOf(shown[shown.length - 1]) + 1 : 0;
  const far = useDerived(
    async (controls) => (reach > 0 ? list({ top: reach, timeout: TRYING_SECONDS }, controls) : []),
    [text, options, reach],
    RESTING_PAUSE_MS,
  );
  const outlooks = new Map(far.fresh ? far.value?.map(({ word, fillable }) => [word, fillable]) : []);

  if (!hasRoom(posed, entry)) return <p class="muted">This entry is locked. Unlock it to see other words.</p>;
  if (near.problem) return <ProblemMessage problem={near.problem} />;
  if (!near.value) return <p class="muted">Looking for words…</p>;
  const clashing = near.value.length - fitting.length;
  return (
    <>
      <p class="small muted" role="status">
        {`${counted(fitting.length, "word")} ${fitting.length === 1 ? "fits" : "fit"} ${entry.name} and its crossings.`}
        {shown.length > 0
          ? " A tick means that the whole grid then fills, and a cross that it cannot."
          : clashing > 0 && ` ${counted(clashing, "word")} would leave a crossing with none.`}
      </p>
      <ul
        class="candidates"
        style={{ "--letters": entry.squares.length }}
        aria-label={`Words for ${entry.name}`}
        inert={!near.fresh}
        hidden={shown.length === 0}
      >
        {shown.map((candidate) => (
          <li key={candidate.word}>
            <Word {...candidate} fillable={outlooks.get(candidate.word) ?? null} onWord={onWord} />
          </li>
        ))}
      </ul>
      {fitting.length > top && <Button onClick={() => setTop(2 * top)}>More words</Button>}
    </>
  );
}
