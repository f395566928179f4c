export type StopReason = "timeout" | "interrupted";

/** Unwinds work whose budget ran out. It never means "no solution". */
export class Stopped extends Error {
  override readonly name = "Stopped";

  constructor(readonly reason: StopReason) {
    super(reason === "timeout" ? "out of time" : "interrupted");
  }
}

const TICKS_BETWEEN_CHECKS = 1024;

/** How long one puzzle may take, and whether somebody asked it to stop. */
export class Budget {
  private readonly deadline: number;
  private ticksLeft = TICKS_BETWEEN_CHECKS;

  constructor(
    seconds = Number.POSITIVE_INFINITY,
    private readonly interrupted: () => boolean = () => false,
  ) {
    this.deadline = performance.now() + seconds * 1000;
  }

  get secondsLeft(): number {
    return (this.deadline - performance.now()) / 1000;
  }

  /** Why the work must stop, if it must. For callbacks that may not throw. */
  stopReason(): StopReason | undefined {
    if (this.interrupted()) return "interrupted";
    return performance.now() >= this.deadline ? "timeout" : undefined;
  }

  /** Throws `Stopped` if the work must stop. */
  check(): void {
    const reason = this.stopReason();
    if (reason) throw new Stopped(reason);
  }

  /** As `check`, but cheap enough for a hot loop: it looks at the clock once in a thousand units of work. */
  tick(work = 1): void {
    this.ticksLeft -= work;
    if (this.ticksLeft > 0) return;
    this.ticksLeft = TICKS_BETWEEN_CHECKS;
    this.check();
  }
}
