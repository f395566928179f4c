/** Digits of any script, and the full-width forms of ASCII, as plain ASCII. The length does not change. */
export function plainDigits(text: string): string {
  if (!/[\u0660-\uffff]/.test(text)) return text;
  return text
    .replace(/[\uff01-\uff5e]/g, (wide) => wide.normalize("NFKC"))
    .replace(/(?![0-9\u{10000}-\u{10ffff}])\p{Nd}/gu, (digit) => {
      // Unicode keeps each script's digits in a run from zero.
      let value = 0;
      while (/\p{Nd}/u.test(String.fromCharCode(digit.charCodeAt(0) - value - 1))) value++;
      return String(value % 10);
    });
}
