import type { Sudoku } from "../../src/kits/sudoku/door.ts";
import { bit } from "./position.ts";

interface Props {
  puzzle: Sudoku;
  values: readonly number[];
  /** The pencil marks of the cell at the cursor. */
  marks: number;
  isPencil: boolean;
  onValue(value: number): void;
}

const KEYS_ACROSS: Record<number, number> = { 12: 6, 16: 8, 25: 9 };

/** A key for each value, which says how many of it are still to be placed. */
export function Pad({ puzzle: { size, symbols }, values, marks, isPencil, onValue }: Props) {
  return (
    <div class={isPencil ? "pad pencil" : "pad"} style={{ "--across": KEYS_ACROSS[size] ?? size }}>
      {Array.from(symbols, (symbol, index) => {
        const left = Math.max(0, size - values.filter((value) => value === index + 1).length);
        const label = `${isPencil ? "Mark" : "Enter"} ${symbol}, ${left} left`;
        return (
          <button
            key={symbol}
            type="button"
            class={marks & bit(index + 1) ? "button marked" : "button"}
            aria-label={label}
            onClick={() => onValue(index + 1)}
          >
            <span>{symbol}</span>
            <small>{left || "✓"}</small>
          </button>
        );
      })}
    </div>
  );
}

/** The value that a key stands for, or 0, and whether Shift makes it a pencil mark. */
export function typedValue({ symbols }: Sudoku, { key, code, shiftKey }: KeyboardEvent) {
  const valueFor = (symbol: string) => [...symbols.toUpperCase()].indexOf(symbol.toUpperCase()) + 1;
  // Some keyboards need Shift for a digit, and the others give a sign in the digit's place.
  if (valueFor(key)) return { value: valueFor(key), isShifted: shiftKey && !/\d/.test(key) };
  return { value: shiftKey && code.startsWith("Digit") ? valueFor(code.slice(-1)) : 0, isShifted: true };
}
