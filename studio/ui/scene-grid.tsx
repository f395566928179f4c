import { type Cell, type EdgeClue, type Grid, INK, inkOn, safeColour } from "../engine/core.ts";

/** Which cells a step has just settled, and which it rests on. */
export type Lighting = (grid: Grid, row: number, column: number) => "learnt" | "used" | undefined;

const MOST_CELLS_SPOKEN = 700;
const MARGIN = 2;

interface Layout {
  grid: Grid;
  columns: number;
  /** Of one cell. */
  width: number;
  height: number;
}

const longest = (lengths: number[]) => lengths.reduce((a, b) => Math.max(a, b), 0);

function layOut(grid: Grid): Layout {
  const columns = longest(grid.rows.map((row) => row.length));
  if (grid.style === "picture") {
    const side = Math.max(18, Math.min(34, Math.floor(400 / columns)));
    return { grid, columns, width: side, height: side };
  }
  const letters = longest(grid.rows.map((row) => longest(row.map(({ text = "" }) => text.length))));
  return { grid, columns, width: Math.max(44, letters * 11 + 18), height: 44 };
}

/** One path for each colour and one for each weight of line, so that a large picture is a few elements. */
function pathsOf({ grid, columns, width, height }: Layout) {
  const isPicture = grid.style === "picture";
  const [paper, ink] = isPicture ? ["var(--picture-paper)", "var(--picture-ink)"] : ["var(--cell)", "var(--block)"];
  const colourOf = ({ fill }: Cell) => (fill === undefined ? paper : safeColour(fill) === INK ? ink : safeColour(fill));
  const at = (row: number, column: number) => {
    const cell: Cell | undefined = grid.rows[row]?.[column];
    return cell?.absent ? undefined : cell;
  };
  const fills = new Map<string, string>();
  const lines = { light: "", heavy: "" };
  function edge(before: Cell | undefined, after: Cell | undefined, isBarred: boolean | undefined, path: string): void {
    if (before || after) lines[!before || !after || isBarred ? "heavy" : "light"] += path;
  }
  for (let row = 0; row <= grid.rows.length; row++) {
    for (let column = 0; column <= columns; column++) {
      const [cell, above, left] = [at(row, column), at(row - 1, column), at(row, column - 1)];
      const corner = `M${column * width} ${row * height}`;
      const endsBox = (index: number, size?: number) => size !== undefined && index % size === 0;
      const barAbove = cell?.bars?.includes("top") || above?.bars?.includes("bottom");
      const barLeft = cell?.bars?.includes("left") || left?.bars?.includes("right");
      edge(above, cell, barAbove || endsBox(row, grid.boxes?.height), `${corner}h${width}`);
      edge(left, cell, barLeft || endsBox(column, grid.boxes?.width), `${corner}v${height}`);
      if (!cell) continue;
      const colour = colourOf(cell);
      fills.set(colour, `${fills.get(colour) ?? ""}${corner}h${width}v${height}h${-width}z`);
    }
  }
  return { fills, ...lines };
}

function spoken({ grid, columns }: Layout): string {
  const name = `${grid.caption ?? "Grid"}, ${grid.rows.length} rows by ${columns} columns`;
  if (grid.rows.length * columns > MOST_CELLS_SPOKEN) return name;
  const word = ({ text, fill, symbol, marked }: Cell) =>
    (text?.trim() || (fill ? (symbol ?? "#") : ".")) + (marked ? "?" : "");
  return `${name}: ${grid.rows.map((row) => row.map(word).join(" ")).join("; ")}`;
}

function CellMarks({ cell, layout, light }: { cell: Cell; layout: Layout; light?: string }) {
  const { width, height, grid } = layout;
  const onPaper = grid.style === "picture" ? "var(--picture-ink)" : undefined;
  const fill = cell.fill ? inkOn(cell.fill) : onPaper;
  return (
    <>
      {light && <rect class={`lit ${light}`} x={2} y={2} width={width - 4} height={height - 4} rx={2} />}
      {cell.circled && <circle class="rule" cx={width / 2} cy={height / 2} r={height / 2 - 1} />}
      {cell.corner && (
        <text x={3} y={8} font-size={11} text-anchor="start" fill={fill}>
          {cell.corner}
        </text>
      )}
      {cell.text && (
        <text x={width / 2} y={height / 2} font-size={height * 0.46} font-weight={cell.given ? 750 : 420} fill={fill}>
          {cell.text}
        </text>
      )}
    </>
  );
}

function ClueMark({ clue: { text, fill }, x, y, side }: { clue: EdgeClue; x: number; y: number; side: number }) {
  const colour = fill && safeColour(fill) !== INK ? safeColour(fill) : undefined;
  return (
    <>
      {colour && <rect x={x + 1} y={y + 1} width={side - 2} height={side - 2} rx={2} fill={colour} />}
      <text x={x + side / 2} y={y + side / 2} font-size={side * 0.58} fill={colour && inkOn(colour)}>
        {text}
      </text>
    </>
  );
}

export function GridView({ grid, lighting }: { grid: Grid; lighting?: Lighting }) {
  const layout = layOut(grid);
  const { columns, width, height } = layout;
  const { fills, light, heavy } = pathsOf(layout);
  const depth = (clues: EdgeClue[][] = []) => longest(clues.map((clue) => clue.length)) * height + MARGIN;
  const [left, top] = [depth(grid.rowClues), depth(grid.columnClues)];
  const [fullWidth, fullHeight] = [left + columns * width + MARGIN, top + grid.rows.length * height + MARGIN];
  const marks = grid.rows.flatMap((cells, row) =>
    cells.flatMap((cell, column) => {
      const light = lighting?.(grid, row, column) ?? (cell.marked ? "marked" : undefined);
      if (!light && !cell.text && !cell.corner && !cell.circled) return [];
      return (
        <g key={`${row},${column}`} transform={`translate(${column * width} ${row * height})`}>
          <CellMarks cell={cell} layout={layout} light={light} />
        </g>
      );
    }),
  );
  const viewBox = `${-left} ${-top} ${fullWidth} ${fullHeight}`;
  return (
    <svg
      class={`scene-grid style-${grid.style}`}
      role="img"
      aria-label={spoken(layout)}
      viewBox={viewBox}
      width={fullWidth}
      height={fullHeight}
      style={{ "--width": `${fullWidth}px` }}
    >
      {Array.from(fills, ([colour, path]) => (
        <path key={colour} d={path} fill={colour} shape-rendering="crispEdges" />
      ))}
      <path class="rule" d={light} opacity={grid.style === "picture" ? 0.45 : 1} />
      <path class="rule heavy" d={heavy} />
      {marks}
      {grid.rowClues?.map((clues, row) =>
        clues.map((clue, at) => (
          <ClueMark key={at} clue={clue} x={(at - clues.length) * height} y={row * height} side={height} />
        )),
      )}
      {grid.columnClues?.map((clues, column) =>
        clues.map((clue, at) => (
          <ClueMark key={at} clue={clue} x={column * width} y={(at - clues.length) * height} side={height} />
        )),
      )}
    </svg>
  );
}
