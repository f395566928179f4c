import type { Content } from "../../base/intake.ts";
import { option, textOrData, type ValuesOf } from "../option.ts";
import { SHARED_OPTIONS } from "../options.ts";

export const PENCIL_OPTIONS = {
  size: SHARED_OPTIONS.size,
  symmetry: SHARED_OPTIONS.symmetry,
  maxOperations: SHARED_OPTIONS.maxOperations,
  param: SHARED_OPTIONS.param,
  ignoreExtras: SHARED_OPTIONS.ignoreExtras,
  genre: option(textOrData<Content>("answer"), "NAME|FILE", "the genre, or a rules file of your own"),
};

export type PencilOptions = ValuesOf<typeof PENCIL_OPTIONS>;
