// What the kind's screen in the studio may use. It runs on the page's own thread, so keep it light.
export { valuesScene } from "../../draw/values.ts";
export { LIBRARY_HELP } from "../../language/help.ts";
export { CONTEXTUAL_WORDS, RESERVED_WORDS, type Token, tokenise } from "../../language/syntax/lexer.ts";
export type { Look, Span, Values } from "../../model/model.ts";
