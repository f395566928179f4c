import { LIBRARY_HELP } from "./help.ts";

const LONGEST_NAME = 64;

/** The candidate that `name` is most likely a slip for, if any is close. */
function closestName(name: string, candidates: Iterable<string>): string | undefined {
  if (name.length > LONGEST_NAME) return undefined;
  let best: string | undefined;
  let bestDistance = Math.floor((name.length + 1) / 4) + 1;
  for (const candidate of candidates) {
    if (candidate === name || Math.abs(candidate.length - name.length) > bestDistance) continue;
    const distance = editDistance(withoutMarks(name), withoutMarks(candidate));
    if (distance < bestDistance) [best, bestDistance] = [candidate, distance];
  }
  return best;
}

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

function withoutMarks(name: string): string {
  return name.toLowerCase().replace(/[?!_]/g, "");
}

/** Insertions, deletions, replacements and swaps of neighbours each count as one. */
function editDistance(a: string, b: string): number {
  const rows = [Array.from({ length: b.length + 1 }, (_, j) => j)];
  for (let i = 1; i <= a.length; i++) {
    const row = [i];
    for (let j = 1; j <= b.length; j++) {
      row[j] = Math.min(row[j - 1] + 1, rows[i - 1][j] + 1, rows[i - 1][j - 1] + (a[i - 1] === b[j - 1] ? 0 : 1));
      const swapped = i > 1 && j > 1 && a[i - 1] === b[j - 2] && a[i - 2] === b[j - 1];
      if (swapped) row[j] = Math.min(row[j], rows[i - 2][j - 2] + 1);
    }
    rows.push(row);
  }
  return rows[a.length][b.length];
}
