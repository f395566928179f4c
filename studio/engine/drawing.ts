// The shared drawing, for pages that show a board.
export { describeBoard } from "../../src/draw/board/describe.ts";
export { layoutBoard } from "../../src/draw/board/layout.ts";
export { highlighted } from "../../src/draw/highlight.ts";
export { type Palette, SCREEN } from "../../src/draw/palette.ts";
export type { Board } from "../../src/draw/scene.ts";
export { elementOf } from "../../src/draw/svg-element.ts";
