import { useEffect, useId } from "preact/hooks";
import type { Claim } from "../../src/board/layer.ts";
import { cellName } from "../../src/board/place.ts";
import { geometryOf, type Pattern, type Sudoku, valuesIn } from "../../src/kits/sudoku/door.ts";
import { boxAround, CELL, centreOfMark, cornerOf, markRoom, packedMarks } from "./layout.ts";
import { isLoneAnswer, PatternDrawing, partsIn } from "./pattern.tsx";
import { bit } from "./position.ts";

/** What a hint points at. */
export interface Spotlight {
  units: readonly number[];
  cells: readonly number[];
  /** Filled cells that the argument leans on. */
  witnesses?: readonly number[];
  pattern?: Pattern;
}

interface Props {
  puzzle: Sudoku;
  values: readonly number[];
  marks: readonly number[];
  spotlight?: Spotlight;
  wrong?: readonly Claim[];
  /** Without one, the grid is only to be read. */
  cursor?: number;
  onCursor?(cell: number): void;
}

function describe({ puzzle, values, marks, wrong }: Props, cell: number): string {
  const { symbols, givens } = puzzle;
  const pencilled = valuesIn(marks[cell]).map((value) => symbols[value - 1]);
  const content = values[cell] ? symbols[values[cell] - 1] : pencilled[0] ? `marks ${pencilled.join(" ")}` : "empty";
  const remark = givens[cell] ? "given" : wrong?.some((claim) => claim.cell === cell) && "mistake";
  return [cellName(cell, puzzle.size), content, remark].filter(Boolean).join(", ");
}

function Marks(props: { puzzle: Sudoku; cell: number; mask: number; isPacked: boolean }) {
  const { cell, mask, isPacked } = props;
  const { size, symbols } = props.puzzle;
  const values = valuesIn(mask);
  const { centres, room } = isPacked
    ? packedMarks(size, cell, values.length)
    : { centres: values.map((value) => centreOfMark(size, { cell, value })), room: markRoom(size) };
  const [x, y] = [centres.map(({ x }) => x).join(" "), centres.map(({ y }) => y).join(" ")];
  return (
    <text class="marks" x={x} y={y} font-size={room * 0.82}>
      {values.map((value) => symbols[value - 1]).join("")}
    </text>
  );
}

function Rules({ puzzle, margin }: { puzzle: Sudoku; margin: number }) {
  const { size, boxWidth, boxHeight } = geometryOf(puzzle);
  const lines = (across: number, down: number) =>
    Array.from({ length: size + 1 }, (_, at) => [
      at % across ? "" : `M${at * CELL} 0v${size * CELL}`,
      at % down ? "" : `M0 ${at * CELL}h${size * CELL}`,
    ])
      .flat()
      .join("");
  return (
    <>
      <path class="rule" d={lines(1, 1)} />
      <path class="rule heavy" d={lines(boxWidth, boxHeight)} />
      {Array.from({ length: size }, (_, at) => (
        <g key={at} class="axis" font-size={margin * 0.62}>
          <text x={(at + 0.5) * CELL} y={-margin / 2}>
            {at + 1}
          </text>
          <text x={-margin / 2} y={(at + 0.5) * CELL}>
            {at + 1}
          </text>
        </g>
      ))}
    </>
  );
}

export function SudokuGrid(props: Props) {
  const { puzzle, values, marks, spotlight, wrong = [], cursor, onCursor } = props;
  const { size, symbols, givens } = puzzle;
  const { units, unitsOf } = geometryOf(puzzle);
  const id = useId();
  useEffect(() => {
    const cell = document.getElementById(`${id}-${cursor}`);
    if (cell && document.activeElement?.contains(cell) && document.activeElement.matches("svg")) {
      cell.scrollIntoView({ block: "nearest", inline: "nearest" });
    }
  }, [cursor]);

  const plainMarks = [...marks];
  const parts = spotlight?.pattern ? partsIn(spotlight.pattern) : [];
  const patterned = new Set(parts.map(({ cell }) => cell));
  for (const { cell, value } of parts) plainMarks[cell] &= isLoneAnswer(parts) ? 0 : ~bit(value);
  function shadeOf(cell: number): string {
    if (wrong.some((claim) => claim.cell === cell)) return "wrong";
    if (spotlight?.cells.includes(cell)) return "key";
    if (spotlight) return unitsOf[cell].some((unit) => spotlight.units.includes(unit)) ? "lit" : "";
    if (cursor === undefined) return "";
    if (cell === cursor || (values[cursor] && values[cell] === values[cursor])) return "same";
    return unitsOf[cell].some((unit) => unitsOf[cursor].includes(unit)) ? "peer" : "";
  }
  const outline = (look: string, cells: readonly number[], inset: number) => (
    <rect key={`${look} ${cells}`} class={`outline ${look}`} rx="5" {...boxAround(size, cells, inset)} />
  );
  const margin = 10 + size * 1.2;
  const side = size * CELL + margin + 3;
  const focusing =
    cursor === undefined ? { "aria-readonly": true } : { tabindex: 0, "aria-activedescendant": `${id}-${cursor}` };
  const grid = { role: "grid", ...focusing } as const;
  return (
    <svg class="sudoku" viewBox={`${-margin} ${-margin} ${side} ${side}`} aria-label="Sudoku grid" {...grid}>
      {units.slice(0, size).map((row) => (
        // biome-ignore lint/a11y: a table cannot be drawn in SVG, and the grid keeps the focus for its cells
        <g key={row} role="row">
          {row.map((cell) => {
            const { x, y } = cornerOf(size, cell);
            const label = describe(props, cell);
            return (
              // biome-ignore lint/a11y: as for the row
              <g key={cell} id={`${id}-${cell}`} role="gridcell" aria-label={label} onClick={() => onCursor?.(cell)}>
                <rect class={`shade ${shadeOf(cell)}`} x={x} y={y} width={CELL} height={CELL} />
                {values[cell] ? (
                  <text class={givens[cell] ? "given" : "entry"} x={x + CELL / 2} y={y + CELL / 2}>
                    {symbols[values[cell] - 1]}
                  </text>
                ) : (
                  plainMarks[cell] !== 0 && (
                    <Marks
                      puzzle={puzzle}
                      cell={cell}
                      mask={plainMarks[cell]}
                      isPacked={size > 9 && !patterned.has(cell)}
                    />
                  )
                )}
              </g>
            );
          })}
        </g>
      ))}
      {/* biome-ignore lint/a11y/noAriaHiddenOnFocusable: nothing in it takes the focus */}
      <g class="overlay" aria-hidden="true">
        <Rules puzzle={puzzle} margin={margin} />
        {spotlight?.units.map((unit) => outline("unit", units[unit], 1))}
        {!spotlight?.pattern && spotlight?.cells.map((cell) => outline("unit", [cell], 2))}
        {spotlight?.witnesses?.map((cell) => outline("witness", [cell], 8))}
        {wrong.map(({ cell }) => {
          const { x, y } = cornerOf(size, cell);
          return <path key={cell} class="slash" d={`M${x + 8} ${y + CELL - 8}l${CELL - 16} ${16 - CELL}`} />;
        })}
        {cursor !== undefined && outline("cursor", [cursor], 1.5)}
        {spotlight?.pattern && <PatternDrawing size={size} symbols={symbols} pattern={spotlight.pattern} />}
      </g>
    </svg>
  );
}
