import { listed, ORDINALS } from "../../base/english.ts";
import type { Random } from "../../base/random.ts";
import { numberWord } from "./reader/words.ts";
import type { Theme, ThemeCategory } from "./themes.ts";

/** Somebody, by their position, as one category knows them. */
interface Somebody {
  position: number;
  category: number;
  who: string;
  does: string;
  doesNot: string;
}

export type ClueStyle =
  "same" | "different" | "offset" | "before" | "near" | "end" | "between" | "either" | "neither" | "pairs" | "several";

/** Writes clues that are true of one arrangement. */
export class ClueWriter {
  private readonly people: Somebody[][];

  /** `arrangement` has each category's values in position order. */
  constructor(
    private readonly theme: Theme,
    arrangement: readonly string[][],
    private readonly random: Random,
  ) {
    const { order, categories } = theme;
    const size = arrangement[0].length;
    const place =
      "row" in order
        ? {
            who: `the person in the % ${order.row}`,
            does: `lives in the % ${order.row}`,
            doesNot: `does not live in the % ${order.row}`,
          }
        : order;
    const places = Array.from({ length: size }, (_, index) => ("row" in order ? ORDINALS[index] : order.value(index)));
    const described = (
      { who, does, doesNot }: Pick<ThemeCategory, "who" | "does" | "doesNot">,
      values: readonly string[],
      category: number,
    ) =>
      values.map((value, position) => {
        const filled = (words: string) => words.replace("%", () => value);
        return { position, category, who: filled(who), does: filled(does), doesNot: filled(doesNot) };
      });
    this.people = [
      ...arrangement.map((values, category) => described(categories[category], values, category)),
      described(place, places, -1),
    ];
  }

  /** Undefined if the people drawn do not suit the style. */
  write(style: ClueStyle): string | undefined {
    const words = this.wordsFor(style);
    return words ? `${words[0].toUpperCase()}${words.slice(1)}.` : undefined;
  }

  private wordsFor(style: ClueStyle): string | false {
    const { random, people } = this;
    const { order } = this.theme;
    const positions = random.shuffle(people[0].map(({ position }) => position));
    const [first, second, third] = positions;
    const anyone = (position: number, ...unlike: Somebody[]) =>
      random.pick(people.filter(([{ category }]) => unlike.every((other) => other.category !== category)))?.[position];
    const unplaced = (position: number) => people[random.below(people.length - 1)][position];
    const a = unplaced(first);
    switch (style) {
      case "same":
        return this.tie(a, anyone(first, a), "does");
      case "different":
        return this.tie(a, anyone(second, a), "doesNot");
      case "either": {
        const [b, c] = random.shuffle([anyone(first, a), anyone(second, a)]);
        return `${a.who} is either ${b.who} or ${c.who}`;
      }
      case "neither": {
        const target = anyone(first);
        return (
          third !== undefined && `neither ${anyone(second, target).who} nor ${anyone(third, target).who} ${target.does}`
        );
      }
      case "pairs": {
        const b = anyone(second);
        const [c, d] = random.shuffle([anyone(first, a, b), anyone(second, a, b)]);
        return c !== undefined && d !== undefined && `of ${a.who} and ${b.who}, one ${c.does} and the other ${d.does}`;
      }
      case "several": {
        const group = random
          .shuffle([...people])
          .slice(0, Math.min(4, positions.length))
          .map((category, index) => category[positions[index]].who);
        return group.length > 2 && `${listed(group)} are ${numberWord(group.length)} different people`;
      }
      case "end":
        return (
          "row" in order &&
          positions.length > 2 &&
          (first === 0 || first === positions.length - 1) &&
          `${a.who} lives at one of the ends`
        );
      case "between": {
        const [left, middle, right] = [first, second, third].sort((x, y) => x - y);
        const ends = third === undefined ? [] : random.shuffle([unplaced(left).who, unplaced(right).who]);
        return "row" in order && ends.length > 0 && `${unplaced(middle).who} lives somewhere between ${listed(ends)}`;
      }
      default:
        return this.ordering(style, unplaced(Math.min(first, second)), unplaced(Math.max(first, second)));
    }
  }

  /** A name reads best as the subject. */
  private tie(a: Somebody, b: Somebody, verb: "does" | "doesNot"): string {
    return b.category === 0 ? `${b.who} ${a[verb]}` : `${a.who} ${b[verb]}`;
  }

  private ordering(style: "offset" | "before" | "near", left: Somebody, right: Somebody): string | false {
    const { order } = this.theme;
    const steps = right.position - left.position;
    if (!("row" in order))
      return style !== "near" && `${left.who} ${style === "before" ? order.less : order.lessBy(steps)} ${right.who}`;
    const [a, b] = this.random.shuffle([left, right]);
    const side = a === left ? "left" : "right";
    if (style === "before") return `${a.who} lives somewhere to the ${side} of ${b.who}`;
    if (style === "offset")
      return `${a.who} lives ${steps === 1 ? "directly" : `${numberWord(steps)} ${order.row}s to the`} ${side} of ${b.who}`;
    if (steps === 1) return `${a.who} lives next to ${b.who}`;
    return `there ${steps === 2 ? `is one ${order.row}` : `are ${numberWord(steps - 1)} ${order.row}s`} between ${a.who} and ${b.who}`;
  }
}
