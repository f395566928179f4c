import { lowestBit } from "../../base/counting.ts";
import type { Automaton } from "../../model/globals/spec.ts";
import type { GlobalArguments, GlobalPropagators, Propagator } from "../propagator.ts";
import { ANY_CHANGE, LARGEST_SMALL, type Store, type Variable } from "../store.ts";

export const automaton: GlobalPropagators<Automaton> = (store, args, machine) => [accepts(store, args, machine)];

export const runs: GlobalPropagators<number[]> = (store, args, lengths) => {
  const transitions: [number, number, number][] = [[0, 0, 0]];
  let state = 0;
  for (const length of lengths) {
    for (let step = 0; step < Math.min(length, args.slots.length + 1); step++) transitions.push([state, 1, ++state]);
    transitions.push([state, 0, ++state], [state, 0, state]);
  }
  const accepting = lengths.length > 0 ? [state - 1, state] : [0];
  return lengths.every((length) => length > 0) ? [accepts(store, args, { start: 0, accepting, transitions })] : [];
};

const MOST_STATES_IN_A_WORD = 32;

function accepts(store: Store, args: GlobalArguments, machine: Automaton): Propagator {
  const isSmall = (state: number) => state >= 0 && state < MOST_STATES_IN_A_WORD;
  const fits =
    !args.present &&
    args.slots.every((slot) => store.mask(slot) !== 0) &&
    isSmall(machine.start) &&
    machine.transitions.every(([from, , to]) => isSmall(from) && isSmall(to));
  return fits ? new SmallAccepts(args.slots, machine) : new Accepts(args, machine);
}

/** As `Accepts`, where a set of states and a slot's values are each one word. */
class SmallAccepts implements Propagator {
  readonly wakesOn = ANY_CHANGE;
  readonly isSlow = true;
  readonly isIdempotent: boolean;
  readonly cost: number;
  /** For each state, in turn: a mask of values, and the bit of the state that they lead to. */
  private readonly exits: number[][] = Array.from({ length: MOST_STATES_IN_A_WORD }, () => []);
  private readonly accepting: number;
  /** For each count of slots read, the states that can be reached. */
  private readonly reached: Int32Array;

  constructor(
    readonly variables: readonly Variable[],
    { start, accepting, transitions }: Automaton,
  ) {
    for (const [from, value, to] of transitions) {
      if (value >= 0 && value <= LARGEST_SMALL) this.exits[from].push(1 << value, 1 << to);
    }
    this.accepting = accepting.reduce((mask, state) => (state in this.exits ? mask | (1 << state) : mask), 0);
    this.reached = new Int32Array(variables.length + 1);
    this.reached[0] = 1 << start;
    this.isIdempotent = new Set(variables).size === variables.length;
    this.cost = variables.length * (4 + (transitions.length >> 2));
  }

  propagate(store: Store): boolean {
    const { variables, exits, reached } = this;
    for (let at = 0; at < variables.length; at++) {
      const values = store.mask(variables[at]);
      let next = 0;
      for (let states = reached[at]; states !== 0; states &= states - 1) {
        const ways = exits[lowestBit(states)];
        for (let way = 0; way < ways.length; way += 2) if ((ways[way] & values) !== 0) next |= ways[way + 1];
      }
      reached[at + 1] = next;
    }
    let useful = reached[variables.length] & this.accepting;
    for (let at = variables.length - 1; at >= 0; at--) {
      const values = store.mask(variables[at]);
      let supported = 0;
      let before = 0;
      for (let states = reached[at]; states !== 0; states &= states - 1) {
        const ways = exits[lowestBit(states)];
        for (let way = 0; way < ways.length; way += 2) {
          if ((ways[way] & values) === 0 || (ways[way + 1] & useful) === 0) continue;
          supported |= ways[way];
          before |= states & -states;
        }
      }
      if (!store.keep(variables[at], supported)) return false;
      useful = before;
    }
    return useful !== 0;
  }
}

const REACHED = 1;
const USEFUL = 2;

