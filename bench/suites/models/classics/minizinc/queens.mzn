include "all_different.mzn";
int: n;
array[1..n] of var 1..n: column;
constraint forall(slope in -1..1)(all_different([column[r] + slope * r | r in 1..n]));
solve :: int_search(column, first_fail, indomain_median) satisfy;
