import { describe, it } from "vitest";
import { loadSolver } from "../../src/sat/cadical.ts";
import { checkRandomModel } from "./brute-force.ts";

const newSolver = await loadSolver();
const MODELS = 40;

describe.each(["auto", "unary", "binary"])("random models with %s integers", (integers) => {
  it.each([false, true])(
    "have the solutions that brute force finds (selectors: %s)",
    (selectors) => {
      for (let count = 0; count < MODELS; count++) {
        const seed = integers.length * 1000 + Number(selectors) * MODELS + count;
        try {
          checkRandomModel((settings) => newSolver({ ...settings, style: "queries" }), seed, { integers, selectors });
        } catch (cause) {
          throw new Error(`seed ${seed} failed`, { cause });
        }
      }
    },
    60_000,
  );
});
