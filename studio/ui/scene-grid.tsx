import { h } from "preact";
import { type Board, describeBoard, elementOf, layoutBoard, type Palette, SCREEN } from "../engine/drawing.ts";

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

/** A picture keeps its own paper and ink in both themes, or it would show as a negative. */
const PICTURE: Palette = { ...SCREEN, paper: "var(--picture-paper)", block: "var(--picture-ink)" };

export function BoardView({ board }: { board: Board }) {
  const palette = board.grid === "picture" ? PICTURE : THEMED;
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
      {shapes.map(elementOf).map(({ tag, attributes, text }) => h(tag, attributes, text))}
    </svg>
  );
}
