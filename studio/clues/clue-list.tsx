import type { ComponentChildren } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { Problem } from "../engine/core.ts";
import { Button, Check, Field, Panel } from "../ui/controls.tsx";
import { ProblemMessage } from "../ui/message.tsx";
import { Rewordings } from "./rewording.tsx";
import type { Sheet } from "./sheet.ts";

interface Props {
  text: string;
  /** Shown while the text is empty. */
  example: string;
  sheet?: Sheet;
  /** Why the text cannot be read. */
  problem?: Problem;
  /** Labels of the rules that are being cited. */
  cited: readonly string[];
  onText(text: string): void;
  onReworded(text: string): void;
  /** News about the clues. */
  children: ComponentChildren;
}

/** The clues, each with how it was read; and the text itself, to edit. */
export function ClueList({ text, example, sheet, problem, cited, onText, onReworded, children }: Props) {
  const [isEditing, setEditing] = useState(text === "");
  const [showsReadings, setShowsReadings] = useState(true);
  const showsText = isEditing || problem !== undefined;
  const list = useRef<HTMLOListElement>(null);
  useEffect(() => {
    // Only the list scrolls, so that the grid stays where it is.
    const [box, clue] = [list.current, list.current?.querySelector<HTMLElement>(".cited")];
    if (box && clue) box.scrollTop = clue.offsetTop - (box.clientHeight - clue.offsetHeight) / 2;
  }, [cited.join()]);
  function edit(next: string): void {
    setEditing(true);
    onText(next);
  }
  const toggle = (
    <Button look="quiet" icon="pencil" pressed={showsText} onClick={() => setEditing(!isEditing)}>
      Edit the text
    </Button>
  );
  return (
    <Panel title="Clues" actions={toggle}>
      {showsText && (
        <Field label="The puzzle's text">
          <textarea rows={10} placeholder={example} value={text} onInput={(event) => edit(event.currentTarget.value)} />
        </Field>
      )}
      {text.trim() !== "" && <ProblemMessage problem={problem} />}
      <Rewordings {...{ text, problem }} onText={onReworded} />
      {sheet && !problem && (
        <>
          {children}
          {sheet.before.map((line) => (
            <p key={line}>{line}</p>
          ))}
          {/* biome-ignore lint/a11y/noNoninteractiveTabindex: what scrolls must be able to take the focus */}
          <ol class="clue-list" ref={list} tabIndex={0} aria-label="The clues">
            {sheet.clues.map(({ number, label, lead, text: words, reading }) => (
              <li key={number} class={cited.includes(label) ? "cited" : undefined}>
                <span class="clue-number">{number}</span>
                <div>
                  {cited.includes(label) && <span class="visually-hidden">Cited: </span>}
                  {lead && <strong class="guess">{lead} </strong>}
                  {words}
                  {showsReadings && <p class="small muted">Read as: {reading}</p>}
                </div>
              </li>
            ))}
          </ol>
          {sheet.after.map((line) => (
            <p key={line}>
              <strong>{line}</strong>
            </p>
          ))}
          <Check checked={showsReadings} onChange={setShowsReadings}>
            Show how each clue was read
          </Check>
        </>
      )}
    </Panel>
  );
}
