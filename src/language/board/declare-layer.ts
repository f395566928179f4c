// What a layer's statement declares, as data.
import { holdsGroups, rangeOf } from "../../board/clues.ts";
import { type Field, type GenreLayer, type Ground, solutionPartOf } from "../../board/genre.ts";
import { parseLook } from "../../board/look.ts";
import type { Declarations } from "../run/declarations.ts";
import type { Elaboration } from "../run/elaboration.ts";
import { didYouMean } from "../suggest.ts";
import type { LayerStatement, Name, Type } from "../syntax/code.ts";
import type { Value } from "../values/value.ts";

const RIMS: Record<string, 0 | 1> = { links: 0, borders: 1 };
const ANSWER_GROUNDS = ["cells", "sides", "links", "borders"];
const LARGEST_VALUE = 2 ** 48;
const LONGEST_LIST = 64;

const LOOKS: Record<string, string> = {
  links: "line",
  sides: "fence",
  borders: "border",
  regions: "region",
  cages: "cage",
  lines: "line",
};

function usualLook({ role, ground = "cells" }: LayerStatement, [field]: Field[]): string {
  const byGround = role !== "clue" || !["links", "sides", "borders"].includes(ground) ? LOOKS[ground] : undefined;
  if (byGround) return byGround;
  if (field && field.type !== "bool") return "number";
  return ground === "cells" ? "shade" : "black dot";
}

/** Turns layer statements into the genre's layers, and checks them against each other. */
export class LayerBook {
  readonly layers: GenreLayer[] = [];

  constructor(
    private readonly run: Elaboration,
    private readonly declarations: Declarations,
  ) {}

  named(name: Name, role: GenreLayer["role"]): GenreLayer {
    const fitting = this.layers.filter((layer) => layer.role === role);
    const names = fitting.map((layer) => layer.name);
    const fix = didYouMean(name.text, names) ?? "declare it before this line";
    return fitting[names.indexOf(name.text)] ?? this.run.failAt(name, `there is no ${role} layer '${name.text}'`, fix);
  }

  /** `constants` are its types' lengths and bounds, in the order written. */
  declare(statement: LayerStatement, constants: Value[]): GenreLayer {
    const { name, role, gives, looks, words, says, layout } = statement;
    const { except: _, within: __, ...lying } = gives ? this.named(gives, "answer") : this.lying(statement, constants);
    const except = statement.except.map((other) => this.named(other, "clue").name);
    const given = { looks, words, says, layout, gives: gives?.text, except: except.length > 0 ? except : undefined };
    const within = statement.within && this.groupsNamed(statement.within, lying);
    const stated = Object.entries({ ...given, within }).filter(([, value]) => value !== undefined);
    const layer: GenreLayer = { ...lying, name: name.text, role, ...Object.fromEntries(stated) };
    if (gives) layer.fields = [{ ...layer.fields[0], name: name.text }];
    if (role !== "clue") this.checkUnknowns(layer, statement);
    else if (layer.except || within) this.run.fail(`'${within ? "within" : "except"}' is for answers and notes`);
    for (const look of layer.looks) parseLook(look);
    this.checkWords(layer);
    this.layers.push(layer);
    return layer;
  }

  private groupsNamed(name: Name, { on }: Pick<GenreLayer, "on">): string {
    if (on === "cells" && holdsGroups(this.named(name, "clue").on)) return name.text;
    return this.run.failAt(name, "'within' keeps a layer on cells to some regions, cages or lines");
  }

  private lying(statement: LayerStatement, constants: Value[]): Omit<GenreLayer, "name" | "role"> {
    const { ground = "cells", fields: written } = statement;
    const numbers = constants.map((constant) => Number(this.run.constant(constant)));
    const [only] = written;
    const element = only?.type.kind === "array" && !statement.isBare ? only.type.element : undefined;
    const list = element && numbers.shift();
    if (list !== undefined && (list < 1 || list > LONGEST_LIST)) {
      this.run.fail(`a clue's list has room for 1 to ${LONGEST_LIST} values`);
    }
    const fields = written.map(({ name, type }) => this.field(name, element ?? type, numbers));
    const place = ground in RIMS ? { on: "sides" as const, rim: RIMS[ground] } : { on: ground as Ground };
    return { ...place, fields, looks: [usualLook(statement, fields)], ...(list && { list }) };
  }

  private field(name: Name, type: Type, numbers: number[]): Field {
    const { run } = this;
    if (type.kind === "bool") return { name: name.text, type: "bool" };
    if (type.kind === "enum") {
      return { name: name.text, type: "enum", members: [...this.declarations.enumNamed(type.name).list] };
    }
    if (type.kind !== "range") run.failAt(name, "a layer holds bool, int<a..b> or an enum");
    const [min, max] = numbers.splice(0, 2);
    if (min > max) run.failAt(name, `the range ${min}..${max} is empty`, "put the smaller bound first");
    if (Math.max(-min, max) > LARGEST_VALUE) run.failAt(name, "this range is too wide for a layer");
    return { name: name.text, type: "int", min, max };
  }

  private checkUnknowns(layer: GenreLayer, { name, role, isBare, ground = "cells" }: LayerStatement): void {
    const { run } = this;
    if (isBare || layer.list) run.failAt(name, `this needs one value, as in: ${role} bool ${name.text} on cells;`);
    const grounds = role === "note" ? [...ANSWER_GROUNDS, "corners"] : ANSWER_GROUNDS;
    if (!grounds.includes(ground)) run.fail(`no ${role} can lie on ${ground}`, `use one of ${grounds.join(", ")}`);
    if (role === "note") return;
    const part = solutionPartOf(layer);
    const rival = this.layers.find((other) => other.role === "answer" && solutionPartOf(other) === part);
    if (rival) run.failAt(name, `'${rival.name}' is already the answer's ${part}`, "make one of them a note");
    const [min, max] = rangeOf(layer.fields[0]);
    if (part !== "cells" && (min < 0 || max > 9)) run.failAt(name, "an answer on sides holds one digit, from 0 to 9");
  }

  private checkWords({ words, fields }: GenreLayer): void {
    const [min, max] = fields.length === 1 ? rangeOf(fields[0]) : [1, 1];
    const wanted = max - min + 1;
    // A range may grow with an option, and a number can stand for itself.
    if (words && words.length < wanted && fields[0].type !== "int")
      this.run.fail(`'words' needs one for each of the ${wanted} values`);
  }
}
