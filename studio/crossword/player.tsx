// A finished crossword as its solver meets it: the clues, and a grid that holds only their own letters.
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { capitalised } from "../../src/base/english.ts";
import { type Clue, type Crossword, entriesOf, isEmpty } from "../../src/kits/crossword/door.ts";
import { HistoryButtons, useHistory, useStanding } from "../board/history.tsx";
import { KeyHelp, ZoomButtons } from "../board/parts.tsx";
import { HintDesk, StrengthChoice } from "../hints/hints.tsx";
import { Outcome } from "../player/outcome.tsx";
import type { ScreenProps } from "../shell/screens.ts";
import { Button, Panel } from "../ui/controls.tsx";
import { Message } from "../ui/message.tsx";
import { Board, MOVING_KEYS, mostZoom } from "./board.tsx";
import { editsAt } from "./edits.ts";
import { entryTitle, isRight, useEntryHints } from "./hints.ts";
import { useRebus } from "./rebus.tsx";
import { type Selection, useSelection } from "./selection.ts";
import { clueOf, type Sheet } from "./sheet.ts";
import type { State } from "./state.ts";

/** It has clues and all its answers; or, as a prize puzzle comes, clues for most entries and no answers at all. */
export function isPlayable(crossword: Crossword): boolean {
  const { squares, clues = [] } = crossword;
  if (!squares.some(isEmpty)) return clues.length > 0;
  const isUnanswered = squares.every(({ text, revealed }) => revealed || text === "");
  return isUnanswered && 2 * clues.filter(({ text }) => text).length > entriesOf(crossword).length;
}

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
  const history = useHistory<Partial<State>>(change);
  const [zoom, setZoom] = useState(1);
  const input = useRef<HTMLInputElement>(null);
  const selection = useSelection(crossword);

  const shown = squares.map((square, at) => ({ ...square, text: square.block ? "" : guesses[at] }));
  const sheet: Sheet = { crossword: { ...crossword, squares: shown }, locked: [], shelved: [] };
  /** Once the solution has been shown, only Undo and Start again make a win possible. */
  function write(typed: string[], isRevealed = work.state.isRevealed): void {
    // Letters that the puzzle gives away cannot be typed over.
    const next = typed.map((guess, at) => blank[at] || guess);
    if (next.some((guess, at) => guess !== guesses[at])) history.commit({ guesses: next, isRevealed });
  }
  const keepLetters = squares.map(({ text }) => text).join("");
  const edits = {
    ...editsAt(sheet, selection, (next) => write(next.crossword.squares.map(({ text }) => text)), {
      symmetry: "none",
      keepLetters,
    }),
    toggleBlock: ignore,
  };
  const rebus = useRebus(sheet, selection, edits, input);
  const answered = (chosen: readonly number[]) =>
    guesses.map((guess, at) => (chosen.includes(at) ? squares[at].text : guess));
  const { hints, voice, flagged } = useEntryHints(crossword, selection, guesses, work.state.strength, write);

  const hasAnswers = !squares.some(isEmpty);
  const isFull = !shown.some(isEmpty);
  const isSolved = hasAnswers && isFull && shown.every(({ text }, at) => isRight(text, squares[at].text));
  const { isRevealed } = work.state;
  const open = shown.filter(({ block }, at) => !block && !blank[at]);
  const share = Math.ceil((100 * open.filter(({ text }) => text).length) / open.length) || 0;
  useStanding(isSolved ? (isRevealed ? "revealed" : "solved") : Math.min(hasAnswers ? 99 : 100, share));
  const { entry } = selection;

  return (
    <div class="play solving">
      <div class="play-board">
        <p class="current-clue" aria-live="polite">
          {entry && <strong>{entryTitle(crossword, entry)} </strong>}
          {entry && clueOf(crossword, entry)?.text}
        </p>
        <Board
          {...{ sheet, selection, edits, zoom, input, history }}
          tool="type"
          clashing={flagged}
          isSolving
          onRebus={rebus.open}
        />
        {rebus.dialog}
      </div>
      <div class="stack">
        <Outcome {...{ isSolved, isRevealed }} isFull={hasAnswers && isFull} />
        <Panel>
          <div class="tools">
            <Button onClick={rebus.open}>Rebus</Button>
            <HistoryButtons history={history} />
            <ZoomButtons zoom={zoom} most={mostZoom(crossword)} onZoom={setZoom} />
          </div>
          {hasAnswers && !isSolved && (
            <HintDesk
              hints={hints}
              voice={voice}
              about={entry && { name: entry.name, label: entryTitle(crossword, entry) }}
            />
          )}
          {!hasAnswers && (
            <Message>
              {isFull && "Every square is filled. "}This puzzle came without its answers, so there are no hints or
              checks.
            </Message>
          )}
        </Panel>
        <Panel>
          <h2 class="visually-hidden">Clues</h2>
          {notes && <p>{notes}</p>}
          <ClueLists clues={clues} selection={selection} onPick={() => input.current?.focus()} />
          {(author || copyright) && <p class="small muted">{[author, copyright].filter(Boolean).join(" · ")}</p>}
          {hasAnswers && (
            <>
              <StrengthChoice value={work.state.strength} onChange={(strength) => change({ strength })} />
              <div class="tools">
                <Button onClick={() => write(answered([selection.cursor]))}>Reveal a letter</Button>
                <Button onClick={() => write(answered(selection.squares))}>Reveal the entry</Button>
              </div>
            </>
          )}
          <div class="tools">
            {hasAnswers && (
              <Button disabled={isSolved} onClick={() => write(answered([...squares.keys()]), true)}>
                Show the solution
              </Button>
            )}
            <Button onClick={() => write(blank, false)}>Start again</Button>
          </div>
          <KeyHelp keys={MOVING_KEYS} />
        </Panel>
        <Button icon="pencil" onClick={() => history.commit({ isSolving: false })}>
          {hasAnswers ? "Edit it, with the answers showing" : "Edit it"}
        </Button>
      </div>
    </div>
  );
}
