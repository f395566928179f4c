include "all_different.mzn";
array[int] of int: tiles;
int: target;
int: n = length(tiles);
array[1..n - 1] of var 1..4: operation;
array[1..n - 1] of var 1..2 * n - 2: left;
array[1..n - 1] of var 1..2 * n - 2: right;
% The product of two results must fit 32 bits.
array[1..n - 1] of var 1..46000: result;
array[int] of var int: pool = tiles ++ result;
constraint all_different(left ++ right) /\ result[n - 1] = target;
constraint forall(s in 1..n - 1)(
  let { var int: x = pool[left[s]]; var int: y = pool[right[s]]; var int: z = result[s] } in
  left[s] < n + s /\ right[s] < n + s /\ x >= y /\ [z = x + y, z = x - y, z = x * y, z * y = x][operation[s]]
);
solve :: int_search([[left[s], right[s], operation[s]][k] | s in 1..n - 1, k in 1..3], input_order, indomain_min) satisfy;
