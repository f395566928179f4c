import type { About } from "../shell/about.ts";

export const about: About = {
  place: "Sudoku",
  rank: 1,
  noun: "Sudoku",
  emblem: ["5..7.", ".8*.1", "3..9."],
};
