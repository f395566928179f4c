import { isReference, isSomebody } from "./phrases.ts";
import { PLACE } from "./places.ts";
import { type Setting, type Token, unclear } from "./token.ts";
import { ORDINAL, stem } from "./words.ts";

const COUNTS_ON = new RegExp(`^(?:${ORDINAL}|last)\\b`);
const IS_PLACE = new RegExp(`^${PLACE}$`);
const ATTACHED = /^(?:fan|fond|lover|guest|customer|client|tenant|student|child|kid|visitor)$/;

/** Refuses words that are plain alone, but beside an item point to some other person or place than its own. */
export function checkCompanions(setting: Setting, tokens: readonly Token[]): void {
  const { frame, mentions } = setting;
  const isAttached = (token?: Token) =>
    token !== undefined &&
    !isReference(token) &&
    ATTACHED.test(token.text) &&
    !mentions.headingStems.has(stem(token.text));
  for (const [index, token] of tokens.entries()) {
    if (!isReference(token)) continue;
    const [after, further] = tokens.slice(index + 1);
    const link = tokens.findLastIndex(({ type }, at) => at < index && type !== "determiner");
    const isAmount = frame.categories[token.items[0]?.category]?.numbers !== undefined;

    // "By the third house" is beside it, and "by 2 pm" is no later.
    const isAgent = after?.type === "person" || after?.type === "noun";
    if (tokens[link]?.text === "by" && (IS_PLACE.test(after?.text ?? "") || (!isAgent && (token.derived || isAmount))))
      throw unclear("% is not understood", [tokens[link], token]);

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
