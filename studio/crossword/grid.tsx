import { labelsOf, type Square } from "../../src/kits/crossword/door.ts";
import { columnOf, rowOf } from "../board/cells.ts";
import { inkOn, safeColour } from "../engine/core.ts";
import type { Selection } from "./selection.ts";
import type { Sheet } from "./sheet.ts";

const CELL = 40;
const PADLOCK = "M31 6.5h6v4.5h-6zm1.3 0v-1.3a1.7 1.7 0 0 1 3.4 0v1.3";

interface SquareProps {
  square: Square;
  label?: string;
  shade: string;
  isLocked: boolean;
}

function SquareView({ square: { block, text, circled, colour }, label, shade, isLocked }: SquareProps) {
  if (block) return <rect class={`square ${block}`} width={CELL} height={CELL} />;
  const own = colour && !shade ? safeColour(colour) : undefined;
  return (
    <g style={own && { "--cell": own, "--ink": inkOn(own), "--muted": inkOn(own), "--link": inkOn(own) }}>
      <rect class={`square ${shade}`} width={CELL} height={CELL} />
      {circled && <circle cx={CELL / 2} cy={CELL / 2} r={CELL / 2 - 1} />}
      {label && (
        <text class="label" x="2.5" y="11">
          {label}
        </text>
      )}
      {text && (
        <text
          class={isLocked ? "letter locked" : "letter"}
          x={CELL / 2}
          y="33"
          font-size={Math.min(24, 50 / text.length)}
        >
          {text}
        </text>
      )}
      {isLocked && <path class="padlock" d={PADLOCK} />}
    </g>
  );
}

interface Props {
  sheet: Sheet;
  selection: Selection;
  /** The squares of each entry that has a part in a clash. */
  clashing: readonly number[][];
}

export function GridDrawing({ sheet: { crossword, locked }, selection, clashing }: Props) {
  const { width, height, squares } = crossword;
  const { cursor, entry, region } = selection;
  const labels = labelsOf(crossword);
  const cornerOf = (at: number) => [columnOf(crossword, at) * CELL, rowOf(crossword, at) * CELL];
  function outline(look: string, run: readonly number[], inset = 0) {
    const [[left, top], [right, bottom]] = [run[0], run[run.length - 1]].map(cornerOf);
    const side = CELL - 2 * inset;
    const box = { x: left + inset, y: top + inset, width: right - left + side, height: bottom - top + side };
    return <rect key={`${look} ${run}`} class={`outline ${look}`} rx="2" {...box} />;
  }
  const [inClash, chosen] = [new Set(clashing.flat()), new Set(selection.squares)];
  const shadeOf = (at: number) =>
    at === cursor ? "cursor" : inClash.has(at) ? "clash" : chosen.has(at) ? "chosen" : "";
  const bars = squares.map(({ barRight, barBelow }, at) => {
    const [x, y] = cornerOf(at).map((edge) => edge + CELL);
    return (barRight ? `M${x} ${y}v${-CELL}` : "") + (barBelow ? `M${x} ${y}h${-CELL}` : "");
  });
  return (
    <svg viewBox={`0 0 ${width * CELL} ${height * CELL}`} aria-hidden="true">
      {squares.map((square, at) => (
        <g key={at} transform={`translate(${cornerOf(at)})`}>
          <SquareView square={square} label={labels[at]} shade={shadeOf(at)} isLocked={locked.includes(at)} />
        </g>
      ))}
      <path class="bars" d={bars.join("")} />
      {!squares.some(({ block }) => block === "absent") && outline("edge", [0, squares.length - 1])}
      {clashing.map((run) => outline("clash", run, 3))}
      {region ? outline("region", region) : entry && outline("entry", entry.squares)}
      {outline("cursor", [cursor], 1)}
    </svg>
  );
}
