/** Keeps workers between jobs. The one that was busy last goes out first, since its code is the warmest. */
export class Pool<Worker extends { terminate(): unknown }> {
  private readonly idle = new Map<Worker, ReturnType<typeof setTimeout>>();

  constructor(
    private readonly start: () => Worker,
    /** The solver's memory comes back only with its worker, so one that has been idle this long is ended. */
    private readonly idleMs: number,
  ) {}

  take(): Worker {
    const worker = [...this.idle.keys()].at(-1) ?? this.start();
    this.forget(worker);
    return worker;
  }

  give(worker: Worker, isSound: boolean): void {
    this.forget(worker);
    if (!isSound) return void worker.terminate();
    const retirement = setTimeout(() => this.give(worker, false), this.idleMs);
    retirement.unref?.();
    this.idle.set(worker, retirement);
  }

  private forget(worker: Worker): void {
    clearTimeout(this.idle.get(worker));
    this.idle.delete(worker);
  }
}
