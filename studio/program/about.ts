import type { About } from "../shell/about.ts";

export const about: About = {
  place: "Playground",
  rank: 6,
  noun: "program",
  emblem: ["a+b=9", "a<b..", "a=*.."],
};
