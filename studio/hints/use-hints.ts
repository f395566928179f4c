import { useMemo, useState } from "preact/hooks";
import type { Fact, Step } from "../engine/core.ts";
import { useTask } from "../engine/use-task.ts";
import { type Advice, type Enquiry, type Finding, STRENGTHS, type Strength, stillApplies } from "./advice.ts";

interface Adviser {
  /** What the player holds to be true. Keep the same list while it does not change. */
  known: Fact[];
  /** How much a hint gives away at first. */
  strength?: Strength;
  find(enquiry: Enquiry): Promise<Finding | undefined>;
  /** The false facts among `known`, where they can be told without a search. */
  mistakes?(): Fact[] | undefined;
  apply(step: Step): void;
  mend(wrong: Fact[]): void;
}

export type Hints = ReturnType<typeof useHints>;

/** One conversation with the solver: each press tells more, and the last one makes the move. */
export function useHints({ known, strength = "where", find, mistakes, apply, mend }: Adviser) {
  const task = useTask();
  const [reply, setReply] = useState<{ advice: Advice; asked: Fact[] }>();
  const advice = useMemo(
    () => (reply && stillApplies(reply.advice, reply.asked, known) ? reply.advice : undefined),
    [reply, known],
  );
  const show = (found?: Finding) => setReply(found && { advice: { ...found, strength, link: 0 }, asked: known });
  const change = (part: Partial<Pick<Advice, "strength" | "link">>) =>
    setReply(advice && { advice: { ...advice, ...part }, asked: known });
  const seek = (about?: string) => task.run((controls) => find({ known, about, ...controls }));

  async function press(): Promise<void> {
    if (advice?.type !== "step") return task.busy ? undefined : show(await seek());
    const stronger = STRENGTHS[STRENGTHS.indexOf(advice.strength) + 1];
    if (stronger) return change({ strength: stronger });
    show(undefined);
    apply(advice.step);
  }

  async function check(): Promise<void> {
    const wrong = mistakes?.();
    if (wrong) return show(wrong.length > 0 ? { type: "mistakes", wrong } : { type: "sound" });
    const found = await seek();
    show(found && (found.type === "mistakes" || found.type === "unsolvable" ? found : { type: "sound" }));
  }

  return {
    ...{ advice, task, press, check, show, mend },
    askAbout: async (name: string) => show(await seek(name)),
    showLink: (link: number) => change({ link }),
  };
}
