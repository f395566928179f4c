include "propagators.mzn";
int: height;
int: width;
% Each run is a row, a column, a length and a total.
array[int, 1..4] of int: across;
array[int, 1..4] of int: down;
array[1..height, 1..width] of var 0..9: answer :: add_to_output;

predicate run(array[int] of var int: cells, int: total) =
  forall(cell in cells)(cell > 0) /\ all_different_int(cells) :: domain /\ sum(cells) = total;

constraint forall(k in index_set_1of2(across))(
  run([answer[across[k, 1] + 1, across[k, 2] + step] | step in 1..across[k, 3]], across[k, 4])
);
constraint forall(k in index_set_1of2(down))(
  run([answer[down[k, 1] + step, down[k, 2] + 1] | step in 1..down[k, 3]], down[k, 4])
);
solve :: int_search(answer, dom_w_deg, indomain_min) satisfy;
