// Each constraint of variant Sudoku: a random instance in the two formats, and a plain checker of it.
// A cell is [row, column], from 0. `holds` takes a function from a cell to its digit.

const range = (length) => Array.from({ length }, (_, at) => at);
const sum = (numbers) => numbers.reduce((a, b) => a + b, 0);
const differ = (numbers) => new Set(numbers).size === numbers.length;
const pairsOf = (list) => list.slice(1).map((item, at) => [list[at], item]);
const id = ([row, column]) => `R${row + 1}C${column + 1}`;
const ids = (cells) => cells.map(id);
const tilde = (cells) => ids(cells).join("~");
const inOrder = (cells) => cells.toSorted((a, b) => a[0] - b[0] || a[1] - b[1]);

export function casesOn(size, digit, random) {
  const side = Math.sqrt(size);
  const all = range(size * size).map((at) => [Math.floor(at / size), at % size]);
  const row = (at) => all.filter((cell) => cell[0] === at);
  const column = (at) => all.filter((cell) => cell[1] === at);
  const boxOf = ([r, c]) => Math.floor(r / side) * side + Math.floor(c / side);
  const pairsWhere = (fits) =>
    all.flatMap((a, at) =>
      all.slice(at + 1).flatMap((b) => (fits(b[0] - a[0], Math.abs(b[1] - a[1])) ? [[a, b]] : [])),
    );
  const sides = pairsWhere((down, across) => down + across === 1);
  const near = (cell) => sides.flatMap((pair) => (pair.includes(cell) ? pair.filter((one) => one !== cell) : []));
  const touching = (a, b) => Math.max(Math.abs(a[0] - b[0]), Math.abs(a[1] - b[1])) === 1;
  function walk(fewest = 3, most = 5) {
    const cells = [random.pick(all)];
    for (const length = fewest + random.below(most - fewest + 1); cells.length < length; ) {
      const steps = all.filter((cell) => touching(cell, cells.at(-1)) && !cells.includes(cell));
      if (steps.length === 0) return walk(fewest, most);
      cells.push(random.pick(steps));
    }
    return cells;
  }
  const line = (name, key, fits, cells = walk(), value?) => ({
    iss: `.${name}~${tilde(cells)}`,
    json: { [key]: [{ lines: [ids(cells)], value }] },
    holds: (at) => fits(cells.map(at), cells),
  });
  const mark = (name, key, fits, value?, pair = random.pick(sides)) => ({
    iss: name && `.${name}~${tilde(pair)}`,
    json: { [key]: [{ cells: ids(pair), value }] },
    holds: (at) => fits(...pair.map(at)),
  });
  const everywhere = (iss, json, groups, fits = differ) => ({
    iss,
    json,
    holds: (at) => groups.every((group) => fits(group.map(at))),
  });
  const consecutive = (a, b) => Math.abs(a - b) === 1;
  const double = (a, b) => a === 2 * b || b === 2 * a;
  /** All of these marks are given. */
  function negative(name, json, marks) {
    const placed = marks.map(([, , fits]) => sides.filter((pair) => fits(...pair.map(digit))));
    const unmarked = sides.filter((pair) => !placed.flat().includes(pair));
    const parts = marks.flatMap(([iss, key, fits, value], kind) =>
      placed[kind].map((pair) => mark(iss, key, fits, value, pair)),
    );
    for (const part of parts)
      for (const [key, clues] of Object.entries(part.json)) json[key] = [...(json[key] ?? []), ...clues];
    const isBare = (at) => unmarked.every((pair) => !marks.some(([, , fits]) => fits(...pair.map(at))));
    return {
      iss: name + parts.map(({ iss }) => iss).join(""),
      json,
      holds: (at) => isBare(at) && parts.every(({ holds }) => holds(at)),
    };
  }
  function outside(key, measure, spell) {
    const [index, isRow, isFar] = [random.below(size), random.below(2), random.below(2)];
    const cells = (isRow ? row : column)(index)[isFar ? "toReversed" : "slice"]();
    const value = measure(cells.map(digit));
    const depth = isFar ? size : -1;
    return {
      iss: spell(`${isRow ? "R" : "C"}${index + 1}`, isFar ? `~${value}` : value, value),
      json: { [key]: [{ cell: id(isRow ? [index, depth] : [depth, index]), value: String(value) }] },
      holds: (at) => measure(cells.map(at)) === value,
    };
  }
  function arrow(span) {
    const [r, c] = [random.below(size), random.below(size - 1)];
    const pill = range(span).map((at) => [r, c + at]);
    const shaft = random.shuffle([...all]).slice(0, span === 1 ? 2 : 5);
    return {
      iss: `.${span > 1 ? `PillArrow~${span}` : "Arrow"}~${tilde([...pill.toReversed(), ...shaft])}`,
      json: { arrow: [{ cells: ids(pill), lines: [ids([pill[0], ...shaft])] }] },
      holds: (at) => Number(pill.map(at).join("")) === sum(shaft.map(at)),
    };
  }
  function indexing(letter, key, isTrue) {
    const cell = random.pick(all);
    return {
      iss: `.Indexing~${letter}~${id(cell)}`,
      json: { [key]: [{ cells: [id(cell)] }] },
      holds: (at) => isTrue(at, cell),
    };
  }
  function parity(key, rest) {
    const cell = random.pick(all);
    const allowed = range(size + 1).filter((one) => one > 0 && one % 2 === rest);
    return {
      iss: `.~${id(cell)}_${allowed.join("_")}`,
      json: { [key]: [{ cell: id(cell) }] },
      holds: (at) => at(cell) % 2 === rest,
    };
  }
  function extreme(key, sign) {
    const cells = random.pick(sides);
    const pairs = cells.flatMap((cell) =>
      near(cell).flatMap((other) => (cells.includes(other) ? [] : [[cell, other]])),
    );
    return {
      iss: pairs.map((pair) => `.GreaterThan~${tilde(sign > 0 ? pair : pair.toReversed())}`).join(""),
      json: { [key]: cells.map((cell) => ({ cell: id(cell) })) },
      holds: (at) => pairs.every(([a, b]) => Math.sign(at(a) - at(b)) === sign),
    };
  }
  const threes = (sortOf) => (digits) => digits.every((_, at) => differ(digits.slice(at, at + 3).map(sortOf)));
  const inner = (digits) => digits.slice(1, -1);
  const ends = (digits) => [digits[0], digits.at(-1)].sort((a, b) => a - b);
  const windows = range(side - 1).flatMap((down) =>
    range(side - 1).map((across) =>
      range(size).map((at) => [1 + down * (side + 1) + Math.floor(at / side), 1 + across * (side + 1) + (at % side)]),
    ),
  );

  return {
    thermo: () => line("Thermo", "thermometer", (ds) => pairsOf(ds).every(([a, b]) => a < b), walk(2, 4)),
    whisper: () =>
      line(`Whisper~${Math.ceil(size / 2)}`, "whispers", (ds) =>
        pairsOf(ds).every(([a, b]) => Math.abs(a - b) >= size / 2),
      ),
    "whisper with a gap": () => line("Whisper~3", "whispers", (ds) => Math.abs(ds[0] - ds[1]) >= 3, walk(2, 2), "3"),
    renban: () => line("Renban", "renban", (ds) => pairsOf(ds.toSorted()).every(([a, b]) => b === a + 1)),
    palindrome: () => line("Palindrome", "palindrome", (ds) => ds.join() === ds.toReversed().join()),
    between: () => line("Between", "betweenline", (ds) => inner(ds).every((d) => ends(ds)[0] < d && d < ends(ds)[1])),
    lockout: () =>
      line(`Lockout~${size >> 1}`, "lockout", (ds) => {
        const [low, high] = ends(ds);
        return high - low >= size >> 1 && inner(ds).every((d) => d < low || d > high);
      }),
    zipper: () =>
      line(
        "Zipper",
        "zipperline",
        (ds) => new Set(ds.map((d, at) => (2 * at + 1 === ds.length ? d : d + ds.at(-1 - at)))).size === 1,
      ),
    "region-sum": () =>
      line("RegionSumLine", "regionsumline", (ds, cells) => {
        const sums = [];
        for (const [at, d] of ds.entries())
          sums.push(at > 0 && boxOf(cells[at]) === boxOf(cells[at - 1]) ? sums.pop() + d : d);
        return new Set(sums).size === 1;
      }),
    entropic: () =>
      line(
        "Entropic",
        "entropicline",
        threes((d) => (size === 9 ? Math.ceil(d / 3) : " LMMH"[d])),
      ),
    modular: () =>
      line(
        "Modular~3",
        "modularline",
        threes((d) => d % 3),
      ),
    inequality() {
      const pair = random.shuffle([...random.pick(sides)]);
      return { ...line("", "thermometer", ([a, b]) => a < b, pair), iss: `.GreaterThan~${tilde(pair.toReversed())}` };
    },
    "white-dot": () => mark("WhiteDot", "difference", consecutive),
    "black-dot": () => mark("BlackDot", "ratio", double),
    difference: () => mark(undefined, "difference", (a, b) => Math.abs(a - b) === 2, "2"),
    ratio: () => mark(undefined, "ratio", (a, b) => a === 3 * b || b === 3 * a, "3"),
    v: () => mark("V", "xv", (a, b) => a + b === 5, "V"),
    "negative-xv": () =>
      negative(".StrictXV", { negative: ["xv"] }, [
        ["X", "xv", (a, b) => a + b === 10, "X"],
        ["V", "xv", (a, b) => a + b === 5, "V"],
      ]),
    "negative-kropki": () =>
      negative(".StrictKropki", { negative: ["ratio"], nonconsecutive: true }, [
        ["WhiteDot", "difference", (a, b) => consecutive(a, b) && !double(a, b)],
        ["BlackDot", "ratio", double],
      ]),
    "non-consecutive": () =>
      everywhere(".AntiConsecutive", { nonconsecutive: true }, sides, ([a, b]) => !consecutive(a, b)),
    "anti-knight": () =>
      everywhere(
        ".AntiKnight",
        { antiknight: true },
        pairsWhere((down, across) => down * across === 2),
      ),
    "anti-king": () =>
      everywhere(
        ".AntiKing",
        { antiking: true },
        pairsWhere((down, across) => down * across === 1),
      ),
    "falling diagonal": () => everywhere(".Diagonal~-1", { "diagonal-": true }, [all.filter(([r, c]) => r === c)]),
    "rising diagonal": () =>
      everywhere(".Diagonal~1", { "diagonal+": true }, [all.filter(([r, c]) => r + c === size - 1)]),
    windoku: () => everywhere(".Windoku", { extraregion: windows.map((cells) => ({ cells: ids(cells) })) }, windows),
    "disjoint-groups": () =>
      everywhere(
        ".DisjointSets",
        { disjointgroups: true },
        pairsWhere((down, across) => down % side === 0 && across % side === 0),
      ),
    "extra-region": (cells = walk()) =>
      everywhere(`.AllDifferent~${tilde(cells)}`, { extraregion: [{ cells: ids(cells) }] }, [cells]),
    "cage without a sum": (cells = walk()) =>
      everywhere(`.Cage~0~${tilde(cells)}`, { killercage: [{ cells: ids(cells) }] }, [cells]),
    killer(cells = walk(2, 4), total = sum(cells.map(digit))) {
      const json = { killercage: [{ cells: ids(cells), value: String(total) }] };
      return everywhere(`.Cage~${total}~${tilde(cells)}`, json, [cells], (ds) => differ(ds) && sum(ds) === total);
    },
    clone(cells = random.shuffle([...all]).slice(0, 2)) {
      const json = { clone: [{ cells: [id(cells[0])], cloneCells: [id(cells[1])] }] };
      return everywhere(`.SameValues~2~${tilde(cells)}`, json, [cells], ([a, b]) => a === b);
    },
    arrow: () => arrow(1),
    "pill-arrow": () => arrow(2),
    quadruple() {
      const [r, c] = [random.below(size - 1), random.below(size - 1)];
      const cells = range(4).map((at) => [r + (at >> 1), c + (at % 2)]);
      const values = random.shuffle(cells.map(digit)).slice(0, 2 + random.below(3));
      const count = (list, d) => list.filter((one) => one === d).length;
      const json = { quadruple: [{ cells: ids(inOrder(cells)), values }] };
      return everywhere(`.Quad~${id(cells[0])}~${values.join("~")}`, json, [cells], (ds) =>
        values.every((d) => count(ds, d) >= count(values, d)),
      );
    },
    "little-killer"() {
      const last = size - 1;
      const at = 1 + random.below(size - 2);
      const [r, c, down, across, direction] = random.pick([
        [at, 0, 1, 1, "DR"],
        [0, at, 1, -1, "DL"],
        [at, last, -1, -1, "UL"],
        [last, at, -1, 1, "UR"],
        [0, last, 1, -1, "DL"],
      ]);
      const cells = range(size)
        .map((step) => [r + step * down, c + step * across])
        .filter((cell) => cell.every((one) => one >= 0 && one < size));
      const total = sum(cells.map(digit));
      const json = {
        littlekillersum: [{ cell: id([r - down, c - across]), cells: ids(cells), direction, value: String(total) }],
      };
      return everywhere(`.LittleKiller~${total}~${id([r, c])}`, json, [cells], (ds) => sum(ds) === total);
    },
    sandwich: () =>
      outside(
        "sandwichsum",
        (ds, crusts = [ds.indexOf(1), ds.indexOf(size)]) => sum(ds.slice(Math.min(...crusts) + 1, Math.max(...crusts))),
        (house, _, value) => `.Sandwich~${value}~${house}`,
      ),
    "x-sum": () =>
      outside(
        "xsum",
        (ds) => sum(ds.slice(0, ds[0])),
        (house, text) => `.XSum~${house}~${text}`,
      ),
    skyscraper: () =>
      outside(
        "skyscraper",
        (ds) => ds.filter((d, at) => d > Math.max(0, ...ds.slice(0, at))).length,
        (house, text) => `.Skyscraper~${house}~${text}`,
      ),
    "column indexing": () => indexing("C", "columnindexer", (at, [r, c]) => at([r, at([r, c]) - 1]) === c + 1),
    "row indexing": () => indexing("R", "rowindexer", (at, [r, c]) => at([at([r, c]) - 1, c]) === r + 1),
    odd: () => parity("odd", 1),
    even: () => parity("even", 0),
    minimum: () => extreme("minimum", -1),
    maximum: () => extreme("maximum", 1),
    candidates(cell = random.pick(all), marks = [1, 2, size]) {
      const holds = (at) => marks.includes(at(cell));
      return {
        iss: `.~${id(cell)}_${marks.join("_")}`,
        json: {},
        cells: { [id(cell)]: { givenPencilMarks: marks } },
        holds,
      };
    },
  };
}

/** The f-puzzles JSON of a grid. `cells` adds to the cells that it names. */
export function fPuzzles(size, json = {}, cells = {}) {
  return { size, grid: range(size).map((r) => range(size).map((c) => cells[id([r, c])] ?? {})), ...json };
}

/** Every way to fill a grid, as flat lists. `regions` has each cell's region, or null. */
export function fillings(size, givens, regions) {
  const found = [];
  const grid = [...givens];
  const sees = (a, b) =>
    a % size === b % size ||
    Math.floor(a / size) === Math.floor(b / size) ||
    (regions[a] !== null && regions[a] === regions[b]);
  const peers = grid.map((_, a) => range(grid.length).filter((b) => a !== b && sees(a, b)));
  (function fill(at = grid.indexOf(0)) {
    if (at < 0) found.push([...grid]);
    for (let digit = 1; at >= 0 && digit <= size; digit++) {
      if (peers[at].some((peer) => grid[peer] === digit)) continue;
      grid[at] = digit;
      fill();
      grid[at] = 0;
    }
  })();
  return found;
}
