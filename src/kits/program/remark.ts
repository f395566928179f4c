import type { Values } from "../../model/model.ts";
import type { Kit } from "../kit.ts";
import type { Program } from "./model.ts";
import type { ProgramOptions } from "./options.ts";

/** Results that are proved by a search of everything, and so may rest on a declared range. */
const PROOFS = new Set<unknown>(["none", "unique", "exact", "refuted"]);

export const remarkOnProgram: Kit<Program, Values, ProgramOptions>["remark"] = async (
  program,
  verb,
  _,
  context,
  done,
) => {
  const { status, complete, optimal } = done.result;
  const isProof = PROOFS.has(status) || complete || optimal || (status === "solved" && verb !== "solve");
  if (!isProof && status !== "multiple") return {};
  const model = await done.model();
  if (!isProof && !model.optimum) return {};
  const hasNone = status === "none" || done.result.count === 0;
  if (!model.ranges?.some(({ isBare }) => isBare || hasNone)) return {};
  return (await import("./ranges.ts")).remarkOnRanges(program, model, done.result, context);
};
