import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { capitalised } from "../../src/base/english.ts";
import type { Step } from "../engine/core.ts";
import { Button } from "./controls.tsx";

interface Paging {
  /** From 0. */
  index: number;
  onIndex(index: number): void;
}

/** Back, a slider and forward. With `more`, there may be items past `total`, and forward asks for them. */
export function Pager({ noun, total, more, index, onIndex }: Paging & { noun: string; total: number; more?: boolean }) {
  const isLast = index >= total - 1 && !more;
  return (
    <div class="row pager">
      <Button icon="back" label={`Previous ${noun}`} disabled={index === 0} onClick={() => onIndex(index - 1)} />
      <Button icon="forward" label={`Next ${noun}`} disabled={isLast} onClick={() => onIndex(index + 1)} />
      <input
        type="range"
        hidden={total < 2}
        aria-label={capitalised(noun)}
        min={1}
        max={total}
        value={index + 1}
        onInput={(event) => onIndex(event.currentTarget.valueAsNumber - 1)}
      />
      <span class="pager-count">
        {capitalised(noun)} {index + 1}
        {(total > 1 || !more) && ` of ${total}${more ? "+" : ""}`}
      </span>
    </div>
  );
}

/** A chain's links in order, each with its own. */
export function Links({ chain }: Pick<Step, "chain">) {
  if (!chain) return null;
  return (
    <ol class="small">
      {chain.map((link) => (
        <li key={link.text}>
          {link.text}
          <Links chain={link.chain} />
        </li>
      ))}
    </ol>
  );
}

interface StepProps extends Paging {
  steps: readonly Step[];
  /** A picture of the step, to go between the buttons and the words. */
  children?: ComponentChildren;
}

/** One step at a time. The caller draws what `steps[index]` uses and learns. */
export function StepViewer({ steps, index, onIndex, children }: StepProps) {
  const [isListed, setListed] = useState(false);
  const step = steps[index];
  if (!step) return null;
  return (
    <div class="stack tight">
      <Pager noun="step" total={steps.length} index={index} onIndex={onIndex} />
      {children}
      <p class="step-text" aria-live="polite">
        {step.technique && <strong>{capitalised(step.technique)}. </strong>}
        {step.text}
      </p>
      <Links chain={step.chain} />
      <details class="small" onToggle={(event) => setListed(event.currentTarget.open)}>
        <summary>All steps</summary>
        {isListed && (
          <ol class="step-list">
            {steps.map((one, at) => (
              <li key={one}>
                <button
                  type="button"
                  class="plain"
                  aria-current={at === index ? "step" : undefined}
                  onClick={() => onIndex(at)}
                >
                  {one.text}
                </button>
              </li>
            ))}
          </ol>
        )}
      </details>
    </div>
  );
}
