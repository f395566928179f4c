// Off a board there is no picture to follow from step to step, so plain steps that lean on the same rule are told together.
import { factKey } from "../../model/facts.ts";
import type { Step } from "../step.ts";
import { LONGEST } from "./sentences.ts";

const HEADING = /^.*?"\)?: /;

/** What a rule says outright stands alone. */
export const mayGoOn = ({ chain, uses, technique }: Step): boolean =>
  !chain && uses.length > 0 && technique !== "counting" && technique !== "search";

/** Undefined if they do not belong together, or would be too long. */
export function together(first: Step, second: Step): Step | undefined {
  const { rules } = first;
  if (!mayGoOn(second) || rules.toSorted().join() !== second.rules.toSorted().join()) return undefined;
  const [heading = ""] = HEADING.exec(first.text) ?? [];
  if (!second.text.startsWith(heading) || (rules.length > 0 && !heading)) return undefined;
  const rest = second.text.slice(heading.length).replace(/^since /, "Since ");
  const [, since = ""] = /^S(ince .*, )/.exec(rest) ?? [];
  const isAlike = since !== "" && first.text.slice(first.text.lastIndexOf("ince ")).startsWith(since);
  const opened = !heading || rest.startsWith("Since ") ? rest : `Also, ${rest}`;
  const text = `${first.text} ${isAlike ? `Likewise, ${rest.slice(since.length + 1)}` : opened}`;
  if (text.length > LONGEST) return undefined;
  const had = new Set([...first.uses, ...first.learns].map(factKey));
  return {
    text,
    technique: first.technique === second.technique || rules.length > 1 ? first.technique : null,
    rules,
    uses: [...first.uses, ...second.uses.filter((use) => !had.has(factKey(use)))],
    learns: [...first.learns, ...second.learns],
    focus: [...new Set([...first.focus, ...second.focus])],
  };
}
