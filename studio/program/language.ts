// Highlighting, completion and hover help, all from the compiler's own lexer and library.
import { autocompletion, type Completion, type CompletionContext } from "@codemirror/autocomplete";
import { EditorState, type Extension, RangeSetBuilder } from "@codemirror/state";
import {
  Decoration,
  type DecorationSet,
  type EditorView,
  hoverTooltip,
  ViewPlugin,
  type ViewUpdate,
} from "@codemirror/view";
import { CONTEXTUAL_WORDS, LIBRARY_HELP, RESERVED_WORDS, type Token, tokenise } from "../../src/kits/program/door.ts";

const KEYWORD_HELP = new Map([
  ["invariant", 'A rule that every solution must keep. Name it for use in reasons: invariant "name": condition;'],
  ["expose", "Makes these names the answer. Solutions differ only in what is exposed."],
  ["param", "A constant that can be given another value below the editor."],
  ["rule", "Groups the invariants in a block under one name."],
  ["enum", "A type whose values are names: enum Colour { Red, Green };"],
  ["bool", "An unknown that is true or false."],
  ["int", "An unknown whole number. Give it a range: int<1..9> digit;"],
  ["array", "A list of unknowns: array[9]<int<1..9>> row;"],
  ["function", "Defines a function. With ^, it can see the names around it."],
  ["for", "Repeats a block for each item: for item, index in list { … };"],
  ["import", 'Brings in shared rules or a whole genre: import "rules/touching.snt"; import "masyu.snt";'],
  ["genre", 'Names a genre and states its rules in words: genre "Title": "Rules.";'],
  ["board", "The usual size: board 7 by 7; or board 9 square;"],
  ["clue", 'A layer of clues: clue int<0..4> number on cells as "number";'],
  ["answer", 'A layer that the player fills: answer bool shaded on cells as "shade";'],
  ["note", "A layer that a player may pencil in. It never tells two solutions apart."],
  ["hint", "A block of rules that only hints use. They must follow from the others."],
  ["prefer", "What a good solution is like, for the generator."],
  ["when", "A block whose rules apply only if the condition holds."],
]);

/** A contextual word is a keyword unless it is being used as a name. */
function isKeyword(token: Token, before?: Token, after?: Token): boolean {
  if (token.kind !== "name") return token.kind === "keyword";
  return CONTEXTUAL_WORDS.includes(token.text) && before?.text !== "." && !/^[=.,;)\]]$/.test(after?.text ?? "");
}

function roleOf(token: Token, before?: Token, after?: Token): string | undefined {
  if (isKeyword(token, before, after)) return "keyword";
  if (token.kind === "name") return before?.text === "." || after?.text === "(" ? "call" : undefined;
  return token.kind === "symbol" ? undefined : token.kind;
}

/** No token runs over a line's end, so only the lines in view are read. */
function highlights({ state: { doc }, viewport }: EditorView): DecorationSet {
  const marks = new RangeSetBuilder<Decoration>();
  const start = doc.lineAt(viewport.from).from;
  const tokens = tokenise(doc.sliceString(start, doc.lineAt(viewport.to).to));
  for (const [at, token] of tokens.entries()) {
    const role = roleOf(token, tokens[at - 1], tokens[at + 1]);
    if (role) marks.add(start + token.start, start + token.end, Decoration.mark({ class: `token-${role}` }));
  }
  return marks.finish();
}

const highlighter = ViewPlugin.define(
  (view) => ({
    marks: highlights(view),
    update(update: ViewUpdate) {
      if (update.docChanged || update.viewportChanged) this.marks = highlights(update.view);
    },
  }),
  { decorations: ({ marks }) => marks },
);

const FUNCTIONS: Completion[] = LIBRARY_HELP.map(({ name, signature, help }) => ({
  label: name,
  detail: signature,
  info: help,
}));
const KEYWORDS: Completion[] = [...RESERVED_WORDS, ...CONTEXTUAL_WORDS].map((label) => ({
  label,
  info: KEYWORD_HELP.get(label),
}));

function complete(context: CompletionContext) {
  const { state, pos, explicit } = context;
  const line = state.doc.lineAt(pos);
  const last = tokenise(state.sliceDoc(line.from, pos)).at(-1);
  if (last && ["comment", "invalid", "number"].includes(last.kind) && line.from + last.end === pos) return null;
  const from = context.matchBefore(/[A-Za-z]\w*[?!]?/)?.from ?? pos;
  const isMethod = /[^.]\.$/.test(state.sliceDoc(Math.max(0, from - 2), from));
  if (from === pos && !isMethod && !explicit) return null;
  const tokens = tokenise(state.doc.toString());
  const isOwn = (token: Token, at: number) =>
    token.kind === "name" &&
    token.start !== from &&
    (isMethod ? /^(function|\^)$/.test(tokens[at - 1]?.text ?? "") : tokens[at - 1]?.text !== ".");
  const stock = isMethod ? FUNCTIONS : [...KEYWORDS, ...FUNCTIONS.map((option) => ({ ...option, boost: -20 }))];
  const names = new Set(tokens.filter(isOwn).map(({ text }) => text));
  const own = [...names].filter((name) => !CONTEXTUAL_WORDS.includes(name)).map((label) => ({ label, boost: 10 }));
  return {
    from,
    options: [...own, ...stock.filter(({ label }) => !own.some((name) => name.label === label))],
    validFor: /^\w*[?!]?$/,
  };
}

function helpFor(token: Token, before?: Token, after?: Token): { signature: string; help: string }[] {
  const role = roleOf(token, before, after);
  if (role === "call" || before?.text === "*") return LIBRARY_HELP.filter(({ name }) => name === token.text);
  const help = role === "keyword" && KEYWORD_HELP.get(token.text.replace(/\d+$/, ""));
  return help ? [{ signature: token.text, help }] : [];
}

const hoverHelp = hoverTooltip(({ state }, pos, side) => {
  const line = state.doc.lineAt(pos);
  const tokens = tokenise(line.text);
  const offset = pos - line.from - (side < 0 ? 1 : 0);
  const at = tokens.findIndex(({ start, end }) => start <= offset && offset < end);
  const entries = at < 0 ? [] : helpFor(tokens[at], tokens[at - 1], tokens[at + 1]);
  if (entries.length === 0) return null;
  const element = (tag: string, textContent: string) => Object.assign(document.createElement(tag), { textContent });
  const dom = Object.assign(document.createElement("div"), { className: "hover-help" });
  dom.append(...entries.flatMap(({ signature, help }) => [element("code", signature), element("p", help)]));
  return { pos: line.from + tokens[at].start, end: line.from + tokens[at].end, above: true, create: () => ({ dom }) };
});

export const language: Extension = [
  highlighter,
  hoverHelp,
  autocompletion({ override: [complete], icons: false }),
  EditorState.languageData.of(() => [
    { commentTokens: { line: "#" }, closeBrackets: { brackets: ["(", "[", "{", '"'] } },
  ]),
];
