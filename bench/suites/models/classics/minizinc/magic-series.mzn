include "global_cardinality.mzn";
int: n;
array[0..n - 1] of var 0..n - 1: series;
constraint global_cardinality(series, [i | i in 0..n - 1], [series[i] | i in 0..n - 1]);
solve satisfy;
