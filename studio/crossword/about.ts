import type { About } from "../shell/about.ts";

export const about: About = {
  place: "Crosswords",
  rank: 3,
  noun: "crossword",
  emblem: ["#.S#.", "CLUE*", "#.M#."],
  files: /\.dict(\.gz)?$/i,
};
