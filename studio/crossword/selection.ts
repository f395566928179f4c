import { useMemo, useState } from "preact/hooks";
import { type Crossword, type Direction, type Entry, entriesOf } from "../../src/kits/crossword/door.ts";
import { cellsBetween } from "../board/cells.ts";

export type Selection = ReturnType<typeof useSelection>;

interface Place {
  cursor: number;
  direction: Direction;
  /** The corner of the region that faces the cursor. */
  anchor?: number;
}

/** The cursor, the entry that it is in, and the region if one is marked out. */
export function useSelection(crossword: Crossword) {
  const entries = useMemo(() => entriesOf(crossword), [crossword]);
  const [place, setPlace] = useState<Place>({ cursor: entries[0]?.squares[0] ?? 0, direction: "across" });
  const last = crossword.squares.length - 1;
  const cursor = Math.min(place.cursor, last);
  const through = entries.filter(({ squares }) => squares.includes(cursor));
  const entry: Entry | undefined = through.find(({ direction }) => direction === place.direction) ?? through[0];
  const direction = entry?.direction ?? place.direction;
  const { anchor = cursor } = place;
  const region = anchor === cursor ? undefined : cellsBetween(crossword, Math.min(anchor, last), cursor);
  const goTo = ({ squares, direction }: Entry) => setPlace({ cursor: squares[0], direction });
  return {
    entries,
    cursor,
    direction,
    entry,
    region,
    /** What Lock and the like act on. */
    squares: region ?? entry?.squares ?? [cursor],
    moveTo: (square: number) => setPlace({ cursor: square, direction }),
    extendTo: (square: number) => setPlace({ cursor: square, direction, anchor }),
    turn: () => setPlace({ cursor, direction: direction === "across" ? "down" : "across" }),
    goTo,
    /** To the next entry or the last, in the order of the clues. */
    step(offset: 1 | -1): void {
      const inOrder = entries.toSorted((a, b) => a.direction.localeCompare(b.direction));
      const next = inOrder.at(entry ? (inOrder.indexOf(entry) + offset) % inOrder.length : 0);
      if (next) goTo(next);
    },
  };
}
