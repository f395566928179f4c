/** NaN for an empty list. */
export function median(values: readonly number[]): number {
  const sorted = values.toSorted((a, b) => a - b);
  return (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2;
}

/** NaN for an empty list. */
export function geometricMean(values: readonly number[]): number {
  return Math.exp(values.reduce((total, value) => total + Math.log(value), 0) / values.length);
}

/** Whole numbers in full, others to three figures, and a dash for what was not measured. */
export function figure(value: number | undefined): string {
  if (value === undefined || Number.isNaN(value)) return "-";
  const whole = Number.isInteger(value) || Math.abs(value) >= 100;
  return value.toLocaleString("en-US", whole ? { maximumFractionDigits: 0 } : { maximumSignificantDigits: 3 });
}

export type TableCell = string | number | undefined;

/** The first column is set to the left, and the others to the right. */
export function markdownTable(header: readonly string[], rows: readonly (readonly TableCell[])[]): string {
  const text = (cell: TableCell): string => (typeof cell === "string" ? cell.replaceAll("|", "\\|") : figure(cell));
  const cells = [header, ...rows].map((row) => header.map((_, column) => text(row[column])));
  const widths = header.map((_, column) => Math.max(3, ...cells.map((row) => row[column].length)));
  const rule = widths.map((width, column) => (column === 0 ? "-".repeat(width) : `${"-".repeat(width - 1)}:`));
  const line = (row: string[]): string =>
    `| ${row.map((cell, column) => (column === 0 ? cell.padEnd(widths[0]) : cell.padStart(widths[column]))).join(" | ")} |`;
  return [cells[0], rule, ...cells.slice(1)].map(line).join("\n");
}
