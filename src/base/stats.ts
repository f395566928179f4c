/** What `--stats` prints: sizes and counts by name, and times under names that end in "Seconds". */
export type Stats = Record<string, number>;

export function addStat(stats: Stats, name: string, amount: number): void {
  stats[name] = (stats[name] ?? 0) + amount;
}

/** Runs `work` and adds the time it took to `name`, even if it is stopped. */
export function timed<T>(stats: Stats, name: `${string}Seconds`, work: () => T): T {
  const start = performance.now();
  try {
    return work();
  } finally {
    addStat(stats, name, (performance.now() - start) / 1000);
  }
}

/** As `timed`, for work that may give a promise. */
export async function timedAsync<T>(stats: Stats, name: `${string}Seconds`, work: () => T | Promise<T>): Promise<T> {
  const start = performance.now();
  try {
    return await work();
  } finally {
    addStat(stats, name, (performance.now() - start) / 1000);
  }
}
