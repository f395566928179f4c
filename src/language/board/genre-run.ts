import { PuzzleError } from "../../base/errors.ts";
import { type Drawing, type Genre, genreName, type Preset } from "../../board/genre.ts";
import { NOWHERE } from "../../board/lattice.ts";
import { parseLook } from "../../board/look.ts";
import type { Size } from "../../board/place.ts";
import { type BoardPuzzle, checkBoardSize, type OptionValue } from "../../board/puzzle.ts";
import type { Model, Output, Term } from "../../model/model.ts";
import { NOTHING, type Task } from "../library/builtin.ts";
import { SEALED } from "../library/sentient.ts";
import type { Declarations } from "../run/declarations.ts";
import type { Elaboration } from "../run/elaboration.ts";
import { checkIsNew } from "../run/names.ts";
import { constantData } from "../run/outputs.ts";
import type { Params } from "../run/params.ts";
import { RuleBook } from "../run/rules.ts";
import { didYouMean } from "../suggest.ts";
import type { BoardStatement, Code, Instruction, InstructionOf, LayerStatement, Name } from "../syntax/code.ts";
import { List, type Value } from "../values/value.ts";
import { LayerBook } from "./declare-layer.ts";
import { LayerFiller } from "./fill-layers.ts";
import { DIRECTIONS, geometryFunctions, geometryNames } from "./geometry.ts";
import { graphFunctions } from "./graphs.ts";
import { layerFunctions } from "./layers.ts";
import { Places } from "./places.ts";
import { regionFunctions } from "./regions.ts";
import { withPlaces } from "./rule-places.ts";

/** What a genre is run for. */
export interface Setting {
  size?: Size;
  clues?: BoardPuzzle["clues"];
  /** Run the `hint` blocks, for `hintRules`. */
  withHints?: boolean;
  /**
   * For making a puzzle: gives `preferences`, and `openClues` for these layers. One that is not in `clues` may have a
   * clue anywhere. One that is keeps its places, and its "?" values are the ones to find. A line may be dropped.
   */
  open?: readonly string[];
  /** Only the genre's description is wanted, so the rules after its last declaration are not run. */
  isOutline?: boolean;
}

type Statement<Kind> = Extract<BoardStatement, { kind: Kind }>;

function describes(instruction: Instruction): boolean {
  if (instruction.op === "when") return [instruction.body, instruction.otherwise ?? []].flat().some(describes);
  if (instruction.op === "for") return instruction.body.some(describes);
  if (instruction.op === "board") return !("body" in instruction.statement);
  return instruction.op === "param" || instruction.op === "import";
}

export const outlineOf = (code: Code): Code => code.slice(0, code.findLastIndex(describes) + 1);

/** Runs the statements of a genre, and adds what they declare to the model. */
export class GenreRun {
  /** Undefined until `board` has run. */
  places: Places | undefined;
  private heading: Statement<"genre"> | undefined;
  private board: (Statement<"board"> & { filler: LayerFiller }) | undefined;
  private readonly aliases: string[] = [];
  private readonly presets: [Statement<"preset">, Value[]][] = [];
  private readonly sentences: string[] = [];
  private readonly drawings: Drawing[] = [];
  private levels: number[] | undefined;
  private readonly book: LayerBook;
  private readonly hints = new RuleBook();
  private readonly preferences: Term[] = [];

  constructor(
    private readonly run: Elaboration,
    private readonly declarations: Declarations,
    private readonly params: Params,
    private readonly setting: Setting,
  ) {
    this.book = new LayerBook(run, declarations);
  }

