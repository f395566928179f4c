import { capitalised, paragraphs } from "../../base/english.ts";
import { RESERVED_WORDS } from "../../language/syntax/lexer.ts";
import { asLabel, commented } from "../titles.ts";
import { isRound } from "./meaning.ts";
import { headingOf } from "./model.ts";
import {
  type Condition,
  type Gap,
  type Item,
  isFixed,
  itemsIn,
  itemsOf,
  type LogicPuzzle,
  leavesOf,
  listedCategories,
  POSITION,
  sameItem,
  shortName,
} from "./puzzle.ts";

function pascalCase(text: string): string {
  const words =
    text
      .normalize("NFD")
      .replace(/\p{M}|'/gu, "")
      .match(/[a-z\d]+/gi) ?? [];
  return words.map(capitalised).join("");
}

/** The puzzle as a program with the same solutions: an enum and an array for each category, and a rule for each clue. */
export class ProgramWriter {
  private readonly taken = new Set<string>([...RESERVED_WORDS, "row", "column", "touching"]);
  private readonly names: { type: string; list: string; members: string[]; positions: string[]; measure: string }[];

  constructor(private readonly puzzle: LogicPuzzle) {
    this.names = puzzle.categories.map(({ name, values }, index) => {
      const base = pascalCase(name).replace(/^(?![A-Z])/, "Category");
      const type = this.fresh(base);
      const members = values.map((value) => this.fresh(pascalCase(shortName(value)).replace(/^(?![A-Z])/, base), base));
      const camel = base[0].toLowerCase() + base.slice(1);
      const list = this.fresh(
        puzzle.board && index === 0 ? "board" : camel.replace(/^(?:int|array)\d*$/, "$&Values"),
        "Values",
      );
      return {
        type,
        list,
        members,
        positions: members.map((member) => this.fresh(`at${member}`)),
        measure: this.fresh(`${camel}At`),
      };
    });
  }

  write(): string {
    const { puzzle } = this;
    const { title, board, clues } = puzzle;
    const listed = listedCategories(puzzle).map(([, category]) => category);
    const gaps = clues.flatMap(({ condition }) => leavesOf(condition)).filter((leaf) => leaf.type === "gap");
    const scales = new Map(gaps.flatMap((gap) => (typeof gap.on === "number" ? [[this.measureOf(gap), gap]] : [])));
    return paragraphs([
      [
        ...commented(title),
        `# Positions count from 1${board ? ", row by row" : ""}. A name that starts with "at" is the position of an item.`,
      ],
      ...puzzle.categories.map((_, category) => this.declaration(category, listed.includes(category))),
      board
        ? [
            `function row(position) { return (position - 1) / ${board.width} + 1; };`,
            `function column(position) { return (position - 1) % ${board.width} + 1; };`,
            "function touching(a, b) { return (row(a) - row(b)).abs + (column(a) - column(b)).abs == 1; };",
          ]
        : [],
      Array.from(scales, ([name, gap]) => this.measureFunction(name, gap)),
      clues.map(
        (clue, index) => `invariant ${asLabel(headingOf(clue, index).label)}:\n  ${this.expression(clue.condition)};`,
      ),
      [`expose ${listed.map((category) => this.names[category].list).join(", ")};`],
    ]);
  }

  private fresh(wanted: string, suffix = ""): string {
    let name = wanted;
    for (let attempt = 1; this.taken.has(name); attempt++)
      name = `${wanted}${suffix}${attempt > 1 || !suffix ? attempt : ""}`;
    this.taken.add(name);
    return name;
  }

  private declaration(category: number, isListed: boolean): string[] {
    const { puzzle } = this;
    const { type, list, members, positions } = this.names[category];
    const { board, size, axis } = puzzle;
    const used = puzzle.clues.flatMap(({ condition }) => itemsIn(condition));
    if (!isListed)
      return itemsOf(puzzle, category).flatMap((item) =>
        used.some((other) => sameItem(item, other)) ? [`${positions[item.value]} = ${item.value + 1};`] : [],
      );
    const cells = board ? `${list}.flatten` : list;
    const shape = board ? `array${board.height}<array${board.width}<${type}>>` : `array${size}<${type}>`;
    if (category === axis)
      return [
        `enum ${type} { ${members.join(", ")} };`,
        `${list} = ${type};`,
        ...positions.map((name, index) => `${name} = ${index + 1};`),
      ];
    return [
      `enum ${type} { ${members.join(", ")} };`,
      `${shape} ${list};`,
      `int<1..${size}> ${positions.join(", ")};`,
      `rule "each ${type} has one position" {`,
      `  for position, index in [${positions.join(", ")}] {`,
      `    for cell, at in ${cells} { invariant (cell == ${type}[index]) == (position == at + 1); };`,
      "  };",
      "};",
    ];
  }

  private positionOf(item: Item): string {
    return item.category === POSITION ? String(item.value + 1) : this.names[item.category].positions[item.value];
  }

  private measureOf({ on, ranks }: Gap): string {
    return typeof on === "number" ? this.names[on].measure + (ranks ? "Rank" : "") : on === "position" ? "" : on;
  }

  /** The language has whole numbers only, so decimals are scaled up. */
  private factorOf({ on, ranks }: Gap): number {
    const numbers = typeof on === "number" && !ranks ? (this.puzzle.categories[on].numbers ?? []) : [];
    return 10 ** Math.max(0, ...numbers.map((number) => String(number).split(".")[1]?.length ?? 0));
  }

  private measureFunction(name: string, gap: Gap): string {
    const category = gap.on as number;
    const { numbers = [] } = this.puzzle.categories[category];
    const amounts = numbers.map((number) =>
      gap.ranks ? numbers.filter((other) => other < number).length : Math.round(number * this.factorOf(gap)),
    );
    const index = isFixed(this.puzzle, { category, value: 0 })
      ? "position - 1"
      : `${this.names[category].list}${this.puzzle.board ? ".flatten" : ""}[position - 1]`;
    return `function^ ${name}(position) { return [${amounts.join(", ")}][${index}]; };`;
  }

  private gap(gap: Gap): string {
    const measure = this.measureOf(gap);
    const [a, b] = [gap.a, gap.b].map((item) =>
      measure ? `${measure}(${this.positionOf(item)})` : this.positionOf(item),
    );
    const [min, max] = [gap.min, gap.max].map((bound) =>
      bound === undefined ? undefined : Number((bound * this.factorOf(gap)).toFixed(6)),
    );
    const { size } = this.puzzle;
    const round = (from: string, to: string) => `(${to} - ${from} + ${size}) % ${size}`;
    const straight = gap.unsigned ? `(${a} - ${b}).abs` : `${b} - ${a}`;
    const shorter = gap.unsigned ? `[${round(a, b)}, ${round(b, a)}].min` : round(a, b);
    const difference = isRound(this.puzzle, gap) ? shorter : straight;
    if (gap.times) return `${b} * 100 == ${a} * ${Math.round(gap.times * 100)}`;
    if (max === undefined) return min === undefined ? `${a} < ${b}` : `${difference} >= ${Math.ceil(min)}`;
    if (min !== max) return `${difference} in ${Math.ceil(min ?? 1)}..${Math.floor(max)}`;
    return max === 0 ? `${a} == ${b}` : Number.isInteger(max) ? `${difference} == ${max}` : "false";
  }

  private expression(condition: Condition): string {
    if (condition.type === "gap") return this.gap(condition);
    if (condition.type === "among")
      return condition.choices.length === 0
        ? "false"
        : `${this.positionOf(condition.item)} in [${condition.choices.map((choice) => this.positionOf(choice)).join(", ")}]`;
    if (condition.type === "not") {
      const inner = this.expression(condition.of);
      return condition.of.type === "same" ? inner.replace("==", "!=") : `!(${inner})`;
    }
    if (condition.type === "count") {
      const { of, min, max } = condition;
      const parts = of.map((part) => (part.type === "count" ? `(${this.expression(part)})` : this.expression(part)));
      if (min === of.length) return parts.join(" && ");
      if (min === 1 && max === of.length) return parts.join(" || ");
      return `[${parts.join(", ")}].countOf(true) ${min === max ? `== ${min}` : `in ${min}..${max}`}`;
    }
    const [a, b] = [this.positionOf(condition.a), this.positionOf(condition.b)];
    if (condition.type === "diagonal")
      return `(row(${a}) - row(${b})).abs == 1 && (column(${a}) - column(${b})).abs == 1`;
    return { same: `${a} == ${b}`, sameParity: `${a} % 2 == ${b} % 2`, touching: `touching(${a}, ${b})` }[
      condition.type
    ];
  }
}
