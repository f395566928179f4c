include "circuit.mzn";
int: n;
array[1..n * n] of var 1..n * n: next;
array[int] of var int: answer :: add_to_output = [square - 1 | square in next];

constraint forall(r, c in 0..n - 1)(
  next[r * n + c + 1] in {(r + y) * n + c + x + 1
    | y, x in -2..2 where abs(y * x) = 2 /\ r + y in 0..n - 1 /\ c + x in 0..n - 1}
);
constraint circuit(next) :: domain;
solve :: int_search(next, dom_w_deg, indomain_random) :: restart_luby(250) satisfy;
