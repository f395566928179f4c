import { PuzzleError } from "../../base/errors.ts";
import type { Place } from "../../board/place.ts";
import { GenreRun, type Setting } from "../board/genre-run.ts";
import { type Callee, counted, NOTHING, type Results, type Task } from "../library/builtin.ts";
import { LIBRARY } from "../library/index.ts";
import { SEALED } from "../library/sentient.ts";
import { MAX_CALL_DEPTH } from "../limits.ts";
import type { Call, Code, Instruction, InstructionOf, Routine } from "../syntax/code.ts";
import { Text, type Value } from "../values/value.ts";
import { loop, when } from "./blocks.ts";
import { Declarations } from "./declarations.ts";
import { gravest, NO_MARKS } from "./demands.ts";
import type { Elaboration } from "./elaboration.ts";
import type { Imports } from "./imports.ts";
import { assign, checkArguments, define, functionArgument, load, resolve } from "./names.ts";
import { checkLook, constantData, outputOf, showConstant } from "./outputs.ts";
import { type Param, Params } from "./params.ts";
import type { Scopes } from "./scopes.ts";

/** A function's body or a block, part-way through; or a task that waits for one. */
interface Frame {
  /** The instruction that began it. */
  readonly origin: Instruction;
  readonly task: Task | undefined;
  readonly routine: Routine | undefined;
  readonly code: Code;
  /** Where the demands of the call, its arguments included, begin. */
  readonly start: number;
  next: number;
}

const NO_CODE: Code = [];
const NO_CALLEES: Callee[] = [];
const CALLS_SHOWN = 8;

/** Runs code once, top to bottom, on symbolic values. It keeps its own stack of calls, so depth costs no JavaScript stack. */
export class Machine {
  readonly params: Params;
  readonly genre: GenreRun;
  private readonly scopes: Scopes<Callee>;
  private readonly declarations: Declarations;
  private readonly frames: Frame[] = [];
  private readonly stack: Results[] = [];
  /** For each value on the stack, where its demands begin. */
  private readonly starts: number[] = [];
  /** Where the demands of the values that the current instruction has popped begin. */
  private start = 0;
  /** The same, for each rule that is open. */
  private readonly ruleStarts: number[] = [];
  private readonly texts = new Map<Instruction, Text>();
  /** What the task on top is to be resumed with. */
  private handed: Results = NOTHING;
  private callDepth = 0;

  constructor(
    private readonly run: Elaboration,
    private readonly imports: Imports,
    params: ReadonlyMap<string, Param>,
    setting: Setting = {},
  ) {
    this.scopes = run.scopes;
    this.declarations = new Declarations(run, this.scopes);
    run.trace = () => this.calls();
    this.params = new Params(run, this.scopes, params);
    this.genre = new GenreRun(run, this.declarations, this.params, setting);
    for (const [name, builtin] of LIBRARY) this.scopes.define(name, builtin, SEALED.has(name));
  }

  runProgram(code: Code): void {
    const { frames, run } = this;
    if (code.length === 0) return;
    frames.push({ origin: code[0], task: undefined, routine: undefined, code, next: 0, start: 0 });
    try {
      while (frames.length > 0) {
        const frame = frames[frames.length - 1];
        if (frame.task) this.resume(frame.task, frame);
        else if (frame.next === frame.code.length) frames.pop();
        else this.advance(frame);
      }
      run.enforceDemands(0);
      run.checkLimits();
    } catch (error) {
      if (!(error instanceof PuzzleError)) throw error;
      // The stand-in for a value that does not exist may be what caused this.
      const earlier = gravest(run.demands.pending);
      if (earlier?.isError) throw new PuzzleError(earlier.problem.message, earlier.problem);
      this.locate(error);
      throw error;
    }
  }

  /** Runs a frame's code until it ends, or another frame is on top. Nearly all of it is the first three kinds. */
  private advance(frame: Frame): void {
    const { run, scopes, frames, stack, starts } = this;
    const { pending } = run.demands;
    const { code, next: first } = frame;
    do {
      const instruction = code[frame.next++];
      run.site = instruction;
      this.start = pending.length;
      if (instruction.op === "call") this.call(instruction);
      else if (instruction.op === "load" || instruction.op === "push") {
        stack.push(instruction.op === "push" ? instruction.value : load(run, scopes, instruction.name));
        starts.push(this.start);
      } else this.execute(instruction);
    } while (frame.next < code.length && frames[frames.length - 1] === frame);
    run.spend(frame.next - first);
  }

