import type { Store, Variable } from "../store.ts";
import type { Peers } from "./peers.ts";

/** For up to 32 small variables that must hold some digits between them. */
export class Claims {
  /** By a mask of slots. */
  private readonly sharedPeers = new Map<number, Variable[]>();

  constructor(
    private readonly variables: readonly Variable[],
    private readonly peers: Peers,
  ) {}

  /** The digit, as a bit, is in one of the variables. */
  place(store: Store, digit: number): boolean {
    const { variables } = this;
    let slots = 0;
    for (let at = 0; at < variables.length; at++) if ((store.mask(variables[at]) & digit) !== 0) slots |= 1 << at;
    if (slots === 0) return false;
    if ((slots & (slots - 1)) === 0) return store.keep(variables[31 - Math.clz32(slots)], digit);
    return this.claim(store, digit, slots);
  }

  /** The digit is at one of these slots. So it is in no peer of them all. */
  claim(store: Store, digit: number, slots: number): boolean {
    const peers = this.sharedPeers.get(slots) ?? this.findPeers(slots);
    for (let at = 0; at < peers.length; at++) {
      if ((store.mask(peers[at]) & digit) !== 0 && !store.keep(peers[at], ~digit)) return false;
    }
    return true;
  }

  private findPeers(slots: number): Variable[] {
    const peers = this.peers.sharedBy(this.variables.filter((_, slot) => (slots >> slot) & 1));
    this.sharedPeers.set(slots, peers);
    return peers;
  }
}
