import type { KitCard } from "../kit.ts";
import { cutAt, recognise } from "./formats/recognise.ts";

export interface SudokuOptions {
  /** "digits", "letters", "hex", a range such as "A-P", or every symbol in order. */
  symbols?: string;
  /** The shape of a box, as "WxH". The default is as square as can be, and wider than high. */
  box?: string;
  /** `explain`: the techniques that it may use. */
  techniques?: string | readonly string[];
  /** `generate`: a technique that the puzzle must call for. */
  needs?: string;
}

export const sudokuCard: KitCard = {
  kind: "sudoku",
  extensions: ["sdk", "sdm", "sdx", "ss", "opensudoku"],
  options: [
    {
      name: "symbols",
      type: "text",
      argument: "SET",
      help: "digits, letters, hex, a range such as A-P, or every symbol in order",
    },
    { name: "box", type: "text", argument: "WxH", help: "the shape of a box, where it is not the usual one" },
    {
      name: "techniques",
      type: "list",
      argument: "LIST",
      help: "the techniques that an explanation may use",
      verbs: ["explain"],
    },
    {
      name: "needs",
      type: "text",
      argument: "TECHNIQUE",
      help: "a technique that the puzzle must call for",
      verbs: ["generate"],
    },
  ],
  recognise,
  cutAt,
  techniques: async () => (await import("./techniques/catalogue.ts")).TECHNIQUES,
  load: async () => (await import("./kit.ts")).sudokuKit,
};
