int: n;
int: starsEach;
array[1..n, 1..n] of int: regions;
array[1..n, 1..n] of var 0..1: answer :: add_to_output;

constraint forall(at in 1..n)(
  sum(answer[at, ..]) = starsEach /\ sum(answer[.., at]) = starsEach /\
  sum(r, c in 1..n where regions[r, c] = at - 1)(answer[r, c]) = starsEach
);
constraint forall(r, c in 1..n - 1)(sum(answer[r..r + 1, c..c + 1]) <= 1);
solve :: int_search(answer, dom_w_deg, indomain_max) satisfy;
