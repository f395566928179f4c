import type { About } from "../shell/about.ts";

export const about: About = {
  place: "Genres",
  rank: 0,
  noun: "pencil puzzle",
  isFamily: true,
  emblem: ["2#.#3", ".#*#.", "1###."],
};
