import { expect } from "vitest";
import { modelPath } from "../../src/reason/model-path.ts";
import { explainPath } from "../../src/reason/path.ts";
import { Search } from "../../src/search/search.ts";
import { engineFor } from "./small-models.ts";

export async function stepsOf(model, teaching = {}, engine = engineFor()) {
  const steps = [];
  const solved = await explainPath(modelPath(model, engine, teaching), (step) => steps.push(step) > 0);
  return { steps, solved };
}

export const withLinks = (steps) => steps.flatMap((step) => [step, ...withLinks(step.chain ?? [])]);

/**
 * Holds steps to their contract by brute force. `allowedBy(labels, facts)` lists the points that those leave, and
 * `noted` is what the player starts with.
 */
export function expectSound(steps, noted, { allowedBy, factHolds }) {
  const known = [...noted];
  for (const step of steps) {
    expect(step.text).toMatch(/^.{1,299}\.$/);
    expect(step.focus.length).toBeGreaterThan(0);
    expect(known, step.text).toEqual(expect.arrayContaining(step.uses));
    const points = allowedBy(step.rules, step.uses);
    // What learns nothing is a contradiction.
    const strays = points.filter(
      (point) => step.learns.length === 0 || !step.learns.every((fact) => factHolds(fact, point)),
    );
    expect(strays.slice(0, 1), step.text).toEqual([]);
    if (step.chain) {
      const [supposition, ...links] = step.chain;
      expect(supposition).toMatchObject({ rules: [], uses: [] });
      expect(links.map(({ learns }) => learns.length === 0)).toEqual(links.map((link) => link === links.at(-1)));
      for (const [at, { learns }] of links.slice(0, -1).entries()) {
        const later = withLinks(links.slice(at + 1)).flatMap(({ uses }) => uses);
        expect(later).toEqual(expect.arrayContaining(learns));
      }
      expectSound(links, [...known, ...supposition.learns], { allowedBy, factHolds });
    } else if (step.technique === null) expect(step.rules.length).toBeLessThanOrEqual(1);
    known.push(...step.learns);
  }
}

/** As `expectSound`, for a board, which has too many points to list: a SAT solver finds none that strays. */
export function expectSoundOnBoard(model, steps, engine) {
  const { graph, board, hintRules = [] } = model;
  const rules = [...model.rules, ...hintRules];
  const terms = new Map(board.layers.flatMap(({ slots }) => slots.map(({ name, term }) => [name, term])));
  const termOf = ({ name, is, not }) => {
    const term = terms.get(name);
    const holds = graph.equal(graph.isBool(term) ? graph.toInt(term) : term, graph.int(is ?? not));
    return is === undefined ? graph.not(holds) : holds;
  };
  Search.using({ ...model, rules }, engine, { selectors: true }, (search) => {
    const { selectors } = search.encoding;
    for (const selector of selectors) if (selector !== 0) search.solver.freeze(selector);
    for (const step of withLinks(steps)) {
      expect(step.text).toMatch(/^.{1,299}\.$/);
      expect(step.focus.length).toBeGreaterThan(0);
      if (!step.chain && step.technique === null) expect(step.rules.length).toBeLessThanOrEqual(1);
      if (step.text.startsWith("Suppose ")) continue;
      const isCited = ({ label, role }) => role === "background" || step.rules.includes(label);
      const stray = graph.not(step.learns.length > 0 ? graph.and(step.learns.map(termOf)) : graph.bool(false));
      const assumptions = [
        ...selectors.filter((selector, at) => selector !== 0 && isCited(rules[at])),
        ...[...step.uses.map(termOf), stray].map((term) => search.literal(term)),
      ];
      expect(search.find({ assumptions }) !== undefined, step.text).toBe(false);
    }
  });
}
