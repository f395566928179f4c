import { allowedWords, type Problem, type Slot } from "../slots.ts";
import type { Table } from "../words/table.ts";

/** Which rules hold. Reasons are found by leaving some out. */
export interface Rules {
  slots: readonly Slot[];
  distinct: boolean;
  maxShared?: number;
  editor?: Editor;
}

/** Turns down words, and pairs of words, that the game allows. It is asked only about a word that a slot is left with. */
export interface Editor {
  refuses(table: Table, word: number): boolean;
  refusesPair(table: Table, word: number, otherTable: Table, other: number): boolean;
}

export const allRules = ({ slots, terms }: Problem): Rules => ({ slots, distinct: true, maxShared: terms.maxShared });

/**
 * Slots and their crossings as flat arrays. A cell is one plane of a square that is to be filled; a pin is one digit of
 * one slot's word, and joins the slot to a cell.
 */
export class Network {
  readonly slots: readonly Slot[];
  readonly tables: Table[];
  /** Each slot's words before any search. */
  readonly words: Int32Array[];
  readonly cellCount: number;
  /** A slot's pins are from `firstPin[slot]` up to `firstPin[slot + 1]`. */
  readonly firstPin: Int32Array;
  readonly slotOfPin: Int32Array;
  readonly positionOfPin: Int32Array;
  readonly cellOfPin: Int32Array;
  /** The slot that crosses at each pin, or -1. */
  readonly crossingOfPin: Int32Array;
  /** Two for each cell. The second is -1 if the square is unchecked. */
  readonly pinsOfCell: Int32Array;
  /** For each slot, the others whose words may not repeat its own, or otherwise clash with it. */
  readonly rivals: Int32Array[];

  constructor(
    readonly problem: Problem,
    readonly rules: Rules,
  ) {
    const { slots, distinct, maxShared, editor } = rules;
    const { planes } = problem.alphabet;
    this.slots = slots;
    this.tables = slots.map((slot) => slot.table);
    this.words = slots.map((slot) => allowedWords(slot, problem.typed, distinct, maxShared));
    const firstCells = new Map<number, number>();
    const pins: { slot: number; position: number; cell: number }[] = [];
    this.firstPin = new Int32Array(slots.length + 1);
    slots.forEach(({ squares }, slot) => {
      squares.forEach((square, at) => {
        if (square < 0) return;
        const first = firstCells.get(square) ?? firstCells.size * planes;
        firstCells.set(square, first);
        for (let plane = 0; plane < planes; plane++)
          pins.push({ slot, position: at * planes + plane, cell: first + plane });
      });
      this.firstPin[slot + 1] = pins.length;
    });
    this.cellCount = firstCells.size * planes;
    this.slotOfPin = Int32Array.from(pins, (pin) => pin.slot);
    this.positionOfPin = Int32Array.from(pins, (pin) => pin.position);
    this.cellOfPin = Int32Array.from(pins, (pin) => pin.cell);
    this.crossingOfPin = new Int32Array(pins.length).fill(-1);
    this.pinsOfCell = new Int32Array(this.cellCount * 2).fill(-1);
    pins.forEach(({ slot, cell }, pin) => {
      const other = this.pinsOfCell[cell * 2];
      this.pinsOfCell[cell * 2 + (other < 0 ? 0 : 1)] = pin;
      if (other < 0) return;
      this.crossingOfPin[pin] = this.slotOfPin[other];
      this.crossingOfPin[other] = slot;
    });
    const clash = (a: Slot, b: Slot) =>
      editor !== undefined ||
      (distinct && a.table === b.table) ||
      Math.min(a.table.length, b.table.length) > (maxShared ?? Infinity);
    this.rivals = slots.map((a) =>
      Int32Array.from(slots.keys()).filter(
        (at) => slots[at] !== a && !a.loose && !slots[at].loose && clash(a, slots[at]),
      ),
    );
  }

  /** The slots that cross this one. */
  neighbours(slot: number): number[] {
    const crossings = this.crossingOfPin.subarray(this.firstPin[slot], this.firstPin[slot + 1]);
    return [...new Set(crossings)].filter((other) => other >= 0);
  }

  /** The letter of each square, given a word for each slot. */
  lettersOf(words: ArrayLike<number>): string[] {
    const letters: string[] = [];
    this.slots.forEach(({ squares, table }, slot) => {
      squares.forEach((square, at) => {
        if (square >= 0) letters[square] ??= table.letterAt(words[slot], at);
      });
    });
    return letters;
  }
}
