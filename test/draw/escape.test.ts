import fc from "fast-check";
import { XMLValidator } from "fast-xml-parser";
import { expect, test } from "vitest";
import { cell, outside } from "../../src/board/place.ts";
import { safeLines, safeText } from "../../src/draw/escape.ts";
import { sceneToSvg } from "../../src/draw/svg.ts";
import { sceneToText } from "../../src/draw/terminal.ts";

/** The text in every place that a scene can hold one. */
function everywhere(text) {
  const marks = [
    ...["shade", "word", "corner", "cage", "sums", "candidates", "badge"].map((look) => ({ look, at: [cell(0, 0)] })),
    ...["runs", "word"].map((look, index) => ({ look, at: [outside(index ? "top" : "left", 0)] })),
  ].map((mark) => ({ ...mark, texts: [text], colours: [text], symbol: text }));
  const grid = (style) => ({ type: "board", grid: style, caption: text, width: 1, height: 1, marks });
  const table = { type: "table", caption: text, header: [text], rows: [[{ text }]] };
  return { title: text, parts: [grid("ruled"), grid("picture"), table, { type: "lines", lines: [text] }] };
}

const awkward = fc.string({
  unit: fc.constantFrom(
    "<b>",
    "&",
    '"',
    "'",
    "\x1b[2J",
    "\x9b",
    "\0",
    "\n",
    "\u202e",
    "\ud800",
    "\uffff",
    "é",
    "日",
    " ",
    "]]>",
  ),
});

test("no text becomes markup or an escape sequence", () => {
  const property = fc.property(awkward, (text) => {
    const svg = sceneToSvg(everywhere(text));
    expect(XMLValidator.validate(svg)).toBe(true);
    expect(svg).not.toMatch(/<b>|NaN|Infinity/);
    for (const output of [svg, sceneToText(everywhere(text), { width: 40 })]) {
      expect(output.replaceAll("\n", "")).not.toMatch(/[\p{Cc}\p{Cs}\u202e\uffff]/u);
    }
  });
  fc.assert(property, { seed: 1, numRuns: 60 });
});

test("ordinary text is untouched", () => {
  expect(safeText("Zoë 🦓 <日本>")).toBe("Zoë 🦓 <日本>");
  expect(safeLines("a\tb\n\x07")).toBe("a\tb\n\ufffd");
});
