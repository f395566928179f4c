/** The values of an enum, or the characters of an alphabet. A term of this sort holds a position in the list. */
export class Symbols {
  readonly positions: ReadonlyMap<string, number>;

  constructor(
    readonly list: readonly string[],
    /** An enum's name. An alphabet has none. */
    readonly name?: string,
    /** False for an alphabet that merely collects the characters of some literals. */
    readonly isDeclared = true,
  ) {
    this.positions = new Map(list.map((symbol, position) => [symbol, position]));
  }

  covers(other: Symbols): boolean {
    return other.list.every((symbol) => this.positions.has(symbol));
  }

  get isInCodeOrder(): boolean {
    return this.list.every((symbol, at) => at === 0 || byCode(this.list[at - 1], symbol) < 0);
  }
}

export const A_TO_Z = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";

function byCode(a: string, b: string): number {
  return (a.codePointAt(0) ?? 0) - (b.codePointAt(0) ?? 0);
}

/** Keeps each alphabet once, so that alphabets compare by identity. */
export class Alphabets {
  private readonly known = new Map<string, Symbols>();

  declared(characters: string): Symbols {
    return this.intern(characters, true);
  }

  /** The smallest alphabet with all these characters and alphabets. It keeps the order of a declared one. */
  holding(characters: Iterable<string>, alphabets: Iterable<Symbols> = []): Symbols {
    const all = new Set(characters);
    let lead: Symbols | undefined;
    for (const alphabet of alphabets) {
      for (const symbol of alphabet.list) all.add(symbol);
      if (alphabet.isDeclared && alphabet.list.length > (lead?.list.length ?? 0)) lead = alphabet;
    }
    if (lead?.list.length === all.size) return lead;
    const sorted = [...all].sort(byCode);
    const ordered = lead && !lead.isInCodeOrder ? [...new Set([...lead.list, ...sorted])] : sorted;
    return this.intern(ordered.join(""), lead !== undefined);
  }

  private intern(characters: string, isDeclared: boolean): Symbols {
    const key = `${Number(isDeclared)}${characters}`;
    const alphabet = this.known.get(key) ?? new Symbols([...characters], undefined, isDeclared);
    this.known.set(key, alphabet);
    return alphabet;
  }
}
