export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** The first of these texts that is JSON, parsed. Undefined if none is, so that the caller can name the fault. */
export function tryJson(...texts: string[]): unknown {
  for (const text of texts) {
    try {
      return JSON.parse(text);
    } catch {
      // The next may do.
    }
  }
  return undefined;
}

/** JSON in which a bigint prints with every digit. */
export function stringifyJson(value: unknown, indent?: number): string {
  try {
    return JSON.stringify(value, undefined, indent);
  } catch {
    return exactJson(value, indent ? "\n" : "", " ".repeat(indent ?? 0));
  }
}

function exactJson(value: unknown, margin: string, step: string): string {
  if (typeof value === "bigint") return String(value);
  if (typeof value !== "object" || value === null) return JSON.stringify(value) ?? "null";
  const inner = margin + step;
  const parts = Array.isArray(value)
    ? value.map((item) => exactJson(item, inner, step))
    : Object.entries(value)
        .filter(([, item]) => item !== undefined)
        .map(([key, item]) => `${JSON.stringify(key)}:${step && " "}${exactJson(item, inner, step)}`);
  const [open, close] = Array.isArray(value) ? "[]" : "{}";
  return parts.length === 0 ? open + close : `${open}${inner}${parts.join(`,${inner}`)}${margin}${close}`;
}
