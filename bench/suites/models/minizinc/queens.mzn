include "propagators.mzn";
int: n;
array[1..n] of var 0..n - 1: answer :: add_to_output;

constraint forall(slope in -1..1)(all_different_int([answer[r] + slope * r | r in 1..n]));
solve :: int_search(answer, first_fail, indomain_median) satisfy;
