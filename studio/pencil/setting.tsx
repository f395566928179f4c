import type { ComponentChildren } from "preact";
import { useStanding } from "../board/history.tsx";
import { Bench } from "../setter/bench.tsx";
import { AS_PUZZLE, useDesign } from "../setter/design.ts";
import { useVerdict } from "../setter/verdict.tsx";
import { Loading, ProblemMessage } from "../ui/message.tsx";

interface Props {
  text: string;
  onText(text: string): void;
  children: ComponentChildren;
}

export function Setting({ text, onText, children }: Props) {
  const { design, isCurrent, problem, written } = useDesign(text, AS_PUZZLE);
  const verdict = useVerdict(design);
  useStanding(0);
  if (problem || !design) return problem ? <ProblemMessage problem={problem} /> : <Loading />;
  return (
    <Bench {...{ design, verdict }} isStale={!isCurrent} onDesign={(next) => onText(written(next, text))}>
      {children}
    </Bench>
  );
}
