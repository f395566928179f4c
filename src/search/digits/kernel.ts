// Writes a problem into the kernel, in the form that assembly/layout.ts describes.
import { lowestBit } from "../../base/counting.ts";
import { instantiate } from "../../base/kernels.ts";
import { CASES, COUNT, HOUSE, SETS, SUM, TABLE } from "./assembly/layout.ts";
import type { Cell } from "./cells.ts";
import { KERNEL_BASE64 } from "./kernel.generated.ts";
import type { Parts } from "./parts.ts";
import type { Rule } from "./rules.ts";

/** What assembly/index.ts exports. */
export interface Kernel {
  memory: WebAssembly.Memory;
  MASKS: WebAssembly.Global;
  failures: WebAssembly.Global;
  problemAddress(): number;
  clear(cellCount: number, ruleCount: number, seed: number, startsAtRandom: boolean): void;
  listSets(digitCount: number): void;
  addCell(cell: number, mask: number, weight: number): void;
  keepApart(list: number): void;
  relate(cell: number, arcs: number): void;
  addRule(rule: number): void;
  advance(work: number): number;
  workDone(): number;
}

const PAGE_BYTES = 65_536;
/** In a vector. */
const [WORDS, MASKS] = [4, 8];

/** Each has a memory of its own, which is dear to make and slow to be freed. */
const idle: Kernel[] = [];

/** A kernel that is ready to search. Undefined where none can run. */
export function loadKernel(parts: Parts, seed: number, startsAtRandom: boolean): Kernel | undefined {
  const kernel = idle.pop() ?? instantiate<Kernel>(KERNEL_BASE64);
  if (!kernel) return undefined;
  const { houses, rules, relations } = parts;
  const { masks, digitCount } = parts.cells;
  const writer = new Writer(kernel.problemAddress());
  const distincts = parts.distincts.map((cells) => writer.add(listOf(cells)));
  const records = [
    ...houses.map(({ cells, digits }) => writer.add([HOUSE, ...listOf(cells), digits])),
    ...rules.map((rule) => writer.add(writer.recordOf(rule))),
  ];
  const arcs = masks.map((): number[] => []);
  for (const { from, to, partners } of relations) arcs[from].push(2 * to, writer.addSupports(partners));
  const lists = arcs.map((own) => own.length && writer.add([own.length, ...own]));
  writer.copyTo(kernel.memory);

  kernel.clear(masks.length, records.length, seed, startsAtRandom);
  if (rules.some(({ kind }) => kind === "sum" || kind === "cases")) kernel.listSets(digitCount);
  const weights = arcs.map(({ length }) => 1 + length / 2);
  for (const { cells } of rules) for (const cell of cells) weights[cell] += 4 / cells.length;
  for (const [cell, mask] of masks.entries()) {
    kernel.addCell(2 * cell, mask, weights[cell]);
    if (lists[cell]) kernel.relate(2 * cell, lists[cell]);
  }
  for (const list of distincts) kernel.keepApart(list);
  for (const record of records) kernel.addRule(record);
  return kernel;
}

/** It must not be used again. */
export function releaseKernel(kernel: Kernel): void {
  idle.push(kernel);
}

const listOf = (cells: readonly Cell[]) => [cells.length, ...cells.map((cell) => 2 * cell)];

/** Two masks to a word, in whole vectors. */
function vectorsOf(masks: readonly number[], filler: number): number[] {
  const words: number[] = [];
  for (let at = 0; at < masks.length || at % MASKS !== 0; at += 2)
    words.push(((masks[at] ?? filler) & 0xffff) | ((masks[at + 1] ?? filler) << 16));
  return words;
}

class Writer {
  private readonly words: number[] = [];
  /** The addresses of what rules share. */
  private readonly shared = new Map<unknown, number>();

  constructor(private readonly start: number) {}

  /** Gives their address. */
  add(words: readonly number[]): number {
    const address = this.start + 4 * this.words.length;
    for (const word of words) this.words.push(word);
    return address;
  }

  addSupports(partners: readonly number[]): number {
    return this.addOnce(partners.join(), () => {
      const table = new Array<number>(512).fill(0);
      for (let bits = 1; bits < 256; bits++) {
        table[bits] = table[bits & (bits - 1)] | partners[lowestBit(bits)];
        table[256 + bits] = table[256 + (bits & (bits - 1))] | partners[8 + lowestBit(bits)];
      }
      return vectorsOf(table, 0);
    });
  }

  recordOf(rule: Rule): number[] {
    const cells = listOf(rule.cells);
    switch (rule.kind) {
      case "sum": {
        const slots = rule.factors.flatMap((factor, slot) => [factor, rule.groups[slot]]);
        const isRough = rule.slack > 0 || rule.factors.some((factor) => Math.abs(factor) !== 1);
        return [SUM, ...cells, ...slots, rule.total, rule.slack, Number(isRough)];
      }
      case "count":
        return [COUNT, ...cells, ...rule.counted, rule.least, rule.most];
      case "sets":
        return [SETS, ...cells, Math.ceil(rule.sets.length / MASKS), ...vectorsOf(rule.sets, 0)];
      case "table": {
        const { rowsWith } = rule;
        const vectors = Math.ceil(rowsWith[0].length / WORDS);
        const padded = (rows: Int32Array) => Array.from({ length: vectors * WORDS }, (_, word) => rows[word] ?? 0);
        return [TABLE, ...cells, vectors, this.addOnce(rowsWith, () => rowsWith.flatMap(padded))];
      }
      case "cases": {
        const cases = rule.cases.flatMap(({ masks, sums }) => {
          const listed = sums.flatMap(({ slots, total }) => [total, slots.length, ...slots]);
          const words = [...vectorsOf(masks, -1), sums.length, ...listed];
          return [4 * (1 + words.length), ...words];
        });
        return [CASES, ...cells, rule.cases.length, ...cases];
      }
    }
  }

  copyTo(memory: WebAssembly.Memory): void {
    const lacking = this.start + 4 * this.words.length - memory.buffer.byteLength;
    if (lacking > 0) memory.grow(Math.ceil(lacking / PAGE_BYTES));
    new Int32Array(memory.buffer, this.start).set(this.words);
  }

  private addOnce(key: unknown, words: () => number[]): number {
    const address = this.shared.get(key) ?? this.add(words());
    this.shared.set(key, address);
    return address;
  }
}