  *execute(instruction: InstructionOf<"board">, values: Value[]): Task {
    const { run, setting } = this;
    const { statement, file } = instruction;
    // A genre that is imported lends its rules, and keeps its names to itself.
    const isOwn = !file.isImported;
    switch (statement.kind) {
      case "genre":
        this.name(statement, isOwn);
        break;
      case "alias":
        if (isOwn) this.aliases.push(...statement.names);
        break;
      case "preset":
        if (isOwn) this.presets.push([statement, values]);
        break;
      case "levels":
        if (statement.starts.length !== 4) run.fail("'levels' takes where medium, hard, expert and extreme start");
        if (isOwn || !this.levels) this.levels = statement.starts;
        break;
      case "says":
        run.unconditional("'says'");
        this.sentences.push(statement.text);
        break;
      case "draw":
        this.draw(statement.look, values);
        break;
      case "board":
        if (!this.board) this.lay(statement, instruction);
        break;
      case "layer":
        this.declare(statement, values);
        break;
      case "hint":
        if (setting.withHints) yield* this.hint(statement.body);
        break;
      case "prefer":
        if (setting.open) yield { block: statement.body };
        break;
      case "preferred":
        this.preferences.push(run.graph.implies(run.guard ?? run.graph.bool(true), run.booleanTerm(values[0])));
        break;
    }
    return NOTHING;
  }

  /** The model with its board. A program that is no genre has none. */
  finish(model: Model, file: string | undefined): Model {
    if (!this.heading && !this.board) return model;
    const { graph } = model;
    const missing = (what: string, example: string) =>
      new PuzzleError(`this genre has no ${what}`, { file, fix: `add a line such as: ${example}` });
    if (!this.heading) throw missing("title", 'genre "My Genre": "The rules in words.";');
    if (!this.board || !this.places) throw missing("board", "board 7 by 7;");
    const { layers, openClues, rules } = this.board.filler;
    const answers = layers.filter(({ layer }) => layer.role === "answer");
    if (answers.length === 0) throw missing("answer", "answer bool shaded on cells;");
    if (model.outputs.size > 0) {
      throw new PuzzleError("a genre exposes nothing: its answer layers are its answer", { file });
    }
    this.checkCluesAreUsed();
    const outputs = new Map<string, Output>();
    for (const { name, term } of this.setting.isOutline ? [] : answers.flatMap(({ slots }) => slots)) {
      outputs.set(name, { type: "int", term: graph.isBool(term) ? graph.toInt(term) : term });
    }
    const { width, height } = this.places.lattice;
    const hints = this.hints.rules().map((rule) => ({ ...rule, id: `hint ${rule.id}` }));
    return {
      ...model,
      rules: [...rules, ...withPlaces(graph, layers, model.rules)],
      outputs,
      board: { width, height, genre: this.describe(this.heading, this.board), layers, openClues },
      hintRules: withPlaces(graph, layers, hints),
      preferences: this.preferences,
    };
  }

  private name(statement: Statement<"genre">, isOwn: boolean): void {
    if (genreName(statement.title) === "") this.run.fail("a genre's title needs a letter or a digit");
    if (!this.heading) this.heading = statement;
    else if (isOwn) this.run.fail("the genre already has a title", "put 'genre' first, before any import");
    else this.sentences.push(statement.rules);
  }

  private lay(statement: Statement<"board">, { file, start, end }: Instruction): void {
    const { run, declarations } = this;
    const size = this.setting.size ?? statement.size;
    checkBoardSize(size, statement.isSquare ? this.heading?.title : undefined);
    const places = new Places(run, size);
    const named = (text: string): Name => ({ text, file, start, end });
    for (const [name, members] of Object.entries(DIRECTIONS)) {
      declarations.declareEnum({ name: named(name), members: Object.keys(members).map(named) });
    }
    for (const [name, value] of Object.entries(geometryNames(places))) this.define(named(name), value);
    const library = {
      ...geometryFunctions(places),
      ...layerFunctions(places),
      ...graphFunctions(places),
      ...regionFunctions(places, this.setting.withHints),
    };
    for (const [name, builtin] of Object.entries(library)) {
      const isUsers = "body" in (run.scopes.function(name)?.callee ?? {});
      if (!isUsers) run.scopes.define(name, builtin, SEALED.has(name));
    }
    this.places = places;
    this.board = { ...statement, filler: new LayerFiller(places, declarations.enums) };
  }

