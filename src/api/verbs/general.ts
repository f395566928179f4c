// The general search, gathered so that the verbs load it in one piece, and only when no tuned path answers.
export { objectiveValues, pinObjectives } from "../../search/optimise.ts";
export { findBest, listSolutions } from "../../search/settle.ts";
