include "propagators.mzn";
int: box;
set of int: N = 1..box * box;
array[N, N] of var N: answer :: add_to_output;

constraint forall(at in N)(all_different_int(answer[at, ..]) :: domain /\ all_different_int(answer[.., at]) :: domain);
constraint forall(top, left in 0..box - 1)(
  all_different_int([answer[top * box + r, left * box + c] | r, c in 1..box]) :: domain
);
solve :: int_search(answer, dom_w_deg, indomain_min) satisfy;
