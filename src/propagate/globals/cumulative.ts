import { splitTasks, type Task } from "../../model/globals/tasks.ts";
import type { GlobalPropagators, Propagator } from "../propagator.ts";
import { BOUNDS, type Store, type Variable } from "../store.ts";

export const cumulative: GlobalPropagators<undefined> = (_, { slots }) => [new Timetable(slots)];

/** From its latest start to its earliest end, a task surely runs. Those parts add up to a load that others must fit. */
class Timetable implements Propagator {
  readonly wakesOn = BOUNDS;
  readonly cost: number;
  private readonly tasks: Task<Variable>[];
  private readonly capacity: Variable;
  /** The moments at which the load changes, in order, and the load from each to the next. */
  private readonly moments: Float64Array;
  private readonly loads: Float64Array;
  private stepCount = 0;
  /** For each task: where its sure part begins and ends, and its least demand, as the load was built from them. */
  private readonly parts: Float64Array;

  constructor(readonly variables: readonly Variable[]) {
    ({ tasks: this.tasks, capacity: this.capacity } = splitTasks(variables));
    this.moments = new Float64Array(2 * this.tasks.length);
    this.loads = new Float64Array(2 * this.tasks.length);
    this.parts = new Float64Array(3 * this.tasks.length);
    this.cost = 20 * this.tasks.length;
  }

  propagate(store: Store): boolean {
    const { tasks, capacity } = this;
    if (!store.setMin(capacity, 0)) return false;
    this.stepCount = 0;
    for (let index = 0; index < tasks.length; index++) if (!this.addSurePart(store, index)) return false;
    for (let index = 0; index < tasks.length; index++) if (!this.fit(store, index)) return false;
    return true;
  }

  /** Each load is checked as it grows, so none can pass the exact integers. */
  private addSurePart(store: Store, index: number): boolean {
    const { start, duration, demand } = this.tasks[index];
    if (!store.setMin(duration, 0) || !store.setMin(demand, 0)) return false;
    const from = store.max(start);
    const to = store.min(start) + store.min(duration);
    const height = store.min(demand);
    this.parts[3 * index] = from;
    this.parts[3 * index + 1] = to;
    this.parts[3 * index + 2] = height;
    if (from >= to || height === 0) return true;
    let peak = 0;
    for (let step = this.stepAt(from), end = this.stepAt(to); step < end; step++) {
      this.loads[step] += height;
      peak = Math.max(peak, this.loads[step]);
    }
    store.because?.("the tasks that must run with {0} need this much", [start]);
    return store.setMin(this.capacity, peak);
  }

  /** The index of the step that begins at this moment, which is made if there is none. */
  private stepAt(moment: number): number {
    const { moments, loads } = this;
    let step = 0;
    while (step < this.stepCount && moments[step] < moment) step++;
    if (step < this.stepCount && moments[step] === moment) return step;
    for (let later = this.stepCount++; later > step; later--) {
      moments[later] = moments[later - 1];
      loads[later] = loads[later - 1];
    }
    moments[step] = moment;
    loads[step] = step > 0 ? loads[step - 1] : 0;
    return step;
  }

  private fit(store: Store, index: number): boolean {
    const { moments, stepCount } = this;
    const { start, duration, demand } = this.tasks[index];
    const length = store.min(duration);
    if (length === 0) return true;
    store.because?.("there is no room for {0} then", [start]);
    if (!store.setMax(demand, store.max(this.capacity))) return false;
    if (store.isFixed(start)) return true;
    const room = store.max(this.capacity) - store.min(demand);
    let earliest = store.min(start);
    for (let step = 0; step < stepCount - 1 && moments[step] < earliest + length; step++) {
      if (moments[step + 1] > earliest && this.loadBeside(index, step) > room) earliest = moments[step + 1];
    }
    let latest = store.max(start);
    for (let step = stepCount - 2; step >= 0 && moments[step + 1] > latest; step--) {
      if (moments[step] < latest + length && this.loadBeside(index, step) > room) latest = moments[step] - length;
    }
    return store.setMin(start, earliest) && store.setMax(start, latest);
  }

  private loadBeside(index: number, step: number): number {
    const { parts, moments } = this;
    const isOwn = parts[3 * index] <= moments[step] && moments[step] < parts[3 * index + 1];
    return this.loads[step] - (isOwn ? parts[3 * index + 2] : 0);
  }
}
