declare module "wink-lexicon/src/lexicon.js" {
  /** Each word's Penn Treebank tags, the commonest first. */
  const tags: Record<string, string[] | undefined>;
  export default tags;
}

declare module "wink-lexicon/src/wn-*" {
  /** The lemma of each irregular form. */
  const lemmas: Record<string, string | undefined>;
  export default lemmas;
}
