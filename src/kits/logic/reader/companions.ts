import { IS_PLACE, isReference, isSomebody } from "./phrases.ts";
import type { Setting, Token } from "./token.ts";
import { ORDINAL, stem, unclear, unlisted } from "./words.ts";

const COUNTS_ON = new RegExp(`^(?:${ORDINAL}|last)\\b`);
const SPAN = /\b(?:years?|months|weeks|days)$/;

/** Refuses words that are plain alone, but beside an item point to some other person or place than its own. */
export function checkCompanions(setting: Setting, tokens: readonly Token[]): void {
  const { frame, mentions } = setting;
  const isAttached = (token?: Token) =>
    token?.type === "person" && !mentions.headingStems.has(stem(token.text)) && !/^(?:home)?owner/.test(token.text);
  for (const [index, token] of tokens.entries()) {
    if (!isReference(token)) continue;
    const [after, further] = tokens.slice(index + 1);
    const link = tokens.findLastIndex(({ type }, at) => at < index && type !== "determiner");
    const isAmount = frame.categories[token.items[0]?.category]?.numbers !== undefined;
    const { dimension = "" } = setting.scales.find(({ category }) => category === token.items[0]?.category) ?? {};
    const isTime = /time|age|place/.test(dimension);

    if (/^[$£€¥]$/.test(tokens[index - 1]?.text ?? "") && dimension && dimension !== "money")
      throw unlisted([tokens[index - 1], token]);

    // An age at some other time is not the one that is listed.
    const when = tokens.find(({ text }) => /^(?:last|next) year$|^decades?$/.test(text));
    if (dimension === "age" && when) throw unclear("% gives an age at some other time", [token, when]);

    // "By the third house" is beside it, and "by 2 pm" is no later.
    const isAgent = after?.type === "person" || (after?.type === "noun" && !SPAN.test(after.text));
    if (tokens[link]?.text === "by" && (IS_PLACE.test(after?.text ?? "") || (!isAgent && (token.derived || isTime))))
      throw unclear("% is not understood", [tokens[link], token]);

    // "In her 30s" is a span of ten years.
    const isPlural = /^'?s$/.test(after?.text ?? "") && after.start === token.end && further?.type !== "noun";
    if (isAmount && isPlural && link < index - 1 && tokens[link]?.text === "in")
      throw unclear("% is a range, not one value", [token, after], 'write "at least" one "and less than" the other');

    // "For 30 years" is nobody's age, and "in 5 years" is no position.
    const isAge = /^ages?$/i.test(frame.categories[token.items[0]?.category]?.name ?? "");
    const years = SPAN.test(after?.text ?? "") ? [token, after] : SPAN.test(token.text) ? [token] : [];
    if (
      years.length > 0 &&
      (isAge
        ? /^(?:for|in)$/.test(tokens[link]?.text ?? "") && tokens[link - 1]?.text !== "aged"
        : token.derived && !isAmount)
    )
      throw unclear("% is a length of time, which no category holds", years);

    // "The vet's customer", "a fan of the vet".
    if (token.items.length === 1 && isSomebody(setting, token)) {
      if (after?.type === "possessive" && isAttached(further))
        throw unclear("% is not a relation that the reader knows", [further]);
      if (tokens[link]?.text === "of" && isAttached(tokens[link - 1]) && after?.type !== "noun")
        throw unclear("% is not a relation that the reader knows", [tokens[link - 1]]);
    }

    // "Second after Ada" may count from her, or from the start.
    const next = after?.type === "noun" ? further : after;
    if (token.derived && COUNTS_ON.test(token.text) && next?.type === "relation" && !next.mutual && !next.stands)
      throw unclear(
        "% can be read two ways: counting from the start, or from the other item",
        [token, next],
        'put a comma after the position, or count places, as in "two places after"',
      );
  }
}
