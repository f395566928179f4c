/** Words for one category. `%` stands for a value. */
export interface ThemeCategory {
  name: string;
  values: string;
  /** Somebody known by the value: "the cat owner". */
  who: string;
  /** What is said of them, and denied of them. */
  does: string;
  doesNot: string;
}

export interface Theme {
  title: string;
  /** `%` stands for the number of people. */
  introduction: string;
  /** What a place in the row is called, or the amounts that put the people in order. */
  order:
    | { row: string }
    | (Omit<ThemeCategory, "values"> & { value(index: number): string; less: string; lessBy(steps: number): string });
  categories: ThemeCategory[];
}

const names = (values: string): ThemeCategory => ({
  name: "name",
  values,
  who: "%",
  does: "is %",
  doesNot: "is not %",
});

function category(name: string, values: string, who: string, does: string, doesNot: string): ThemeCategory {
  return { name, values, who, does, doesNot };
}

/** Each list has a value for every position of the largest puzzle. */
export const THEMES: Theme[] = [
  {
    title: "Lantern Lane",
    introduction: "% houses stand in a row, numbered from the left. One person lives in each.",
    order: { row: "house" },
    categories: [
      names("Ada Bruno Cleo Dev Elif Finn Greta Hugo Imani Jonas Kira Luca Mina Noor Otto"),
      category(
        "door",
        "red green blue yellow white black grey purple pink brown teal silver ivory amber navy",
        "the person with the % door",
        "has the % door",
        "does not have the % door",
      ),
      category(
        "pet",
        "cat dog parrot rabbit tortoise ferret hamster goldfish gecko canary pony goat hedgehog snake duck",
        "the % owner",
        "keeps the %",
        "does not keep the %",
      ),
      category(
        "drink",
        "tea coffee milk cocoa lemonade cider water cola kefir mead lassi ale sherry port cordial",
        "the % drinker",
        "drinks %",
        "does not drink %",
      ),
      category(
        "instrument",
        "flute cello harp oboe banjo tuba piano violin trumpet guitar sitar bassoon clarinet ukulele organ",
        "the % player",
        "plays the %",
        "does not play the %",
      ),
      category(
        "crop",
        "leeks beans peas carrots onions radishes turnips melons tomatoes peppers beets pumpkins parsnips cabbages potatoes",
        "the person who grows %",
        "grows %",
        "does not grow %",
      ),
    ],
  },
  {
    title: "The night market",
    introduction: "% friends each spent a different sum at the night market.",
    order: {
      name: "bill",
      value: (index) => `$${10 + 5 * index}`,
      who: "the person who spent %",
      does: "spent %",
      doesNot: "did not spend %",
      less: "spent less than",
      lessBy: (steps) => `spent $${5 * steps} less than`,
    },
    categories: [
      names("Asha Basil Cora Dario Esme Farid Gwen Hiro Ines Joel Kemi Leif Mara Nico Orla"),
      category(
        "snack",
        "dumplings noodles tacos waffles samosas churros pretzels falafel pancakes olives chestnuts fritters oysters doughnuts crisps",
        "the person who ate %",
        "ate %",
        "did not eat %",
      ),
      category(
        "purchase",
        "lamp kite teapot basket mirror candle rug vase fan drum mask quilt compass whistle hammock",
        "the person who bought the %",
        "bought the %",
        "did not buy the %",
      ),
      category(
        "coat",
        "red green blue yellow white black grey purple pink brown teal silver ivory amber navy",
        "the person in the % coat",
        "wore the % coat",
        "did not wear the % coat",
      ),
      category(
        "transport",
        "tram bus ferry bicycle taxi scooter train rickshaw canoe tandem van moped gondola skateboard tractor",
        "the person who came by %",
        "came by %",
        "did not come by %",
      ),
      category(
        "hat",
        "beret fedora bowler turban beanie boater fez trilby sombrero bonnet stetson panama cloche visor helmet",
        "the person in the %",
        "wore the %",
        "did not wear the %",
      ),
    ],
  },
  {
    title: "The island observatory",
    introduction: "% astronomers each arrived at the observatory in a different year.",
    order: {
      name: "year",
      value: (index) => String(1990 + 2 * index),
      who: "the astronomer who arrived in %",
      does: "arrived in %",
      doesNot: "did not arrive in %",
      less: "arrived earlier than",
      lessBy: (steps) => `arrived ${2 * steps} years earlier than`,
    },
    categories: [
      names("Anouk Bela Caius Dalia Emeka Freya Goran Hana Idris Juno Kenji Lotte Mateo Nadia Omar"),
      category(
        "subject",
        "comets pulsars quasars asteroids nebulae moons galaxies meteors eclipses sunspots auroras novae planets tides magnetars",
        "the astronomer who studies %",
        "studies %",
        "does not study %",
      ),
      category(
        "town",
        "Lima Oslo Cairo Perth Quito Riga Accra Kyoto Porto Dakar Hanoi Turin Cork Pune Bern",
        "the astronomer from %",
        "comes from %",
        "does not come from %",
      ),
      category(
        "game",
        "chess draughts backgammon dominoes darts billiards cribbage mahjong croquet skittles rummy ludo marbles whist tennis",
        "the % player",
        "plays %",
        "does not play %",
      ),
      category(
        "breakfast",
        "porridge toast eggs muesli yoghurt kippers crumpets bagels figs muffins rice grapefruit scones waffles congee",
        "the astronomer who eats %",
        "eats %",
        "does not eat %",
      ),
      category(
        "scarf",
        "red green blue yellow white black grey purple pink brown teal silver ivory amber navy",
        "the astronomer with the % scarf",
        "wears the % scarf",
        "does not wear the % scarf",
      ),
    ],
  },
];
