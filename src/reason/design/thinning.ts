// Takes away the clues that a puzzle can do without.
import type { Random } from "../../base/random.ts";
import type { Place } from "../../board/place.ts";
import { minimise } from "../minimise.ts";
import type { Reach } from "../model-path.ts";
import type { Planter, Planting, Showing, Site } from "./planter.ts";

export interface Thinning {
  planter: Planter;
  planting: Planting;
  /** An easy puzzle keeps its full rows of counts, and any clue that was put back to help. */
  isEasy: boolean;
  /** How far hints get, in a puzzle that has one solution. If it `isRough`, the rating may be too high. */
  reachWith(showing: Showing, isRough?: boolean): Reach;
  /** From a named place of the answer. */
  distance(from: string, to: Place): number;
}

/** One more clue is put back for each so many places that hints leave open. */
const OPEN_FOR_A_CLUE = 12;

/** So many clues stay of each kind that is wanted. */
const FEWEST_OF_A_KIND = 2;

const lessOf = ({ manner }: Site) => (manner.leavesUntold ? "untold" : "absent");
/** Part of the answer is the dullest clue, so it goes first. Counts outside are expected, so they go last. */
const rankOf = ({ manner: { layer } }: Site) => (layer.gives !== undefined ? 2 : layer.on === "outside" ? 0 : 1);

/**
 * For a planting whose clues, all shown, let hints finish. Searches are quick and hints are not, so the clues are first
 * cut down to what makes the solution unique, and then put back where hints get stuck. `spared` is the share that went.
 */
export function thin({ planter, planting, isEasy, reachWith, distance }: Thinning, random: Random) {
  const shown = planter.sites.filter(({ key }) => planting.clues.has(key));
  const mayGo = ({ values, manner: { says, isLaid, layer } }: Site) =>
    !says("all told") &&
    !says("everywhere") &&
    (!isLaid || values.some((value) => value !== null)) &&
    !(isEasy && layer.on === "outside");
  const shuffled = random.shuffle(shown.filter(mayGo));
  const isSample = (site: Site) =>
    site.manner.isWanted && shuffled.filter(({ manner }) => manner === site.manner).indexOf(site) < FEWEST_OF_A_KIND;
  const sites = shuffled.filter((site) => !isSample(site)).sort((a, b) => rankOf(a) - rankOf(b));
  const orbits = new Set(sites.map(({ orbit }) => orbit));
  const keeping = (kept: readonly string[]): Showing => {
    const stays = new Set(kept);
    return (site) => (stays.has(site.orbit) || !orbits.has(site.orbit) ? "told" : lessOf(site));
  };
  const isProper = (kept: readonly string[]) => planter.isProper(planting, keeping(kept));

  // Hints can prove what a short search cannot, so a clue that is kept in doubt is tried again.
  let isInDoubt = false;
  let kept = minimise([...orbits], (part) => {
    const verdict = isProper(part);
    isInDoubt ||= verdict === undefined;
    return verdict === true;
  });
  const fewest = kept.length;
  let reached = reachWith(keeping(kept), !isEasy && isInDoubt);
  while (reached.open.length > 0 && kept.length < orbits.size) {
    const { open } = reached;
    for (let added = 0; added < open.length / OPEN_FOR_A_CLUE || !planter.holds(planting, keeping(kept)); added++) {
      const stuck = random.pick(open);
      const cost = (site: Site) => rankOf(site) + Math.min(...site.places.map((place) => distance(stuck, place)));
      const [nearest] = sites.filter(({ orbit }) => !kept.includes(orbit)).sort((a, b) => cost(a) - cost(b));
      if (!nearest) break;
      kept.push(nearest.orbit);
    }
    reached = reachWith(keeping(kept), !isEasy);
  }
  if (!isEasy && (isInDoubt || kept.length > fewest)) {
    kept = minimise(kept, (part) => isProper(part) !== false && reachWith(keeping(part), true).open.length === 0);
    reached = reachWith(keeping(kept));
  }
  return { showing: keeping(kept), reached, spared: (orbits.size - kept.length) / Math.max(1, shown.length) };
}
