import { useRef, useState } from "preact/hooks";
import { HistoryButtons, useHistory } from "../board/history.tsx";
import { ZoomButtons } from "../board/parts.tsx";
import type { ScreenProps } from "../shell/screens.ts";
import { Button, Choice, Panel } from "../ui/controls.tsx";
import { Board, mostZoom, type Tool } from "./board.tsx";
import { Candidates } from "./candidates.tsx";
import { ClueField, CluesPane } from "./clues.tsx";
import { editsAt } from "./edits.ts";
import { FillControls, useFill } from "./fill.tsx";
import { symmetryOf } from "./frame.ts";
import { FramePane } from "./frame-pane.tsx";
import type { useOwnList } from "./own-list.ts";
import { isPlayable } from "./player.tsx";
import { useRebus } from "./rebus.tsx";
import { useSelection } from "./selection.ts";
import { areLocked, type Sheet, withWord } from "./sheet.ts";
import type { State } from "./state.ts";
import { type WordOptions, WordsPane } from "./words.tsx";

const TOOLS = [
  ["type", "Type"],
  ["blocks", "Blocks"],
  ["region", "Region"],
] as const;

const PANES = [
  ["entry", "Entry"],
  ["clues", "Clues"],
  ["frame", "Frame"],
  ["words", "Word list"],
] as const;

interface Props extends ScreenProps<State> {
  sheet: Sheet;
  onSheet(sheet: Sheet): void;
  options: WordOptions;
  own: ReturnType<typeof useOwnList>;
}

export function Editor({ sheet, onSheet, options, own, work, update }: Props) {
  const { crossword } = sheet;
  const [tool, setTool] = useState<Tool>("type");
  const [pane, setPane] = useState<(typeof PANES)[number][0]>("entry");
  const [zoom, setZoom] = useState(1);
  const input = useRef<HTMLInputElement>(null);
  const selection = useSelection(crossword);
  // A fill of the older grid would wipe this change.
  const history = useHistory(onSheet, () => filler.task.cancel());
  const { commit } = history;
  // It is a move, or Undo while solving would go on to take back the hidden grid.
  const solve = useHistory<void>(() => update(({ state }) => ({ state: { ...state, isSolving: true } }))).commit;
  const filler = useFill(sheet, selection, options, commit);
  const symmetry = symmetryOf(crossword, work.state.symmetry);
  const edits = editsAt(sheet, selection, commit, { symmetry, keepLetters: options.keepLetters });
  const { entry, entries } = selection;
  const rebus = useRebus(sheet, selection, edits, input);
  const clashing = entries.filter(({ name }) => filler.outcome?.clash?.includes(name)).map(({ squares }) => squares);

  function place(word: string, byKeyboard: boolean): void {
    if (entry) commit(withWord(sheet, entry, word));
    // The list is about to change under the focus.
    if (byKeyboard) input.current?.focus();
  }

  function onKeyDown(event: KeyboardEvent): void {
    if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) filler.fill();
  }

  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: it hears the keys of the grid and the controls inside it
    <div class="play" onKeyDown={onKeyDown}>
      <div class="play-board">
        <Board {...{ sheet, selection, edits, tool, zoom, clashing, input, history }} onRebus={rebus.open} />
        {rebus.dialog}
      </div>
      <div class="stack">
        <Panel>
          <div class="tools">
            <Choice label="What the pointer does" hideLabel options={TOOLS} value={tool} onChange={setTool} />
            <HistoryButtons history={history} />
          </div>
          <div class="tools">
            <Button
              icon="lock"
              disabled={selection.squares.every((at) => !crossword.squares[at].text)}
              onClick={edits.toggleLock}
            >
              {areLocked(sheet, selection.squares) ? "Unlock" : "Lock"}
            </Button>
            <Button onClick={edits.toggleCircle}>Circle</Button>
            <Button onClick={rebus.open}>Rebus</Button>
            <ZoomButtons zoom={zoom} most={mostZoom(crossword)} onZoom={setZoom} />
          </div>
          <FillControls filler={filler} />
        </Panel>
        <Panel>
          <div class="tools">
            <Choice label="Panel" hideLabel options={PANES} value={pane} onChange={setPane} />
          </div>
          {pane === "entry" &&
            (entry ? (
              <>
                <ClueField {...{ sheet, selection, commit, entry }} />
                <Candidates key={entry.name} {...{ sheet, entry, options }} onWord={place} />
              </>
            ) : (
              <p class="muted">Choose a square of an entry to see the words that fit it.</p>
            ))}
          {pane === "clues" && <CluesPane {...{ sheet, selection, commit }} />}
          {pane === "frame" && (
            <FramePane
              options={options}
              {...{ sheet, entries, symmetry, commit }}
              onSymmetry={(chosen) => update(({ state }) => ({ state: { ...state, symmetry: chosen } }))}
            />
          )}
          {pane === "words" && <WordsPane {...{ work, update, own }} />}
        </Panel>
        {isPlayable(crossword) && (
          <Button icon="play" onClick={() => solve()}>
            Solve it, with the answers hidden
          </Button>
        )}
      </div>
    </div>
  );
}
