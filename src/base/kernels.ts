/** The exports of a new instance. Undefined where WebAssembly or its SIMD instructions are missing or forbidden. */
export function instantiate<Exports>(base64: string): Exports | undefined {
  try {
    const text = atob(base64);
    const bytes = new Uint8Array(text.length);
    for (let at = 0; at < text.length; at++) bytes[at] = text.charCodeAt(at);
    return new WebAssembly.Instance(new WebAssembly.Module(bytes)).exports as Exports;
  } catch {
    return undefined;
  }
}
