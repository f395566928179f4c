// Groups the list's words by the word that they are a form of.
import lemmatise from "wink-lemmatizer";

/** Endings that make another form of a word, as opposed to a word of its own. */
const NEAR_ENDING = /^.?i?(er|or|r|ly|y|ness|ment|ful|less|ish|able)$/;
const SHORTEST_ROOT = 3;

function isNearDerivation([root, word]) {
  const stem = root.replace(/[ey]$/, "");
  const endsNear = (start) => word.startsWith(start) && NEAR_ENDING.test(word.slice(start.length));
  return word.length > root.length && (endsNear(root) || endsNear(stem));
}

/** The lemmatiser takes "hated" for a form of "hat", whose last letter would be doubled. */
function respelt(word, lemma) {
  const wouldDouble = /^(qu|[^aeiou])*[aeiouy][^aeiouswxyz]$/.test(lemma);
  return wouldDouble && word.startsWith(lemma) && /^(e[dsr]|est|ing)$/.test(word.slice(lemma.length))
    ? `${lemma}e`
    : lemma;
}

const verbOf = (word) => respelt(word, lemmatise.verb(word));

/** Maps each root to its other forms among `words`: eat to ate, eaten, eater, eaters and so on. */
export function familiesOf(words, derivations) {
  const sources = new Map();
  for (const [root, word] of derivations.filter(isNearDerivation)) sources.set(word, root);
  const families = new Map();
  for (const word of words) {
    const lemmas = [word, verbOf(word), lemmatise.noun(word), respelt(word, lemmatise.adjective(word))];
    for (const root of new Set([...lemmas, ...lemmas.flatMap((lemma) => sources.get(lemma) ?? [])])) {
      if (root === word || (root.length < SHORTEST_ROOT && root !== lemmas[1])) continue;
      if (!families.has(root)) families.set(root, []);
      families.get(root).push(word);
    }
  }
  return families;
}

/** Whether it is the plural of a noun, or a form of a verb, among these of WordNet's lemmas. */
export const isInflectionIn = (lemmas, word) =>
  [lemmatise.noun(word), word.replace(/s$/, "")].some((noun) => lemmas.get(noun)?.parts.includes("n")) ||
  [verbOf(word), lemmatise.verb(word)].some((verb) => lemmas.get(verb)?.parts.includes("v"));

export const isFormOfVerb = (word, verb) => verbOf(word) === verb;
