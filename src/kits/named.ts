import type { KitCard } from "./kit.ts";

/** The kind of a model that has no text: one from the builder, or the values in a generated line. */
export const MODEL_KIND = "program";

/** What a word after `example` or `generate` names: a kind, or something of a kind's own with the options it means. */
export function kindNamed<Card extends KitCard>(
  name: string,
  cards: readonly Card[],
  given: object = {},
): { card: Card; options?: object } | undefined {
  const card = cards.find((one) => one.optionsNamed?.(name, given)) ?? cards.find(({ kind }) => kind === name);
  return card && { card, options: card.optionsNamed?.(name, given) };
}
