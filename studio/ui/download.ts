const KEPT_MS = 60_000;

export function download(name: string, data: string | Uint8Array | Blob): void {
  const url = URL.createObjectURL(new Blob([data as BlobPart], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href: url, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(url), KEPT_MS);
}

export function fileName(title: string, extension: string): string {
  const words = title.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? ["puzzle"];
  return `${words.join("-").slice(0, 60)}.${extension}`;
}
