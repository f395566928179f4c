import type { InPrint } from "../kit.ts";
import type { Nonogram } from "./puzzle.ts";

const PLAIN =
  "Shade cells to make a picture. The numbers by a row or column are the lengths of its shaded runs, in order, with a gap between runs.";
const COLOURED =
  "Colour cells to make a picture. The numbers by a row or column are the lengths and colours of its runs, in order. Runs of one colour have a gap between them.";

export const inPrint = ({ colours, givens }: Nonogram): InPrint => ({
  noun: "Nonogram",
  rules: (colours.length > 2 ? COLOURED : PLAIN) + (givens.length > 0 ? " A cell with × stays empty." : ""),
});
