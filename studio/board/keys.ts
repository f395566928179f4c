import { useLayoutEffect } from "preact/hooks";

const FIELDS = "textarea, select, [contenteditable], input:not([type=checkbox], [type=radio])";

/** Keys work wherever the focus is, unless something there has its own use for them. `take` says if it took one. */
export function useKeys(take: (event: KeyboardEvent, isOnBoard: boolean) => boolean): void {
  useLayoutEffect(() => {
    function onKeyDown(event: KeyboardEvent): void {
      const target = event.target as Element;
      if (
        target.matches(FIELDS) ||
        target.closest("dialog") ||
        (target.matches("[type=radio]") && event.key.startsWith("Arrow"))
      )
        return;
      if (take(event, target.matches("body, main, .surface"))) event.preventDefault();
    }
    addEventListener("keydown", onKeyDown);
    return () => removeEventListener("keydown", onKeyDown);
  });
}
