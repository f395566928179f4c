// Checks on saved state. What fails one is reported as damaged, and left as it is.
import { isRecord } from "../work/work.ts";

export function demand(isSound: unknown): asserts isSound {
  if (!isSound) throw new Error("the saved state is damaged");
}

export function recordOfVersion(version: number, saved: unknown): Record<string, unknown> {
  demand(isRecord(saved) && saved.version === version);
  return saved;
}

export const isWhole = (value: unknown, least: number, most: number): value is number =>
  Number.isInteger(value) && Number(value) >= least && Number(value) <= most;

export const areWhole = (values: unknown, most: number): values is number[] =>
  Array.isArray(values) && values.every((value) => isWhole(value, 0, most));

export const isOneOf = <T>(value: unknown, options: readonly T[]): value is T => options.includes(value as T);
