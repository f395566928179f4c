// The shared drawing, for pages that show a board.
export { describeBoard } from "../../src/draw/board/describe.ts";
export { type Point, placeAt, pointOf } from "../../src/draw/board/geometry.ts";
export { type BoardDrawing, layoutBoard } from "../../src/draw/board/layout.ts";
export { genreBoard } from "../../src/draw/genre/scene.ts";
export { answerSketch, clueSketch, looksOf, valuesOf } from "../../src/draw/genre/sketch.ts";
export { chainHighlights, highlighted, highlightMarks, placeNamed } from "../../src/draw/highlight.ts";
export { type Palette, SCREEN } from "../../src/draw/palette.ts";
export type { Board, Mark, Sketch, Tone } from "../../src/draw/scene.ts";
export { elementOf } from "../../src/draw/svg-element.ts";
export { plainGlyphOf } from "../../src/draw/terminal/glyphs.ts";
