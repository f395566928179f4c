/** Prints these SVG documents, one to a sheet, in place of the page. */
export function printPages(pages: readonly string[]): void {
  document.querySelector(".print-sheet")?.remove();
  const sheet = document.body.appendChild(Object.assign(document.createElement("div"), { className: "print-sheet" }));
  sheet.append(...pages.map((page) => new DOMParser().parseFromString(page, "image/svg+xml").documentElement));
  // Some browsers say "afterprint" while they are still making pages, so the sheet goes at the next sign of life.
  for (const type of ["pointerdown", "keydown", "hashchange"])
    addEventListener(type, () => sheet.remove(), { once: true });
  print();
}

/** The usual paper where the reader lives. */
export const localPaper = () => (/-(US|CA|MX|PH)\b/.test(navigator.language) ? "letter" : "a4");
