import { useEffect, useRef } from "preact/hooks";
import { stepOfKey } from "../board/cells.ts";
import { type Travel, takeShortcut } from "../board/history.tsx";
import { useKeys } from "../board/keys.ts";
import { Icon } from "../ui/icon.tsx";
import { type Heading, keyOf, type Marks, type Sheet, type Square } from "./sheet.ts";

export type Light = "focus" | "learnt" | "used" | "wrong";

interface Props {
  sheet: Sheet;
  squares: Map<string, Square>;
  marks: Marks;
  lights: Map<string, Light>;
  history: Travel;
  selected?: Square;
  onSelect(square: Square): void;
  onPress(square: Square): void;
  onMark(square: Square, mark: boolean | undefined): void;
  onAsk(square: Square): void;
}

const MARK_KEYS = new Map([
  ["x", false],
  ["o", true],
  ["Backspace", undefined],
  ["Delete", undefined],
]);
const LIGHT_WORDS = { focus: ", to look at", learnt: ", pointed out", used: ", used by this step", wrong: ", wrong" };
/** Longer headings are turned on their side. */
const LONGEST_UPRIGHT = 2;

const CLEARANCE = 6;

/** Brings the lit squares out from under the headings and the buttons. If they cannot all show, the first does. */
function reveal(box: HTMLElement): void {
  const squares = Array.from(box.querySelectorAll(".wrong, .learnt, .focus"));
  const dock = box.parentElement?.querySelector(".dock");
  if (squares.length === 0 || !dock) return;
  const edge = (element: Element | null | undefined) => (element ?? box).getBoundingClientRect();
  const [first, last] = [squares[0], squares[squares.length - 1]];
  // In a very low window the buttons scroll with the page, and would be carried out of sight.
  const isDocked = getComputedStyle(dock).position === "sticky";
  const floor = () => Math.min(edge(box).bottom, isDocked ? edge(dock).top : Infinity);
  const hidden = () => edge(last).bottom + CLEARANCE - floor();
  // The page goes no further than keeps the headings in view, and the grid itself does the rest.
  if (isDocked && (hidden() > 0 || edge(box).top < 0)) scrollBy(0, Math.min(edge(box).top, Math.max(0, hidden())));
  const room = edge(first).top - edge(box.querySelector("thead")).bottom;
  box.scrollTop += Math.min(Math.max(0, hidden()), room);
  const left = edge(first.closest("tr")?.querySelector("[scope=row]")).right;
  if (edge(first).right > edge(box).right || edge(first).left < left) box.scrollLeft += edge(first).left - left;
  if (isDocked && edge(first).bottom > edge(dock).top) scrollBy(0, edge(first).bottom + CLEARANCE - edge(dock).top);
}

/** The classic grid. It is one stop for the Tab key, and the arrows move within it. */
export function TickGrid({
  sheet,
  squares,
  marks,
  lights,
  history,
  selected,
  onSelect,
  onPress,
  onMark,
  onAsk,
}: Props) {
  const table = useRef<HTMLTableElement>(null);
  const current = selected ?? squares.values().next().value;
  const [down, across] = [sheet.rows, sheet.columns].map((groups) => groups.flatMap(({ headings }) => headings));
  const ruledOut = new Set(Object.keys(marks).flatMap((key) => (marks[key] && squares.get(key)?.rivals()) || []));

  useEffect(() => {
    if (table.current?.parentElement) reveal(table.current.parentElement);
  }, [[...lights].join()]);

  function focusOn(row: number, column: number): void {
    const button = table.current?.querySelector<HTMLElement>(`[data-at="${row},${column}"]`);
    const [box, head] = [table.current?.parentElement, table.current?.tHead];
    const side = button?.closest("tr")?.querySelector<HTMLElement>("[scope=row]");
    if (box) box.style.scrollPadding = `${head?.offsetHeight}px 0 0 ${side?.offsetWidth}px`;
    button?.focus();
  }

  useKeys((event) => {
    if (takeShortcut(event, history) || !current) return false;
    const move = event.key.startsWith("Arrow") ? stepOfKey(event.key) : undefined;
    const letter = event.key.length === 1 ? event.key.toLowerCase() : event.key;
    // The list of clues and the replies scroll by the arrows.
    if (move ? (event.target as Element).matches(".clue-list, .scroller") : !MARK_KEYS.has(letter) && letter !== "?")
      return false;
    focusOn(down.indexOf(current.row) + (move?.[0] ?? 0), across.indexOf(current.column) + (move?.[1] ?? 0));
    if (MARK_KEYS.has(letter)) onMark(current, MARK_KEYS.get(letter));
    else if (!move) onAsk(current);
    return true;
  });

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
          onFocus={() => onSelect(square)}
          onClick={() => onPress(square)}
        >
          {mark !== undefined && <Icon name={mark ? "tick" : "close"} />}
        </button>
      </td>
    );
  }

  const hasGroups = sheet.rows.length > 1;
  const corner = <td class="corner" colSpan={hasGroups ? 2 : 1} />;
  return (
    <div class="scroller ticks-window">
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
