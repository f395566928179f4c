import type { RefObject } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Button, Dialog, Field, submitting } from "../ui/controls.tsx";
import type { Edits } from "./edits.ts";
import type { Selection } from "./selection.ts";
import type { Sheet } from "./sheet.ts";

/** The way to put several letters, or any sign, in the square at the cursor. */
export function useRebus(
  { crossword }: Sheet,
  { cursor }: Selection,
  edits: Edits,
  grid: RefObject<HTMLInputElement | null>,
) {
  const [text, setText] = useState<string>();
  const wasOpen = useRef(false);
  useLayoutEffect(() => {
    const field = grid.current;
    // A closed dialog gives the focus back without the caret, and then what is typed goes nowhere.
    if (text === undefined && wasOpen.current && field) {
      field.blur();
      field.focus({ preventScroll: true });
      field.setSelectionRange(field.value.length, field.value.length);
    }
    wasOpen.current = text !== undefined;
  }, [text]);
  function enter(): void {
    edits.typeRebus(text ?? "");
    setText(undefined);
  }
  const square = crossword.squares[cursor];
  return {
    open: () => setText(square.block ? undefined : square.text),
    dialog: text !== undefined && (
      <Dialog title="Rebus" onClose={() => setText(undefined)}>
        <form class="stack" onSubmit={submitting(enter)}>
          <Field label="All that goes in this square">
            <input
              value={text}
              autocapitalize="characters"
              onFocus={(event) => event.currentTarget.select()}
              onInput={(event) => setText(event.currentTarget.value)}
            />
          </Field>
          <Button submit look="primary">
            Enter
          </Button>
        </form>
      </Dialog>
    ),
  };
}
