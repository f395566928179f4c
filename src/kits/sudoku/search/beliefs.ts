const ROUNDS = 30;
const SMALLEST = 1e-9;

/**
 * The odds of each variable, numbered from 0, where exactly one of each group is true. Groups pass their estimates to
 * each other through the variables that they share (belief propagation). On a minimal 25x25, the likeliest value is
 * right in nearly half the open cells.
 */
export function oddsAmong(groups: readonly (readonly number[])[], variableCount: number): Float64Array {
  const odds = new Float64Array(variableCount).fill(1);
  const messages = groups.map((group) => new Float64Array(group.length).fill(1));
  for (let round = 0; round < ROUNDS; round++) {
    for (const [index, group] of groups.entries()) {
      const sent = messages[index];
      let total = 0;
      for (let at = 0; at < group.length; at++) total += odds[group[at]] / sent[at];
      for (let at = 0; at < group.length; at++) {
        const fromOthers = odds[group[at]] / sent[at];
        // Going only half way keeps the estimates from swinging.
        sent[at] = Math.sqrt(sent[at] / Math.max(total - fromOthers, SMALLEST));
        odds[group[at]] = fromOthers * sent[at];
      }
    }
  }
  return odds;
}
