import type { KitCard } from "../kit.ts";
import { LOCK_OPTIONS } from "./options.ts";
import { recognise } from "./recognise.ts";

export const lockCard: KitCard<"lock", typeof LOCK_OPTIONS> = {
  kind: "lock",
  extensions: ["lock"],
  options: LOCK_OPTIONS,
  recognise,
  load: async () => (await import("./kit.ts")).lockKit,
};
