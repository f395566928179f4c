import type { Model } from "../../model/model.ts";
import type { Engine } from "../engine.ts";
import type { Found } from "../found.ts";
import { type Progress, stagesOf } from "../optimise.ts";
import { efforts } from "../turns.ts";
import { SatContender } from "./contender.ts";

/** The best solution, by SAT alone, for callers that cannot wait for a promise. */
export function bestBySat(model: Model, engine: Engine, onProgress?: (progress: Progress) => void): Found | undefined {
  let best: Found | undefined;
  for (const contest of stagesOf(model, { ...engine, engine: async () => engine }, onProgress)) {
    const contender = new SatContender(contest, engine);
    try {
      for (const effort of efforts()) if (contest.isOver || contender.turn(effort)) break;
    } finally {
      contender.dispose();
    }
    best = contest.best;
  }
  return best;
}
