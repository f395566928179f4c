import { closestName, withoutMarks } from "../base/closest.ts";
import { LIBRARY_HELP } from "./help.ts";

/** A fix that offers the closest candidate. */
export function didYouMean(name: string, candidates: Iterable<string>): string | undefined {
  const closest = closestName(name, candidates);
  return closest && `did you mean '${closest}'?`;
}

/** For each of our functions, what other languages call it, without capitals or marks. */
const FOREIGN_NAMES: Record<string, string> = {
  "uniq?": "alldifferent alldiff alldistinct distinct unique",
  select: "filter where",
  "all?": "every forall",
  "any?": "some exists",
  "one?": "exactlyone",
  length: "len",
  each: "foreach",
  "include?": "includes contains",
  flatten: "flat",
  get: "fetch",
  push: "append",
  transpose: "columns",
  min: "minimum",
  max: "maximum",
  pow: "power",
  toInt: "bool2int",
  "noOverlap?": "disjunctive addnooverlap",
};

/** A fix for a function that is called by another language's name for it. */
export function ourSpelling(name: string): string | undefined {
  const plain = withoutMarks(name);
  const ours = Object.keys(FOREIGN_NAMES).find((each) => FOREIGN_NAMES[each].split(" ").includes(plain));
  const signature = LIBRARY_HELP.find((entry) => entry.name === ours)?.signature;
  return ours && `did you mean '${ours}'? It is written ${signature}`;
}
