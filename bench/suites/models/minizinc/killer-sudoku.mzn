include "sudoku-grid.mzn";
array[N, N] of int: cages;
array[int] of int: sums;

constraint forall(cage in index_set(sums))(
  let { array[int] of var int: cells = [answer[r, c] | r, c in N where cages[r, c] = cage - 1] } in
  all_different_int(cells) /\ sum(cells) = sums[cage]
);
