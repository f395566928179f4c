import type { createLogUpdate } from "log-update";

/** Quick work shows no progress at all. */
const QUIET_MS = 600;
const REDRAW_MS = 150;
const BAR_WIDTH = 24;

function clock(seconds: number): string {
  const whole = Math.round(seconds);
  const [hours, minutes] = [Math.floor(whole / 3600), Math.floor(whole / 60) % 60];
  if (whole < 60) return `${whole} s`;
  return hours > 0 ? `${hours} h ${minutes} min` : `${minutes} min ${whole % 60} s`;
}

function bar(fraction: number): string {
  const filled = Math.round(Math.max(0, Math.min(1, fraction)) * BAR_WIDTH);
  return `${"█".repeat(filled)}${"░".repeat(BAR_WIDTH - filled)} ${Math.floor(fraction * 100)}%`;
}

/** A terminal that does not know its size says 0, on which nothing would be drawn. */
function sized(stream: NodeJS.WriteStream): NodeJS.WriteStream {
  return Object.assign(stream, { columns: stream.columns || 80, rows: stream.rows || 24 });
}

/** One line on a terminal's standard error, which gets out of the way whenever results are printed. */
export class ProgressLine {
  private readonly began = performance.now();
  private readonly timer = setInterval(() => this.draw(), REDRAW_MS).unref();
  private message = "working";
  private fraction: number | undefined;
  private puzzles = 0;
  private update: ReturnType<typeof createLogUpdate> | undefined;
  private isHeld = false;

  say(message: string, fraction?: number): void {
    this.message = message.replace(/\p{Cc}/gu, " ");
    if (this.puzzles === 0) this.fraction = fraction;
  }

  count(puzzles: number): void {
    this.puzzles = puzzles;
  }

  reach(fraction: number): void {
    this.fraction = fraction;
  }

  /** `hold` keeps the line away while the cursor is in the middle of somebody else's. */
  clear(hold = false): void {
    this.update?.clear();
    this.isHeld = hold;
  }

  end(): void {
    clearInterval(this.timer);
    this.clear(true);
  }

  private async draw(): Promise<void> {
    const elapsed = performance.now() - this.began;
    if (elapsed < QUIET_MS) return;
    const { createLogUpdate } = await import("log-update");
    if (this.isHeld) return;
    const { fraction, puzzles } = this;
    const seconds = elapsed / 1000;
    const rate = Number((puzzles / seconds).toPrecision(3)).toLocaleString("en");
    const what = puzzles > 0 ? `${puzzles.toLocaleString("en")} done, ${rate} a second` : this.message;
    const time = fraction && puzzles > 0 ? `${clock((seconds * (1 - fraction)) / fraction)} left` : clock(seconds);
    this.update ??= createLogUpdate(sized(process.stderr), { showCursor: true });
    this.update(`${fraction === undefined ? "" : `${bar(fraction)}  `}${what}, ${time}`);
  }
}
