// A finished crossword as its solver meets it: the clues, and a grid that holds only their own letters.
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { capitalised } from "../../src/base/english.ts";
import { cellName } from "../../src/board/place.ts";
import { type Clue, type Crossword, isEmpty } from "../../src/kits/crossword/door.ts";
import { HistoryButtons, historyKey, useHistory } from "../board/history.tsx";
import { KeyHelp, ZoomButtons } from "../board/parts.tsx";
import { Mistakes } from "../hints/hints.tsx";
import type { ScreenProps } from "../shell/screens.ts";
import { Button, Panel } from "../ui/controls.tsx";
import { Message } from "../ui/message.tsx";
import { Board, MOVING_KEYS, mostZoom } from "./board.tsx";
import { editsAt } from "./edits.ts";
import { type Selection, useSelection } from "./selection.ts";
import { clueOf, type Sheet } from "./sheet.ts";
import type { State } from "./state.ts";

export const isPlayable = ({ squares, clues = [] }: Crossword) => clues.length > 0 && !squares.some(isEmpty);

/** As on paper, a rebus square is right with its first letter. */
const isRight = (guess: string, answer: string) => guess === answer || guess === [...answer][0];

const ignore = () => {};

function ClueLists({ clues, selection, onPick }: { clues: Clue[]; selection: Selection; onPick(): void }) {
  const lists = useRef<HTMLDivElement>(null);
  useEffect(() => {
    // Only the list scrolls, so that the grid stays where it is.
    const current = lists.current?.querySelector<HTMLElement>("[aria-current=true]");
    const list = current?.parentElement;
    if (current && list) list.scrollTop = current.offsetTop - (list.clientHeight - current.offsetHeight) / 2;
  }, [selection.entry]);

  function item(clue: Clue) {
    const entry = selection.entries.find((one) => one.direction === clue.direction && one.squares[0] === clue.start);
    function pick(): void {
      if (entry) selection.goTo(entry);
      onPick();
    }
    return (
      <li key={clue.label} aria-current={entry !== undefined && entry === selection.entry}>
        {/* Enter in the grid visits each clue, so the list need not be a hundred stops for Tab. */}
        <button type="button" class="plain" tabIndex={-1} onClick={pick}>
          <strong>{clue.label}</strong> <span>{clue.text}</span>
        </button>
      </li>
    );
  }
  return (
    <div class="clue-columns" ref={lists}>
      {(["across", "down"] as const).map((direction) => (
        <section key={direction}>
          <h3>{capitalised(direction)}</h3>
          {/* biome-ignore lint/a11y/noNoninteractiveTabindex: so that the keyboard can scroll it */}
          <ul class="clue-fields" tabIndex={0} aria-label={`Clues ${direction}`}>
            {clues.filter((clue) => clue.direction === direction).map(item)}
          </ul>
        </section>
      ))}
    </div>
  );
}

export function Player({ crossword, work, update }: ScreenProps<State> & { crossword: Crossword }) {
  const { squares, clues = [], author, notes, copyright } = crossword;
  const change = (part: Partial<State>) => update(({ state }) => ({ state: { ...state, ...part } }));
  const blank = useMemo(() => squares.map(({ revealed, text }) => (revealed ? text : "")), [squares]);
  const opening = useMemo(() => squares.map(({ saved }, at) => blank[at] || saved || ""), [blank]);
  const guesses = work.state.guesses?.length === squares.length ? work.state.guesses : opening;
  const history = useHistory<string[]>((next) => change({ guesses: next }));
  const [checked, setChecked] = useState<string[]>();
  const [zoom, setZoom] = useState(1);
  const input = useRef<HTMLInputElement>(null);
  const selection = useSelection(crossword);

  const shown = squares.map((square, at) => ({ ...square, text: square.block ? "" : guesses[at] }));
  const sheet: Sheet = { crossword: { ...crossword, squares: shown }, locked: [], shelved: [] };
  function write(typed: string[]): void {
    // Letters that the puzzle gives away cannot be typed over.
    const next = typed.map((guess, at) => blank[at] || guess);
    if (next.some((guess, at) => guess !== guesses[at])) history.commit(next);
  }
  const keepLetters = squares.map(({ text }) => text).join("");
  const edits = {
    ...editsAt(sheet, selection, (next) => write(next.crossword.squares.map(({ text }) => text)), {
      symmetry: "none",
      keepLetters,
    }),
    toggleBlock: ignore,
    toggleLock: ignore,
    toggleCircle: ignore,
  };
  const reveal = (chosen: readonly number[]) =>
    write(guesses.map((guess, at) => (chosen.includes(at) ? squares[at].text : guess)));

  const wrong = [...shown.keys()].filter((at) => shown[at].text !== "" && !isRight(shown[at].text, squares[at].text));
  const [isFull, isChecked] = [!shown.some(isEmpty), checked === guesses];
  const { entry } = selection;
  const clue = entry && clueOf(crossword, entry);

  function news() {
    if (isFull && wrong.length === 0) return <Message tone="good">Solved. Every letter is right.</Message>;
    if (!isChecked) return isFull && <Message tone="warn">The grid is full, but not right.</Message>;
    if (wrong.length === 0) return <Message tone="good">No mistakes so far.</Message>;
    const mend = () => write(guesses.map((guess, at) => (wrong.includes(at) ? "" : guess)));
    return <Mistakes items={wrong.map((at) => cellName(at, crossword.width))} onMend={mend} />;
  }

  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: it hears the keys of the grid and the controls inside it
    <div class="play solving" onKeyDown={(event) => historyKey(event, history)}>
      <div class="play-board">
        <p class="current-clue" aria-live="polite">
          {entry && <strong>{`${clue?.label ?? entry.number} ${capitalised(entry.direction)} `}</strong>}
          {clue?.text}
        </p>
        <Board
          {...{ sheet, selection, edits, zoom, input }}
          tool="type"
          clashing={isChecked ? wrong.map((at) => [at]) : []}
        />
      </div>
      <div class="stack">
        <Panel>
          <div class="tools">
            <Button look="primary" onClick={() => setChecked(guesses)}>
              Show mistakes
            </Button>
            <HistoryButtons history={history} />
            <ZoomButtons zoom={zoom} most={mostZoom(crossword)} onZoom={setZoom} />
          </div>
          <div class="tools">
            <Button onClick={() => reveal([selection.cursor])}>Reveal a letter</Button>
            <Button onClick={() => reveal(selection.squares)}>Reveal the entry</Button>
          </div>
          <div class="news" aria-live="polite">
            {news()}
          </div>
        </Panel>
        <Panel>
          <h2 class="visually-hidden">Clues</h2>
          {notes && <p>{notes}</p>}
          <ClueLists clues={clues} selection={selection} onPick={() => input.current?.focus()} />
          {(author || copyright) && <p class="small muted">{[author, copyright].filter(Boolean).join(" · ")}</p>}
          <div class="tools">
            <Button onClick={() => reveal([...squares.keys()])}>Show the solution</Button>
            <Button onClick={() => write(blank)}>Start again</Button>
          </div>
          <KeyHelp keys={MOVING_KEYS} />
        </Panel>
        <Button icon="pencil" onClick={() => change({ isSolving: false })}>
          Edit it, with the answers showing
        </Button>
      </div>
    </div>
  );
}
