import type { Host } from "../../jobs/job.ts";
import { createVerbs } from "../../jobs/library.ts";
import type { Kind } from "../../kits/options.ts";
import { CARDS, identify, type KitOptions } from "../../kits/registry.ts";
import type { Verbs } from "../surface.ts";

export const verbsOn = (host: Host) => createVerbs({ host, cards: CARDS, identify }) as Verbs<KitOptions>;

/** Only the options that belong to this kind, so that a link cannot raise a limit. */
export function ownOptions(kind: Kind, options: Record<string, unknown>): Record<string, unknown> {
  const own = CARDS.find((card) => card.kind === kind)?.options ?? [];
  return Object.fromEntries(Object.entries(options).filter(([name]) => own.some((option) => option.name === name)));
}
