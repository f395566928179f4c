import { PuzzleError } from "../../base/errors.ts";
import { type Callee, counted, NOTHING, type Results, type Task } from "../library/builtin.ts";
import { LIBRARY } from "../library/index.ts";
import { SEALED } from "../library/sentient.ts";
import { MAX_CALL_DEPTH } from "../limits.ts";
import type { Call, Code, Instruction, InstructionOf, Routine } from "../syntax/code.ts";
import { Text, type Value } from "../values/value.ts";
import { loop, when } from "./blocks.ts";
import { Declarations } from "./declarations.ts";
import type { Elaboration } from "./elaboration.ts";
import type { Imports } from "./imports.ts";
import { assign, checkArguments, define, functionArgument, load, resolve } from "./names.ts";
import { outputOf, showConstant } from "./outputs.ts";
import { type Param, Params } from "./params.ts";
import { Scopes } from "./scopes.ts";

/** A function's body or a block, part-way through; or a task that waits for one. */
interface Frame {
  /** The instruction that began it. */
  readonly origin: Instruction;
  readonly task: Task | undefined;
  readonly routine: Routine | undefined;
  readonly code: Code;
  next: number;
}

const NO_CODE: Code = [];
const NO_CALLEES: Callee[] = [];
const CALLS_SHOWN = 8;

/** Runs code once, top to bottom, on symbolic values. It keeps its own stack of calls, so depth costs no JavaScript stack. */
export class Machine {
  readonly params: Params;
  private readonly scopes = new Scopes();
  private readonly declarations: Declarations;
  private readonly frames: Frame[] = [];
  private readonly stack: Results[] = [];
  private readonly texts = new Map<Instruction, Text>();
  /** What the task on top is to be resumed with. */
  private handed: Results = NOTHING;
  private callDepth = 0;

  constructor(
    private readonly run: Elaboration,
    private readonly imports: Imports,
    params: ReadonlyMap<string, Param>,
  ) {
    this.declarations = new Declarations(run, this.scopes);
    this.params = new Params(run, this.scopes, params);
    for (const [name, builtin] of LIBRARY) this.scopes.define(name, builtin, SEALED.has(name));
  }

  runProgram(code: Code): void {
    const { frames, run } = this;
    if (code.length === 0) return;
    frames.push({ origin: code[0], task: undefined, routine: undefined, code, next: 0 });
    try {
      while (frames.length > 0) {
        const frame = frames[frames.length - 1];
        if (frame.task) this.resume(frame.task, frame.origin);
        else if (frame.next === frame.code.length) frames.pop();
        else {
          run.site = frame.code[frame.next++];
          run.spend(1);
          this.execute(run.site);
        }
      }
      run.checkLimits();
    } catch (error) {
      if (error instanceof PuzzleError) this.locate(error);
      throw error;
    }
  }

  private execute(instruction: Instruction): void {
    const { run, scopes, stack } = this;
    switch (instruction.op) {
      case "load":
        stack.push(load(run, scopes, instruction.name));
        break;
      case "push":
        stack.push(instruction.value);
        break;
      case "call":
        this.call(instruction);
        break;
      case "assign":
        this.assign(instruction);
        break;
      case "return":
        this.return(instruction);
        break;
      case "require":
        run.demand(run.booleanTerm(this.pop()));
        break;
      case "openRule":
        run.rules.begin(instruction, instruction.label && this.label(instruction.label), instruction.isBlock);
        break;
      case "closeRule":
        run.rules.end();
        break;
      case "text":
        stack.push(this.text(instruction));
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
      case "import":
        this.begin(this.imports.load(instruction));
        break;
      case "expose":
        run.unconditional("'expose'");
        run.outputs.set(instruction.name, outputOf(run, load(run, scopes, instruction.name)));
        break;
      case "objective":
        run.addObjective(instruction.direction, this.pop());
        break;
    }
  }

  private pop(): Value {
    return this.stack.pop() as Value;
  }

  private popMany(count: number): Value[] {
    if (count === 1) return [this.pop()];
    if (count !== 2) return this.stack.splice(this.stack.length - count) as Value[];
    const second = this.pop();
    return [this.pop(), second];
  }

  /** The values of a list that was evaluated last to first, with each call's results in its place. */
  private popSpliced(count: number): Value[] {
    const values: Value[] = [];
    for (let taken = 0; taken < count; taken++) {
      const results = this.stack.pop() as Results;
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

  private label(pieces: string[]): string {
    const values = this.popMany(pieces.length - 1);
    const label = pieces.reduce((text, piece, at) => text + showConstant(this.run, values[at - 1]) + piece);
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
  }

  private call(call: Call): void {
    const { run, scopes } = this;
    const functions =
      call.functions.length === 0
        ? NO_CALLEES
        : call.functions.map((argument) => functionArgument(run, scopes, argument));
    this.invoke(resolve(run, scopes, call.name), this.popMany(call.count), functions);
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
      scopes.enter(callee.dynamic);
      for (let at = 0; at < args.length; at++) scopes.bind(callee.parameters[at], args[at]);
      for (let at = 0; at < functions.length; at++) {
        define(run, scopes, callee.functionParameters[at], functions[at], false, callee);
      }
      this.frames.push({ origin: run.site, task: undefined, routine: callee, code: callee.body, next: 0 });
    }
  }

  private return({ count, wanted }: InstructionOf<"return">): void {
    const values = this.popSpliced(count);
    if (values.length < (wanted ?? 0)) {
      this.run.fail(`this must return ${counted(wanted ?? 0, "value")}, but has ${values.length}`, fixFor(values));
    }
    const kept = wanted ?? Math.min(values.length, 1);
    this.run.site = (this.frames.pop() as Frame).origin;
    this.scopes.leave();
    this.callDepth--;
    this.deliver(kept === 1 ? values[0] : values.slice(0, kept));
  }

  private begin(task: Task): void {
    this.frames.push({ origin: this.run.site, task, routine: undefined, code: NO_CODE, next: 0 });
  }

  private resume(task: Task, origin: Instruction): void {
    this.run.site = origin;
    this.run.spend(1);
    const step = task.next(this.handed);
    if (step.done) {
      this.frames.pop();
      this.deliver(step.value);
    } else if ("block" in step.value) {
      this.frames.push({ origin, task: undefined, routine: undefined, code: step.value.block, next: 0 });
    } else this.invoke(step.value.callee, step.value.args, NO_CALLEES);
  }

  /** Gives a call's results to whatever asked for it. */
  private deliver(results: Results): void {
    const { site } = this.run;
    if (this.frames[this.frames.length - 1].task) this.handed = results;
    else if (site.op !== "call" || site.keep === "none") return;
    else if (site.keep === "all" || !Array.isArray(results)) this.stack.push(results);
    else
      this.stack.push(results[0] ?? this.run.fail(`${this.run.subject} returns nothing, but a value is needed here`));
  }

  /** Adds the place, if the error has none yet, and the chain of calls that led there. */
  private locate({ problem }: PuzzleError): void {
    if (problem.line === undefined) Object.assign(problem, this.run.place);
    const calls = this.frames
      .slice(1)
      .flatMap((frame) => describeFrame(frame) ?? [])
      .reverse();
    const hidden = calls.length - CALLS_SHOWN;
    if (hidden > 1) calls.splice(CALLS_SHOWN / 2, hidden, `... ${hidden} more calls ...`);
    if (calls.length > 0) problem.notes = calls;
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
