import { type ComponentChildren, render } from "preact";

/** Prints a sheet in place of the page. */
export function printSheet(title: string, content: ComponentChildren): void {
  document.querySelector(".print-sheet")?.remove();
  const sheet = document.body.appendChild(Object.assign(document.createElement("div"), { className: "print-sheet" }));
  render(
    <div class="stack">
      <h1>{title}</h1>
      {content}
    </div>,
    sheet,
  );
  // Some browsers say "afterprint" while they are still making pages, so the sheet goes at the next sign of life.
  for (const type of ["pointerdown", "keydown", "hashchange"])
    addEventListener(type, () => sheet.remove(), { once: true });
  print();
}
