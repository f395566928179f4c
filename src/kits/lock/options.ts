import { onOrOff, option, type ValuesOf } from "../option.ts";
import { SHARED_OPTIONS } from "../options.ts";

export const LOCK_OPTIONS = {
  size: SHARED_OPTIONS.size,
  repeats: option(onOrOff, "", "may a symbol occur twice in the code? (default: it may)"),
};

export type LockOptions = ValuesOf<typeof LOCK_OPTIONS>;
