import { capitalised } from "../../../base/english.ts";
import { escapeXml } from "../../../draw/escape.ts";
import { type Crossword, entriesOf, labelsOf, type Square } from "../crossword.ts";
import { DIRECTIONS } from "./listed-clues.ts";

type Attributes = Record<string, string | number | boolean | undefined>;

const NAMESPACE = "http://crossword.info/xml";

const textOf = (text: string) => text.split("\n").map(escapeXml).join("<br/>");

/** Attributes that are absent or false are left out. Content in a list goes on lines of its own. */
function element(name: string, attributes: Attributes, content: string | string[] = ""): string {
  const set = Object.entries(attributes).flatMap(([key, value]) =>
    value ? ` ${key}="${escapeXml(String(value))}"` : [],
  );
  const inside = Array.isArray(content) ? `\n${content.join("\n")}\n` : content;
  return content.length === 0 ? `<${name}${set.join("")}/>` : `<${name}${set.join("")}>${inside}</${name}>`;
}

function cellOf(square: Square, label: string | undefined): Attributes {
  if (square.block) return { type: square.block === "absent" ? "void" : "block", "background-color": square.colour };
  return {
    solution: square.text,
    number: label,
    "solve-state": square.revealed ? square.text : square.saved,
    hint: square.revealed,
    "background-shape": square.circled && "circle",
    "background-color": square.colour,
    "right-bar": square.barRight,
    "bottom-bar": square.barBelow,
  };
}

/** As plain XML, which every reader of .jpz takes as well as the zipped form. */
export function writeJpz(crossword: Crossword): string {
  const { width, height, title, author, copyright, notes, details, headings, clues = [] } = crossword;
  const labels = labelsOf(crossword);
  const entries = entriesOf(crossword);
  const placeOf = (at: number) => ({ x: (at % width) + 1, y: Math.floor(at / width) + 1 });
  const fields = {
    title,
    creator: author,
    copyright,
    editor: details?.editor,
    publisher: details?.publisher,
    description: notes,
  };
  const metadata = Object.entries(fields).flatMap(([name, text]) => (text ? element(name, {}, textOf(text)) : []));
  const cells = crossword.squares.map((square, at) =>
    element("cell", { ...placeOf(at), ...cellOf(square, labels[at]) }),
  );
  const words = entries.map(({ squares }, index) =>
    element("word", { id: index + 1 }, squares.map((at) => element("cells", placeOf(at))).join("")),
  );
  const lists = DIRECTIONS.map((direction) => {
    const items = entries.flatMap(({ squares: [first], direction: own }, index) => {
      if (own !== direction) return [];
      const clue = clues.find((each) => each.direction === direction && each.start === first);
      return element("clue", { word: index + 1, number: clue?.label ?? labels[first] }, textOf(clue?.text ?? ""));
    });
    const heading = element("title", {}, element("b", {}, textOf(headings?.[direction] ?? capitalised(direction))));
    return element("clues", { ordering: "normal" }, [heading, ...items]);
  });
  const grid = element("grid", { width, height }, [element("grid-look", { "numbering-scheme": "normal" }), ...cells]);
  const puzzle = element("rectangular-puzzle", { xmlns: `${NAMESPACE}/rectangular-puzzle` }, [
    element("metadata", {}, metadata),
    element("crossword", {}, [grid, ...words, ...lists]),
  ]);
  const root = element("crossword-compiler-applet", { xmlns: `${NAMESPACE}/crossword-compiler-applet` }, [puzzle]);
  return `<?xml version="1.0" encoding="UTF-8"?>\n${root}\n`;
}
