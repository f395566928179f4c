// The general search, gathered so that the verbs load it in one piece, and only when no tuned path answers.
export { modelToDimacs } from "../../search/dimacs.ts";
export { enumerate, remainingSolutions } from "../../search/enumerate.ts";
export { forcedFacts } from "../../search/forced.ts";
export { objectiveValues, optimise, pinObjectives } from "../../search/optimise.ts";
export { Search } from "../../search/search.ts";
