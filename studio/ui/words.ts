export const capitalised = (text: string) => text.charAt(0).toUpperCase() + text.slice(1);

export const sentence = (text: string) => capitalised(text) + (/[.?!;]$/.test(text) ? "" : ".");

export const counted = (count: number, noun: string) =>
  `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;

export const listed = (items: readonly string[]) => new Intl.ListFormat("en-GB").format(items);
