import type { Content } from "../../base/intake.ts";
import { list, option, textOrData, type ValuesOf } from "../option.ts";
import { SHARED_OPTIONS } from "../options.ts";

export const PENCIL_OPTIONS = {
  size: SHARED_OPTIONS.size,
  symmetry: SHARED_OPTIONS.symmetry,
  maxOperations: SHARED_OPTIONS.maxOperations,
  param: SHARED_OPTIONS.param,
  ignoreExtras: SHARED_OPTIONS.ignoreExtras,
  genre: option(textOrData<Content>("answer"), "NAME|FILE", "the genre, or a rules file of your own"),
  variant: option(list, "LIST", "the constraints to mix, such as thermo,arrow", ["generate"]),
};

export type PencilOptions = ValuesOf<typeof PENCIL_OPTIONS>;
