import { PuzzleError } from "../../base/errors.ts";
import { describeData, integerIn } from "../data.ts";
import type { Callee } from "../library/builtin.ts";
import { MAX_NESTING } from "../limits.ts";
import { didYouMean } from "../suggest.ts";
import type { InstructionOf } from "../syntax/code.ts";
import { constantKey, makeList } from "../values/lists.ts";
import { Shape } from "../values/shape.ts";
import { describe, List, Symbolic, shapeOf, Text, type Value } from "../values/value.ts";
import type { Elaboration } from "./elaboration.ts";
import { checkIsNew } from "./names.ts";
import type { Scopes } from "./scopes.ts";

/** What the user gave for a param. */
export interface Param {
  /** Booleans, whole numbers, strings and arrays of them. */
  data: unknown;
  /** As typed, if `data` was parsed from it. A param whose default is a string takes this instead. */
  text?: string;
  /** Why `text` could not be parsed. */
  error?: PuzzleError;
  /** `data` is the lines of a file. */
  isLines?: boolean;
  /** Told what the program made of it. */
  onValue?(value: Value): void;
}

const TEXT_COST = 4;

/** Gives each `param` its value. */
export class Params {
  /** Each with its default, if it has one. */
  readonly declared = new Map<string, Value | undefined>();

  constructor(
    private readonly run: Elaboration,
    private readonly scopes: Scopes<Callee>,
    private readonly given: ReadonlyMap<string, Param>,
  ) {}

  declare({ name }: InstructionOf<"param">, preset: Value | undefined): void {
    const { run, scopes } = this;
    checkIsNew(run, scopes, name);
    if (preset !== undefined && constantKey(run, preset) === undefined) {
      run.fail(`the default of '${name.text}' must be a constant, but it depends on unknowns`);
    }
    const param = this.given.get(name.text);
    const value = param ? this.read(name.text, param, preset) : preset;
    if (value === undefined) {
      const slip = [...this.given.keys()].find((other) => didYouMean(other, [name.text]));
      const fix = slip ? `'${slip}' was given: check its spelling` : `give it one with --param ${name.text}=VALUE`;
      this.run.fail(`the param '${name.text}' has no value`, fix);
    }
    param?.onValue?.(value);
    this.declared.set(name.text, preset);
    scopes.constants.set(name.text, value);
  }

  /** A value that nothing took is a mistake, most likely in its name. */
  checkAllUsed(file: string | undefined): void {
    const stray = [...this.given.keys()].find((name) => !this.declared.has(name));
    if (stray === undefined) return;
    const known =
      this.declared.size > 0 ? `its params are ${[...this.declared.keys()].join(", ")}` : `declare it: param ${stray};`;
    throw new PuzzleError(`the program has no param '${stray}'`, {
      file,
      fix: didYouMean(stray, this.declared.keys()) ?? known,
    });
  }

  private read(name: string, { data, text, error, isLines }: Param, preset: Value | undefined): Value {
    const wanted = preset === undefined ? Shape.ANY : shapeOf(preset);
    const takesText = wanted.leaf === "character" && wanted.depth <= 1 && typeof data !== "string";
    if (error && !takesText) throw error;
    const given = takesText && text !== undefined && !Array.isArray(data) ? text : data;
    const namesMembers =
      wanted.leaf === undefined ? !isLines && this.namesOnlyMembers(given) : typeof wanted.leaf === "object";

    const convert = (item: unknown, depth: number): Value => {
      if (depth > MAX_NESTING)
        this.run.fail(`the param '${name}' is nested more than ${MAX_NESTING} deep, which is the limit`);
      if (typeof item === "boolean") return item;
      if (Array.isArray(item))
        return makeList(
          this.run,
          Array.from(item, (inner) => convert(inner, depth + 1)),
        );
      if (typeof item !== "string") {
        const fix = "use whole numbers, true, false, strings and arrays of them";
        return integerIn(item) ?? this.run.fail(`the param '${name}' cannot hold ${describeData(item)}`, fix);
      }
      if (namesMembers) return this.member(item) ?? this.noSuchMember(name, item, wanted);
      if (wanted.leaf === "integer" && isLines && /^-?\d+$/.test(item)) return convert(BigInt(item), depth);
      if (wanted.leaf === "character" && depth === wanted.depth && [...item].length === 1) return item;
      this.run.spend(TEXT_COST);
      return new Text(item, isLines ? "lines" : undefined);
    };

    const value = convert(given, 0);
    if (isLines && value instanceof List && value.length === 0) this.run.warn(`the file for '${name}' has no lines`);
    if (preset === undefined || wanted.join(shapeOf(value))) return value;
    this.run.fail(`the param '${name}' must be ${describe(preset)}, like its default, but got ${describe(value)}`);
  }

  private member(name: string): Symbolic | undefined {
    const value = this.scopes.constants.get(name);
    const isMember = value instanceof Symbolic && typeof value.sort === "object" && value.sort.positions.has(name);
    return isMember ? value : undefined;
  }

  private namesOnlyMembers(data: unknown, depth = 0): boolean {
    if (!Array.isArray(data)) return typeof data === "string" && this.member(data) !== undefined;
    return depth < MAX_NESTING && data.every((item) => this.namesOnlyMembers(item, depth + 1));
  }

  private noSuchMember(param: string, name: string, { leaf }: Shape): never {
    const members = typeof leaf === "object" ? leaf.list : [];
    const fix = didYouMean(name, members) ?? `use one of ${members.join(", ")}`;
    this.run.fail(`the param '${param}' cannot be ${describeData(name)}`, fix);
  }
}