  private execute(instruction: Instruction): void {
    const { run, scopes } = this;
    switch (instruction.op) {
      case "assign":
        this.assign(instruction);
        break;
      case "return":
        this.return(instruction);
        break;
      case "require":
        run.require(run.booleanTerm(this.pop()));
        break;
      case "openRule":
        this.openRule(instruction);
        break;
      case "closeRule":
        run.enforceDemands(this.ruleStarts.pop() ?? 0);
        run.rules.end();
        break;
      case "text":
        this.push(this.text(instruction));
        break;
      case "for":
        this.begin(loop(run, scopes, instruction, this.pop()));
        break;
      case "when":
        this.begin(when(run, scopes, instruction, this.pop()));
        break;
      case "define": {
        const { routine } = instruction;
        if (routine.name !== undefined) define(run, scopes, routine.name, routine, routine.sealed, routine);
        break;
      }
      case "declare":
        this.declarations.declare(instruction, this.popMany(instruction.count));
        break;
      case "enum":
        this.declarations.declareEnum(instruction);
        break;
      case "param":
        this.params.declare(instruction, instruction.hasDefault ? this.pop() : undefined);
        break;
      case "board":
        this.begin(this.genre.execute(instruction, this.popMany(instruction.count)));
        break;
      case "look": {
        checkLook(run, instruction.look);
        const constants = this.popMany(instruction.count).map((value) => constantData(run, value));
        run.looks.push({ names: instruction.names, look: instruction.look, with: constants });
        break;
      }
      case "import":
        this.begin(this.imports.load(instruction));
        break;
      case "expose":
        run.unconditional("'expose'");
        run.outputs.set(instruction.name, outputOf(run, load(run, scopes, instruction.name)));
        break;
      case "objective":
        run.addObjective(instruction.direction, this.pop());
        run.enforceDemands(this.start);
        break;
    }
  }

  private push(results: Results): void {
    this.stack.push(results);
    this.starts.push(this.start);
  }

  private pop(): Value {
    this.start = this.starts.pop() as number;
    return this.stack.pop() as Value;
  }

  private openRule(opening: InstructionOf<"openRule">): void {
    const { run } = this;
    const places: Place[] = [];
    const label = opening.label && this.label(opening.label, places);
    if (this.frames.length === 1) run.enforceDemands(0);
    this.ruleStarts.push(run.demands.size);
    run.rules.begin(opening, label, opening.isBlock, places);
  }

  private popMany(count: number): Value[] {
    const { stack, starts } = this;
    if (count !== 1 && count !== 2) {
      this.start = starts.splice(starts.length - count)[0] ?? this.start;
      return stack.splice(stack.length - count) as Value[];
    }
    const last = stack.pop();
    if (count === 2) starts.pop();
    this.start = starts.pop() as number;
    return (count === 1 ? [last] : [stack.pop(), last]) as Value[];
  }

  /** The values of a list that was evaluated last to first, with each call's results in its place. */
  private popSpliced(count: number): Value[] {
    const values: Value[] = [];
    for (let taken = 0; taken < count; taken++) {
      const results = this.pop() as Results;
      if (Array.isArray(results)) for (const value of results) values.push(value);
      else values.push(results);
    }
    return values;
  }

  /** One string for each literal, so that what is learned about it, such as its automaton, is kept. */
  private text(instruction: InstructionOf<"text">): Text {
    const text = this.texts.get(instruction) ?? new Text(instruction.text, instruction);
    this.texts.set(instruction, text);
    return text;
  }

  /** The places that it names join `named`. */
  private label(pieces: string[], named: Place[]): string {
    const values = this.popMany(pieces.length - 1);
    let label = pieces[0];
    for (let at = 0; at < values.length; at++) {
      label += (this.genre.places?.show(values[at], named) ?? showConstant(this.run, values[at])) + pieces[at + 1];
    }
    this.run.spend(label.length / 16);
    return label;
  }

  private assign({ names, count }: InstructionOf<"assign">): void {
    const values = this.popSpliced(count);
    if (values.length < names.length) {
      this.run.fail(
        `this assigns ${counted(values.length, "value")} to ${counted(names.length, "name")}`,
        fixFor(values),
      );
    }
    for (let at = 0; at < names.length; at++) assign(this.run, this.scopes, names[at], values[at]);
    if (this.start === this.run.demands.size) return;
    for (const { text } of names) this.run.demands.markAssigned(this.start, this.scopes.variable(text)?.level ?? 0);
  }

  private call(call: Call): void {
    const { run, scopes } = this;
    const functions =
      call.functions.length === 0
        ? NO_CALLEES
        : call.functions.map((argument) => functionArgument(run, scopes, argument));
    run.demands.argumentStarts = this.start === 0 ? NO_MARKS : this.marksOf(call.count);
    this.invoke(resolve(run, scopes, call.name), this.popMany(call.count), functions);
  }

