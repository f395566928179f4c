// The buttons that ask for a hint, and its words.
import type { ComponentChildren } from "preact";
import { capitalised, counted, listed } from "../../src/base/english.ts";
import type { Fact, Step } from "../engine/core.ts";
import { Button, Choice } from "../ui/controls.tsx";
import { Message, TaskStatus } from "../ui/message.tsx";
import { Links, Pager } from "../ui/steps.tsx";
import { sentence } from "../ui/words.ts";
import type { Advice, Hint, Strength } from "./advice.ts";
import type { Hints } from "./use-hints.ts";

/** A kind's own words for a step. */
export interface Voice {
  /** Follows "Look at". */
  where(step: Step): string;
  rule?(step: Step): ComponentChildren;
  whole?(step: Step): ComponentChildren;
  fault(fact: Fact): string;
}

const MOST_RULES = 4;
const MOST_MISTAKES = 8;

const VERDICTS = {
  sound: ["good", "No mistakes so far."],
  settled: ["good", "No mistakes, and your marks give the whole answer."],
  known: ["info", "There is nothing more to learn about that place."],
  unsolvable: ["bad", "This puzzle has no solution: its clues contradict each other."],
  ambiguous: ["info", "Nothing more is forced, as this puzzle has several solutions."],
} as const;

function ruleOf({ rules, chain, technique }: Step): string {
  const named = rules.length > MOST_RULES ? [...rules.slice(0, MOST_RULES - 1), "more"] : rules;
  const grounds =
    named.length > 0 ? `Use ${listed(named.map((rule) => rule.replace(/\.$/, "")))}.` : "See what is left there.";
  const method = chain
    ? "Suppose a value, and follow it until a rule breaks."
    : technique && sentence(technique.replaceAll("-", " "));
  return method ? `${method} ${grounds}` : grounds;
}

function StepText({ advice, voice, onLink }: { advice: Advice & Hint; voice: Voice; onLink(link: number): void }) {
  const { step, strength, link, towards } = advice;
  const shown = step.chain?.[link];
  return (
    <div class="hint-text stack tight">
      {strength !== "step" && <p>Look at {voice.where(step)}.</p>}
      {strength === "rule" && <p>{voice.rule?.(step) ?? ruleOf(step)}</p>}
      {strength === "step" && (voice.whole?.(step) ?? <p>{capitalised(step.text).replace(/^R(?=\d)/, "r")}</p>)}
      {strength === "step" && step.chain && (
        <>
          <Pager noun="link" total={step.chain.length + 1} index={link} onIndex={onLink} />
          <p class="link-text">
            {shown ? shown.text : "So the supposition was wrong, and the board shows what follows."}
          </p>
          <Links chain={shown?.chain} />
        </>
      )}
      {towards && towards.steps > 1 && (
        <p class="small">
          This is the first of {towards.steps} steps that lead to {towards.name}.
        </p>
      )}
    </div>
  );
}

function Mistakes({ items, onMend }: { items: readonly string[]; onMend(): void }) {
  return (
    <Message tone="warn">
      <p>
        <strong>{counted(items.length, "mistake")}:</strong> {items.slice(0, MOST_MISTAKES).join("; ")}
        {items.length > MOST_MISTAKES ? "; and more." : "."}
      </p>
      <Button onClick={onMend}>Take back the mistakes</Button>
    </Message>
  );
}

function AdviceText({ hints: { advice, mend, showLink }, voice }: { hints: Hints; voice: Voice }) {
  if (!advice) return null;
  if (advice.type === "step") return <StepText advice={advice} voice={voice} onLink={showLink} />;
  if (advice.type === "mistakes")
    return <Mistakes items={advice.wrong.map(voice.fault)} onMend={() => mend(advice.wrong)} />;
  const [tone, text] = VERDICTS[advice.type];
  return <Message tone={tone}>{text}</Message>;
}

interface Props {
  hints: Hints;
  voice: Voice;
  /** The name of the place that is selected, and what to call it. */
  about?: { name: string; label: string };
}

export function HintDesk({ hints, voice, about }: Props) {
  const { advice, task } = hints;
  const strength = advice?.type === "step" ? advice.strength : undefined;
  return (
    <>
      <div class="tools">
        <Button look="primary" icon={strength === "step" ? "tick" : "hint"} onClick={hints.press}>
          {!strength ? "Hint" : strength === "step" ? "Apply" : "Tell me more"}
        </Button>
        {about && <Button onClick={() => hints.askAbout(about.name)}>About {about.label}</Button>}
        <Button onClick={hints.check}>Show mistakes</Button>
      </div>
      <div class="news" aria-live="polite">
        <AdviceText hints={hints} voice={voice} />
      </div>
      <TaskStatus task={task} doing="Looking" />
    </>
  );
}

const STRENGTH_OPTIONS = [
  ["where", "Where to look"],
  ["rule", "Which rule"],
  ["step", "Whole step"],
] as const;

export function StrengthChoice({ value = "where", onChange }: { value?: Strength; onChange(value: Strength): void }) {
  return <Choice<Strength> label="A hint starts with" options={STRENGTH_OPTIONS} value={value} onChange={onChange} />;
}
