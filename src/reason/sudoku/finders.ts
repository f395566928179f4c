import type { TechniqueName } from "./catalogue.ts";
import { alsChains, alsXyWings, alsXz } from "./families/almost-locked-sets.ts";
import { chains } from "./families/chains.ts";
import { colourTraps, colourWraps, multiColourings } from "./families/colouring.ts";
import { basicFish, finnedFish } from "./families/fish.ts";
import { forcingChains, forcingNets } from "./families/forcing.ts";
import { directLockedCandidates, lockedCandidates } from "./families/locked-candidates.ts";
import { remotePairs } from "./families/remote-pairs.ts";
import { singleDigitPatterns } from "./families/single-digit-patterns.ts";
import { hiddenSingles, lastValues, nakedSingles } from "./families/singles.ts";
import { directHiddenSubsets, hiddenSubsets, lockedSubsets, nakedSubsets } from "./families/subsets.ts";
import {
  gravesPlusOne,
  gravesPlusSeveral,
  hiddenRectangles,
  uniqueLoops,
  uniqueRectangles,
} from "./families/uniqueness.ts";
import { largeWings, pivotWings, wWings } from "./families/wings.ts";
import type { Finder } from "./finding.ts";

export const FINDERS: Readonly<Record<TechniqueName, Finder>> = {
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

  "remote-pair": remotePairs,

  skyscraper: singleDigitPatterns("skyscraper"),
  "two-string-kite": singleDigitPatterns("two-string-kite"),
  "turbot-fish": singleDigitPatterns("turbot-fish"),
  "empty-rectangle": singleDigitPatterns("empty-rectangle"),
  "grouped-turbot-fish": singleDigitPatterns("grouped-turbot-fish"),

  "xy-wing": pivotWings(2),
  "xyz-wing": pivotWings(3),
  "wxyz-wing": largeWings(3, 5.5, 1),
  "vwxyz-wing": largeWings(4, 6.2, 2),
  "uvwxyz-wing": largeWings(5, 6.6, 0),
  "w-wing": wWings,

  "unique-rectangle-1": uniqueRectangles[1],
  "unique-rectangle-2": uniqueRectangles[2],
  "unique-rectangle-3": uniqueRectangles[3],
  "unique-rectangle-4": uniqueRectangles[4],
  "unique-rectangle-5": uniqueRectangles[5],
  "unique-rectangle-6": uniqueRectangles[6],
  "hidden-rectangle": hiddenRectangles,
  "unique-loop": uniqueLoops,
  "bug-plus-1": gravesPlusOne,
  "bug-plus-n": gravesPlusSeveral,

  "colour-trap": colourTraps,
  "colour-wrap": colourWraps,
  "multi-colouring": multiColourings,

  "x-chain": chains("x", "open"),
  "grouped-x-chain": chains("grouped x", "open"),
  "xy-chain": chains("xy", "open"),
  "xy-cycle": chains("xy", "loop"),
  aic: chains("mixed", "open"),
  "continuous-loop": chains("mixed", "loop"),
  "discontinuous-loop": chains("mixed", "return"),
  "grouped-aic": chains("grouped mixed", "open"),
  "grouped-continuous-loop": chains("grouped mixed", "loop"),
  "grouped-discontinuous-loop": chains("grouped mixed", "return"),

  "als-xz": alsXz,
  "als-xy-wing": alsXyWings,
  "als-chain": alsChains,

  nishio: forcingNets("one digit"),
  "cell-forcing-chain": forcingChains("cell"),
  "unit-forcing-chain": forcingChains("unit"),
  "forcing-net": forcingNets("all digits"),
};