  private draw(look: string, [where]: Value[]): void {
    const places = this.places ?? this.run.fail("'draw' needs a board", "put a line such as board 7 by 7; first");
    this.run.unconditional("'draw'");
    parseLook(look);
    const ids = where === undefined ? [] : where instanceof List ? places.ids(where) : [places.id(where)];
    this.drawings.push({ look, at: ids.filter((id) => id !== NOWHERE).map((id) => places.name(id)) });
  }

  private define(name: Name, value: Value): void {
    checkIsNew(this.run, this.run.scopes, name);
    this.run.scopes.constants.set(name.text, value);
  }

  private declare(statement: LayerStatement, constants: Value[]): void {
    const { clues = {}, open = [] } = this.setting;
    const { filler } = this.board ?? this.run.fail("a layer needs a board", "put a line such as board 7 by 7; first");
    const { name, fields, isBare } = statement;
    const layer = this.book.declare(statement, constants);
    if (layer.role !== "clue") {
      this.define(name, filler.unknowns(layer, this.setting.isOutline === true));
      return;
    }
    const given = Object.hasOwn(clues, layer.name) ? clues[layer.name] : undefined;
    const values = filler.clues(layer, given, open.includes(layer.name), isBare);
    const names = isBare ? [name, ...fields.map((field) => field.name)] : [name];
    for (const one of names) this.define(one, values.get(one.text) as Value);
  }

  private *hint(block: Code): Task {
    const { run } = this;
    const { rules, demands, scopes } = run;
    const start = demands.size;
    run.rules = this.hints;
    // A plain solve skips the block, so what it assigns must not be seen outside.
    scopes.beginTrial();
    scopes.enter(true);
    yield { block };
    scopes.leave();
    scopes.undo();
    run.enforceDemands(start);
    run.rules = rules;
    return NOTHING;
  }

  private checkCluesAreUsed(): void {
    const names = this.book.layers.filter(({ role }) => role === "clue").map(({ name }) => name);
    const given = Object.entries(this.setting.clues ?? {}).filter(([, clues]) => clues.length > 0);
    const [stray] = given.find(([name]) => !names.includes(name)) ?? [];
    if (stray !== undefined)
      throw new PuzzleError(`this genre has no ${stray} clues`, { fix: didYouMean(stray, names) });
  }

  private option(value: Value): OptionValue {
    return constantData(this.run, value) as OptionValue;
  }

  private preset({ name, size, params, layers }: Statement<"preset">, values: Value[]): Preset {
    const stray = params.find(({ text }) => !this.params.declared.has(text));
    if (stray) this.run.failAt(stray, `there is no param '${stray.text}'`);
    return {
      name: genreName(name),
      ...(size && { size }),
      options: Object.fromEntries(params.map(({ text }, at) => [text, this.option(values[at])])),
      layers: layers.map((layer) => this.book.named(layer, "clue").name),
    };
  }

  private describe({ title, rules }: Statement<"genre">, { size, isSquare }: Statement<"board">): Genre {
    const { scopes } = this.run;
    const { constants } = scopes;
    const filledIn = (text: string) =>
      text.replace(/\{(\w+)\}/g, (whole, name) => {
        const value = scopes.valueOf(name);
        return value === undefined ? whole : [this.option(value)].flat().join(", ");
      });
    const defaults = [...this.params.declared].map(([name, value]) => [name, value ?? constants.get(name)] as const);
    return {
      name: genreName(title),
      title,
      rules: filledIn([rules, ...this.sentences].filter(Boolean).join(" ")),
      aliases: this.aliases,
      presets: this.presets.map((preset) => this.preset(...preset)),
      size,
      isSquare,
      options: Object.fromEntries(defaults.map(([name, value]) => [name, this.option(value as Value)])),
      ...(this.drawings.length > 0 && { drawings: this.drawings }),
      ...(this.levels && { levels: this.levels }),
      layers: this.book.layers.map((layer) => ({
        ...layer,
        ...(layer.says && { says: filledIn(layer.says) }),
        ...(layer.layout && { layout: filledIn(layer.layout) }),
      })),
    };
  }
}
