// Checks on saved state. What fails one is reported as damaged, and left as it is.
import * as v from "valibot";

export function demand(isSound: unknown): asserts isSound {
  if (!isSound) throw new Error("the saved state is damaged");
}

export const whole = (least: number, most: number) =>
  v.pipe(v.number(), v.integer(), v.minValue(least), v.maxValue(most));

export const wholes = (most: number) => v.array(whole(0, most));
