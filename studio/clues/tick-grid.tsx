import { useEffect, useRef, useState } from "preact/hooks";
import { Icon } from "../ui/icon.tsx";
import { type Heading, keyOf, type Marks, type Sheet, type Square } from "./sheet.ts";

export type Light = "learnt" | "used" | "wrong";

interface Props {
  sheet: Sheet;
  squares: Map<string, Square>;
  marks: Marks;
  lights: Map<string, Light>;
  onPress(square: Square): void;
  onMark(square: Square, mark: boolean | undefined): void;
  onAsk(square: Square): void;
}

const MOVES = new Map([
  ["ArrowUp", [-1, 0]],
  ["ArrowDown", [1, 0]],
  ["ArrowLeft", [0, -1]],
  ["ArrowRight", [0, 1]],
]);
const MARK_KEYS = new Map([
  ["x", false],
  ["o", true],
  ["Backspace", undefined],
  ["Delete", undefined],
]);
const LIGHT_WORDS = { learnt: ", pointed out", used: ", used by this step", wrong: ", wrong" };
/** Longer headings are turned on their side. */
const LONGEST_UPRIGHT = 2;

/** The classic grid. It is one stop for the Tab key, and the arrows move within it. */
const CLEARANCE = 12;

/** Scrolls the page so that the lit squares are not under the buttons. If they cannot all show, the first does. */
function liftClearOfDock(box: HTMLElement): void {
  const lit = Array.from(box.querySelectorAll(".wrong, .learnt"), (square) => square.getBoundingClientRect());
  const dock = box.parentElement?.querySelector(".dock");
  // In a very low window the buttons scroll with the page, and would be carried out of sight.
  if (!dock || getComputedStyle(dock).position !== "sticky") return;
  const floor = dock.getBoundingClientRect().top;
  const hidden = Math.max(0, lit[lit.length - 1].bottom + CLEARANCE - floor);
  scrollBy(0, Math.min(hidden, lit[0].top - CLEARANCE));
}

export function TickGrid({ sheet, squares, marks, lights, onPress, onMark, onAsk }: Props) {
  const table = useRef<HTMLTableElement>(null);
  const [focused, setFocused] = useState("");
  const current = squares.get(focused) ?? squares.values().next().value;
  const [down, across] = [sheet.rows, sheet.columns].map((groups) => groups.flatMap(({ headings }) => headings));
  const ruledOut = new Set(Object.keys(marks).flatMap((key) => (marks[key] && squares.get(key)?.rivals()) || []));

  useEffect(() => {
    // On a narrow screen, what is pointed at may be off to one side.
    const [box, lit] = [table.current?.parentElement, table.current?.querySelector(".wrong, .learnt")];
    if (!box || !lit) return;
    const [frame, square] = [box.getBoundingClientRect(), lit.getBoundingClientRect()];
    const isHidden = square.right > frame.right || square.left < frame.left + frame.width / 3;
    if (isHidden) box.scrollLeft += square.left - (frame.left + frame.width * 0.6);
    liftClearOfDock(box);
  }, [[...lights].join()]);

  function onKeyDown(event: KeyboardEvent, square: Square): void {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const move = MOVES.get(event.key);
    const letter = event.key.length === 1 ? event.key.toLowerCase() : event.key;
    if (move) {
      const [row, column] = [down.indexOf(square.row) + move[0], across.indexOf(square.column) + move[1]];
      table.current?.querySelector<HTMLElement>(`[data-at="${row},${column}"]`)?.focus();
    } else if (MARK_KEYS.has(letter)) onMark(square, MARK_KEYS.get(letter));
    else if (event.key === "?") onAsk(square);
    else return;
    event.preventDefault();
  }

  function cell(row: Heading, column: Heading, startsBlock: boolean) {
    const square = squares.get(keyOf(row.id, column.id));
    if (!square) return null;
    const [mark, light] = [marks[square.key], lights.get(square.key)];
    const state = mark === undefined ? (ruledOut.has(square.key) ? "ruled out" : "open") : mark ? "yes" : "no";
    return (
      <td key={column.id} class={startsBlock ? "starts" : undefined}>
        <button
          type="button"
          class={light}
          data-state={state}
          data-at={`${down.indexOf(row)},${across.indexOf(column)}`}
          tabIndex={square === current ? 0 : -1}
          aria-label={`${row.label}, ${column.label}: ${state}${light ? LIGHT_WORDS[light] : ""}`}
          onFocus={() => setFocused(square.key)}
          onClick={() => onPress(square)}
          onKeyDown={(event) => onKeyDown(event, square)}
        >
          {mark !== undefined && <Icon name={mark ? "tick" : "close"} />}
        </button>
      </td>
    );
  }

  const hasGroups = sheet.rows.length > 1;
  const corner = <td class="corner" colSpan={hasGroups ? 2 : 1} />;
  return (
    <div class="scroller">
      <table ref={table} class="ticks" aria-label="Tick grid" style={{ "--columns": across.length }}>
        <thead>
          <tr>
            {corner}
            {sheet.columns.map(({ name, headings }) => (
              <th key={name} class="group" scope="colgroup" colSpan={headings.length}>
                {name}
              </th>
            ))}
          </tr>
          <tr>
            {corner}
            {across.map(({ id, label }) => (
              <th key={id} scope="col">
                <span class={label.length > LONGEST_UPRIGHT ? "turned" : undefined}>{label}</span>
              </th>
            ))}
          </tr>
        </thead>
        {sheet.rows.map(({ name, headings, span }) => (
          <tbody key={name}>
            {headings.map((row, at) => (
              <tr key={row.id}>
                {hasGroups && at === 0 && (
                  <th class="group" scope="rowgroup" rowSpan={headings.length}>
                    <span class="turned">{name}</span>
                  </th>
                )}
                <th scope="row">{row.label}</th>
                {sheet.columns
                  .slice(0, span)
                  .map((group) => group.headings.map((column, index) => cell(row, column, index === 0)))}
              </tr>
            ))}
          </tbody>
        ))}
      </table>
    </div>
  );
}
