import type { TechniqueName } from "./catalogue.ts";
import { basicFish, finnedFish } from "./families/fish.ts";
import { directLockedCandidates, lockedCandidates } from "./families/locked-candidates.ts";
import { hiddenSingles, lastValues, nakedSingles } from "./families/singles.ts";
import { directHiddenSubsets, hiddenSubsets, lockedSubsets, nakedSubsets } from "./families/subsets.ts";
import type { Finder } from "./finding.ts";

export const FINDERS: Readonly<Partial<Record<TechniqueName, Finder>>> = {
  "last-value": lastValues,
  "hidden-single": hiddenSingles,
  "naked-single": nakedSingles,

  "direct-pointing": directLockedCandidates("box"),
  "direct-claiming": directLockedCandidates("line"),
  pointing: lockedCandidates("box"),
  claiming: lockedCandidates("line"),

  "direct-hidden-pair": directHiddenSubsets(2),
  "direct-hidden-triple": directHiddenSubsets(3),
  "locked-pair": lockedSubsets(2),
  "locked-triple": lockedSubsets(3),
  "naked-pair": nakedSubsets(2),
  "naked-triple": nakedSubsets(3),
  "naked-quad": nakedSubsets(4),
  "hidden-pair": hiddenSubsets(2),
  "hidden-triple": hiddenSubsets(3),
  "hidden-quad": hiddenSubsets(4),

  "x-wing": basicFish(2),
  swordfish: basicFish(3),
  jellyfish: basicFish(4),
  "finned-x-wing": finnedFish(2, "finned"),
  "finned-swordfish": finnedFish(3, "finned"),
  "finned-jellyfish": finnedFish(4, "finned"),
  "sashimi-x-wing": finnedFish(2, "sashimi"),
  "sashimi-swordfish": finnedFish(3, "sashimi"),
  "sashimi-jellyfish": finnedFish(4, "sashimi"),
};