/** Keeps the values that lie on a way from the start to an accepting state. A slot that is absent changes no state. */
class Accepts implements Propagator {
  readonly variables: Variable[];
  readonly wakesOn = ANY_CHANGE;
  readonly isSlow = true;
  readonly cost: number;
  /** For each state, numbered afresh from the start: a value and the state that it leads to, in turn. */
  private readonly exits: number[][] = [];
  private readonly accepting: number[];
  /** For each count of slots read, how each state stands. */
  private readonly layers: Uint8Array;
  private readonly supported = new Set<number>();

  constructor(
    private readonly args: GlobalArguments,
    { start, accepting, transitions }: Automaton,
  ) {
    const numbers = new Map<number, number>();
    const numberOf = (state: number) => {
      if (!numbers.has(state)) numbers.set(state, this.exits.push([]) - 1);
      return numbers.get(state) as number;
    };
    numberOf(start);
    for (const [from, value, to] of transitions) this.exits[numberOf(from)].push(value, numberOf(to));
    this.accepting = accepting.map(numberOf);
    this.variables = [...args.slots, ...(args.present ?? [])];
    this.layers = new Uint8Array((args.slots.length + 1) * this.exits.length);
    this.cost = this.layers.length + transitions.length;
  }

  propagate(store: Store): boolean {
    const { layers, exits } = this;
    const { length } = this.args.slots;
    layers.fill(0);
    layers[0] = REACHED;
    for (let at = 0; at < length; at++) this.advance(store, at);
    const ends = this.accepting.map((state) => length * exits.length + state).filter((end) => layers[end] !== 0);
    for (const end of ends) layers[end] = USEFUL;
    if (ends.length === 0) return false;
    for (let at = length - 1; at >= 0; at--) if (!this.retreat(store, at)) return false;
    return true;
  }

  private advance(store: Store, at: number): void {
    const { layers, exits } = this;
    const { slots, present } = this.args;
    const next = (at + 1) * exits.length;
    for (let state = 0; state < exits.length; state++) {
      if (layers[at * exits.length + state] === 0) continue;
      if (present && store.min(present[at]) === 0) layers[next + state] = REACHED;
      if (present && store.max(present[at]) === 0) continue;
      const ways = exits[state];
      for (let way = 0; way < ways.length; way += 2) {
        if (store.has(slots[at], ways[way])) layers[next + ways[way + 1]] = REACHED;
      }
    }
  }

  private retreat(store: Store, at: number): boolean {
    const { layers, exits, supported } = this;
    const slot = this.args.slots[at];
    const presence = this.args.present?.[at];
    const mayBeAbsent = presence !== undefined && store.min(presence) === 0;
    const mayBePresent = presence === undefined || store.max(presence) === 1;
    const isSmall = store.mask(slot) !== 0;
    const next = (at + 1) * exits.length;
    let isSkipped = false;
    let mask = 0;
    if (!isSmall) supported.clear();
    for (let state = 0, here = at * exits.length; state < exits.length; state++, here++) {
      if (layers[here] === 0) continue;
      if (mayBeAbsent && layers[next + state] === USEFUL) {
        isSkipped = true;
        layers[here] = USEFUL;
      }
      const ways = exits[state];
      for (let way = 0; mayBePresent && way < ways.length; way += 2) {
        if (layers[next + ways[way + 1]] !== USEFUL || !store.has(slot, ways[way])) continue;
        layers[here] = USEFUL;
        mask |= 1 << ways[way];
        if (!isSmall) supported.add(ways[way]);
      }
    }
    if (presence !== undefined && !store.keep(presence, (isSkipped ? 1 : 0) | (mask !== 0 ? 2 : 0))) return false;
    if (isSkipped) return true;
    if (isSmall) return store.keep(slot, mask);
    if (!store.setMin(slot, Math.min(...supported)) || !store.setMax(slot, Math.max(...supported))) return false;
    if (!store.holdsHoles(slot)) return true;
    return store.values(slot).every((value) => supported.has(value) || store.remove(slot, value));
  }
}
