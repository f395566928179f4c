import type { About } from "../shell/about.ts";

export const about: About = {
  place: "Logic grids",
  rank: 4,
  noun: "logic grid",
  emblem: ["×✓×..", "×××*.", "✓××.×"],
};
