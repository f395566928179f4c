import type { About } from "../shell/about.ts";

export const about: About = {
  place: "Nonograms",
  rank: 2,
  noun: "nonogram",
  emblem: ["###.#.#", "#.#..#.", "###.*.#", "...#.##", "#.#.#.."],
  files: /\.(png|jpe?g|pbm)$/i,
};
