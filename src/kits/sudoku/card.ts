import type { KitCard } from "../kit.ts";
import { isPlainLink } from "./formats/plain-link.ts";
import { cutAt, recognise } from "./formats/recognise.ts";
import { SUDOKU_OPTIONS } from "./options.ts";

export const sudokuCard: KitCard<"sudoku", typeof SUDOKU_OPTIONS> = {
  kind: "sudoku",
  extensions: ["sdk", "sdm", "sdx", "ss", "opensudoku"],
  options: SUDOKU_OPTIONS,
  recognise,
  cutAt,
  takesLink: isPlainLink,
  commands: [
    {
      usage: "techniques",
      summary: "list the named solving techniques",
      run: async () => (await import("./techniques/listing.ts")).techniqueListing(),
    },
  ],
  load: async () => (await import("./kit.ts")).sudokuKit,
};
