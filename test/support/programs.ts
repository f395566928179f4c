/** Three solutions. */
export const PAIRS = 'int<1..3> a, b;\ninvariant "order": a < b;\nexpose a, b;\n';

/** More solutions than any test could wait for. */
export const COUNTLESS = "array40<bool> bits; expose bits;";

/** No solution, and no solver could prove it in a test's lifetime: the product is a prime of 89 bits. */
export const ENDLESS = `int<2..1152921504606846976> a, b;
invariant a * b == 618970019642690137449562111;
expose a, b;`;
