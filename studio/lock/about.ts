import type { About } from "../shell/about.ts";

export const about: About = {
  place: "Locks",
  rank: 5,
  noun: "lock",
  emblem: ["9285", "1937", "3*.."],
};