  /** Of the `count` values on top of the stack. Most calls have no demands, and share one answer. */
  private marksOf(count: number): readonly number[] {
    const first = this.starts.length - count;
    const hasDemands = count > 0 && this.starts[first] < this.run.demands.size;
    return hasDemands ? this.starts.slice(first) : NO_MARKS;
  }

  private invoke(callee: Callee, args: Value[], functions: Callee[]): void {
    const { run, scopes } = this;
    checkArguments(run, callee, args.length, functions.length);
    if ("apply" in callee) this.deliver(callee.apply(run, args));
    else if ("iterate" in callee) this.begin(callee.iterate(run, args, functions[0]));
    else {
      if (++this.callDepth > MAX_CALL_DEPTH) {
        run.fail(
          `calls are nested more than ${MAX_CALL_DEPTH} deep, which is the limit`,
          "both arms of ? : always run, so recursion ends only under a 'when' whose condition is a constant",
        );
      }
      const demands = run.demands.argumentStarts.length > 0 ? run.demands.ofArguments() : undefined;
      scopes.enter(callee.dynamic);
      for (let at = 0; at < args.length; at++) {
        scopes.bind(callee.parameters[at], args[at]);
        if (demands?.[at]) run.demands.defer(callee.parameters[at], demands[at]);
      }
      for (let at = 0; at < functions.length; at++) {
        define(run, scopes, callee.functionParameters[at], functions[at], false, callee);
      }
      this.frames.push({
        origin: run.site,
        task: undefined,
        routine: callee,
        code: callee.body,
        next: 0,
        start: this.start,
      });
    }
  }

  private return({ count, wanted }: InstructionOf<"return">): void {
    const values = this.popSpliced(count);
    if (values.length < (wanted ?? 0)) {
      this.run.fail(`this must return ${counted(wanted ?? 0, "value")}, but has ${values.length}`, fixFor(values));
    }
    const kept = wanted ?? Math.min(values.length, 1);
    const { origin, start } = this.frames.pop() as Frame;
    this.run.site = origin;
    this.start = start;
    this.scopes.leave();
    this.callDepth--;
    this.deliver(kept === 1 ? values[0] : values.slice(0, kept));
  }

  private begin(task: Task): void {
    this.frames.push({ origin: this.run.site, task, routine: undefined, code: NO_CODE, next: 0, start: this.start });
  }

  private resume(task: Task, { origin, start }: Frame): void {
    this.run.site = origin;
    this.start = start;
    this.run.spend(1);
    const step = task.next(this.handed);
    if (step.done) {
      this.frames.pop();
      this.deliver(step.value);
    } else if ("block" in step.value) {
      this.frames.push({ origin, task: undefined, routine: undefined, code: step.value.block, next: 0, start });
    } else {
      this.run.demands.setArguments(step.value.demands);
      this.invoke(step.value.callee, step.value.args, NO_CALLEES);
    }
  }

  /** Gives a call's results to whatever asked for it. */
  private deliver(results: Results): void {
    const { site } = this.run;
    if (this.frames[this.frames.length - 1].task) this.handed = results;
    else if (site.op !== "call" || site.keep === "none") return;
    else if (site.keep === "all" || !Array.isArray(results)) this.push(results);
    else this.push(results[0] ?? this.run.fail(`${this.run.subject} returns nothing, but a value is needed here`));
  }

  /** Adds the place, if the error has none yet, and the chain of calls that led there. */
  private locate({ problem }: PuzzleError): void {
    if (problem.line === undefined) Object.assign(problem, this.run.place);
    const calls = problem.notes ?? this.calls();
    if (calls.length > 0) problem.notes = calls;
  }

  private calls(): string[] {
    const calls = this.frames
      .slice(1)
      .flatMap((frame) => describeFrame(frame) ?? [])
      .reverse();
    const hidden = calls.length - CALLS_SHOWN;
    if (hidden > 1) calls.splice(CALLS_SHOWN / 2, hidden, `... ${hidden} more calls ...`);
    return calls;
  }
}

function describeFrame({ origin, routine, code }: Frame): string | undefined {
  const line = origin.file.lineName(origin.start);
  if (!routine) return origin.op === "import" && code !== NO_CODE ? `imported at ${line}` : undefined;
  if (origin.op !== "call") return undefined;
  const where = origin.file.lineName(origin.focus);
  if (routine.name !== undefined) return `in '${routine.name}', called at ${where}`;
  return `in a function called by '${origin.name}' at ${where}`;
}

function fixFor(values: Value[]): string | undefined {
  return values.length === 0 ? "a function gives a value only if it ends with return ...;" : undefined;
}
