// How `check`, `forced`, `explain`, `why-not` and `grade` word their results for a person.

import type { Results } from "../api/results.ts";
import { capitalised, counted } from "../base/english.ts";
import type { Clash } from "../kits/kit.ts";
import type { Fact } from "../model/model.ts";
import type { Step } from "../reason/step.ts";
import type { Page } from "./page.ts";

const MOST_NAMED = 24;
const MOST_FACTS_ON_A_TERMINAL = 120;
const MOST_SOURCE_LINES = 3;

function some(names: readonly string[], most: number): string {
  return names.slice(0, most).join(", ") + (names.length > most ? ` and ${names.length - most} more` : "");
}

function listFacts(page: Page, facts: readonly Fact[]): void {
  for (const fact of facts) page.item("  - ", page.fact(fact));
}

function listRules(page: Page, { conflict = [], places = [], minimal }: Clash): void {
  const { source } = page.setting;
  const lines = places.length > 0 && source ? source.text.split("\n") : [];
  // A line in a loop makes many rules, and is shown under the first of them alone.
  const shown = new Set<string>();
  for (const label of conflict) {
    page.item("  - ", label);
    const most = shown.size + MOST_SOURCE_LINES;
    for (const { file = source?.name, line, endLine } of places.filter((place) => place.label === label)) {
      const where = file === undefined ? `line ${line}` : `${file}:${line}`;
      if (line === undefined || shown.has(where) || shown.size >= most) continue;
      shown.add(where);
      const text = file === source?.name ? lines[line - (source?.firstLine ?? 1)]?.trim() : undefined;
      const excerpt = text && !label.includes(text) ? `  ${text}${(endLine ?? line) > line ? " ..." : ""}` : "";
      page.line(`      ${where}${excerpt.slice(0, 160)}`, "faint");
    }
  }
  if (minimal === false) page.aside("These rules clash, but cutting the list to the fewest would take longer.");
}

export function showCheck(page: Page, result: Results["check"]): void {
  const { status, solutions = [], differences = [], conflict = [] } = result;
  if (status === "none") {
    const reason = conflict.length === 1 ? " This rule cannot hold:" : " These rules cannot all hold:";
    page.line("No solution.", "bad", conflict.length > 0 ? reason : "");
    listRules(page, result);
    page.gap();
    if (result.clashing && page.onTerminal) page.draw({ clashing: result.clashing });
  } else if (status === "multiple") {
    page.line("Not unique:", "bad", " there is more than one solution.");
    for (const [index, solution] of page.toPicture ? [] : solutions.entries()) {
      page.gap();
      page.line(`Solution ${index + 1}`, "faint");
      page.draw({ solution, other: solutions[1 - index] });
    }
    page.gap();
    if (differences.length > 0) page.item("", `They differ at ${some(differences, MOST_NAMED)}.`);
  } else if (solutions.length > 0) {
    if (status === "unique") page.line("Unique:", "good", " there is exactly one solution.");
    else page.line("A solution was found, but there may be others.", "doubt");
    page.solution(solutions[0]);
  }
}

export function showForced(page: Page, { status, facts = [] }: Results["forced"]): void {
  if (status === "none" || (status !== "solved" && facts.length === 0)) return;
  if (!page.onTerminal) {
    if (!page.toPicture) for (const fact of facts) page.line(page.fact(fact));
    if (facts.length === 0) page.aside("No fact holds in every solution.");
    return;
  }
  page.draw({ facts });
  page.gap();
  const verdict = `${counted(facts.length, "fact")} ${facts.length === 1 ? "holds" : "hold"} in every solution`;
  page.line(`${verdict}${facts.length > 0 ? ":" : "."}`, "strong");
  const worded = facts.map((fact) => page.fact(fact));
  if (facts.length > 0) page.item("  ", some(worded, MOST_FACTS_ON_A_TERMINAL));
  if (facts.length > MOST_FACTS_ON_A_TERMINAL) page.aside("A pipe or --json gets them all.");
}

export function showStep(page: Page, { text, technique, chain }: Step, number: number): void {
  const named = technique && !text.toLowerCase().includes(technique.toLowerCase().replaceAll("-", " "));
  page.item(`${number}. `.padStart(5), named ? `${text} [${technique}]` : text);
  showLinks(page, chain, 1);
}

function showLinks(page: Page, chain: readonly Step[] | undefined, depth: number): void {
  for (const link of chain ?? []) {
    page.item("- ".padStart(5 + 2 * depth), link.text);
    showLinks(page, link.chain, depth + 1);
  }
}

export function showExplainEnd(page: Page, { status, steps = [], wrong = [] }: Results["explain"]): void {
  const { options } = page.setting.job;
  page.gap();
  if (status === "mistake") {
    page.line(wrong.length === 1 ? "This entry is wrong:" : "These entries are wrong:", "bad");
    listFacts(page, wrong);
  } else if (status === "solved") {
    page.line(
      steps.length === 0 ? "Nothing is left to work out." : `Solved in ${counted(steps.length, "step")}.`,
      "good",
    );
  } else if (status === "partial" && steps.length !== options.steps && options.about === undefined) {
    page.line("Nothing more is forced:", "doubt", " the puzzle has more than one solution.");
  }
}

export function showWhyNot(page: Page, result: Results["whyNot"]): void {
  const { status, facts = [], conflict = [] } = result;
  if (status === "possible") page.line("Possible:", "good", " at least one solution agrees with that answer.");
  if (status !== "refuted") return;
  if (facts.length > 0) {
    page.line("Refuted.", "bad", " The answer says that:");
    listFacts(page, facts);
    page.line(conflict.length > 0 ? "which goes against:" : "which the puzzle's basic rules do not allow.");
  } else page.line("Refuted.", "bad", conflict.length > 0 ? " The answer goes against:" : "");
  listRules(page, result);
}

export function showGrade(page: Page, { status, level, rating, techniques = {} }: Results["grade"]): void {
  if (status === "multiple") page.line("Not unique:", "bad", " there is more than one solution.");
  if (level === undefined) return;
  page.line(capitalised(level), "strong", ` (rating ${rating})`);
  for (const [name, count] of Object.entries(techniques)) page.line(`${String(count).padStart(6)} x ${name}`);
}
