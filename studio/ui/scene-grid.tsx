import { h } from "preact";
import { type FigureName, parseLook } from "../../src/board/look.ts";
import {
  type Board,
  type BoardDrawing,
  describeBoard,
  elementOf,
  layoutBoard,
  type Palette,
  SCREEN,
  type Sketch,
} from "../engine/drawing.ts";

const tones = (ink: string, answer: string, note: string, learnt: string, focus: string, bad: string) => ({
  given: ink,
  answer,
  note,
  learnt,
  supposed: answer,
  focus,
  differs: focus,
  doubt: focus,
  clash: bad,
});

/** The page's theme. */
const THEMED: Palette = {
  ...SCREEN,
  paper: "var(--cell)",
  rule: "var(--cell-line)",
  faint: "var(--sunken)",
  block: "var(--block)",
  tints: { ...SCREEN.tints, grey: "var(--line)" },
  inks: tones("var(--ink)", "var(--link)", "var(--muted)", "var(--good)", "var(--warn)", "var(--bad)"),
  washes: tones(
    "var(--sunken)",
    "var(--link-soft)",
    "var(--sunken)",
    "var(--good-soft)",
    "var(--warn-soft)",
    "var(--bad-soft)",
  ),
};

/** Black and white keep their own paper and ink in both themes, or they would show as a negative. */
const PICTURE: Palette = { ...SCREEN, paper: "var(--picture-paper)", block: "var(--picture-ink)" };

/** Figures that mean the same in light ink on dark paper. */
const INK_ONLY: readonly FigureName[] = [
  ...(["number", "letter", "word", "text", "corner", "candidates", "less", "greater"] as const),
  ...(["region", "cage", "fence", "border", "wall", "bar", "patch", "highlight", "link", "badge"] as const),
];

/** `more` is what may yet be drawn on it. */
export function paletteFor({ grid, marks }: Board, more: readonly Sketch[] = []): Palette {
  const isInk = ({ look }: Sketch) => parseLook(look).figures.every(({ name }) => INK_ONLY.includes(name));
  return grid !== "picture" && marks.every(isInk) && more.every(isInk) ? THEMED : PICTURE;
}

/** A text is known by its place, so that one more does not rewrite all those after it. */
export function elementFor(shape: BoardDrawing["shapes"][number]) {
  const { tag, attributes, text } = elementOf(shape);
  return h(tag, { ...attributes, key: text && `${attributes.x} ${attributes.y} ${text}` }, text);
}

export function BoardView({ board }: { board: Board }) {
  const palette = paletteFor(board);
  const { width, height, origin, shapes } = layoutBoard(board, { palette });
  return (
    <svg
      class="scene-grid"
      role="img"
      aria-label={describeBoard(board)}
      viewBox={`${-origin.x} ${-origin.y} ${width} ${height}`}
      width={width}
      height={height}
      style={{ background: palette.paper }}
    >
      {shapes.map(elementFor)}
    </svg>
  );
}
