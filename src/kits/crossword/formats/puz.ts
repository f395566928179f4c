// What the reader and the writer of Across Lite's .puz share: the header's layout, and the checksums.

export const MAGIC = "ACROSS&DOWN\0";

/** Offsets in the header. */
export const AT = {
  checksum: 0x00,
  magic: 0x02,
  headerChecksum: 0x0e,
  maskedChecksums: 0x10,
  version: 0x18,
  width: 0x2c,
  height: 0x2d,
  clueCount: 0x2e,
  type: 0x30,
  solutionState: 0x32,
  grid: 0x34,
} as const;

export const DIAGRAMLESS = 0x0400;
export const [NO_SOLUTION, SCRAMBLED] = [0x0002, 0x0004];
/** Flags of the GEXT section. */
export const [WRONG_MARKS, REVEALED, CIRCLED] = [0x30, 0x40, 0x80];

export function checksum(bytes: Iterable<number>, start = 0): number {
  let sum = start;
  for (const byte of bytes) sum = (((sum >>> 1) | ((sum & 1) << 15)) + byte) & 0xffff;
  return sum;
}

/**
 * The three checksum fields of a file. `strings` are the title, author, copyright, clues and notes, without their
 * terminators. Before version 1.3 the notes did not count.
 */
export function checksumsOf(file: Uint8Array, strings: readonly Uint8Array[], notesCount = true) {
  const size = file[AT.width] * file[AT.height];
  const ended = (text: Uint8Array) => (text.length > 0 ? [...text, 0] : []);
  const text = [
    ...strings.slice(0, 3).flatMap(ended),
    ...strings.slice(3, -1).flatMap((clue) => [...clue]),
    ...(notesCount ? ended(strings[strings.length - 1]) : []),
  ];
  const parts = [
    file.subarray(AT.width, AT.grid),
    file.subarray(AT.grid, AT.grid + size),
    file.subarray(AT.grid + size, AT.grid + 2 * size),
    text,
  ];
  const sums = parts.map((part) => checksum(part));
  const halves = [...sums.map((sum) => sum & 0xff), ...sums.map((sum) => sum >> 8)];
  return {
    whole: parts.reduce((sum: number, part) => checksum(part, sum), 0),
    header: sums[0],
    masked: halves.map((half, index) => half ^ "ICHEATED".charCodeAt(index)),
  };
}
