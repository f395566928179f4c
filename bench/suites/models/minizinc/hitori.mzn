int: n;
set of int: N = 1..n;
array[N, N] of int: numbers;
array[N, N] of var bool: answer :: add_to_output;
array[N, N] of var 0..n * n: depth;

constraint forall(at, a, b in N where a < b)(
  (numbers[at, a] = numbers[at, b] -> answer[at, a] \/ answer[at, b]) /\
  (numbers[a, at] = numbers[b, at] -> answer[a, at] \/ answer[b, at])
);
constraint forall(at in N, a in 1..n - 1)(
  not (answer[at, a] /\ answer[at, a + 1]) /\ not (answer[a, at] /\ answer[a + 1, at])
);
% An unshaded cell is one step further from the root, the first unshaded cell, than its nearest neighbour.
constraint forall(r, c in N)(
  let {
    var int: nearest = min(
      y in N intersect r - 1..r + 1, x in N intersect c - 1..c + 1 where abs(y - r) + abs(x - c) = 1
    )(depth[y, x]);
    var bool: root = r = 1 /\ (c = 1 \/ c = 2 /\ answer[1, 1]);
  } in (answer[r, c] <-> depth[r, c] = n * n) /\
    (not answer[r, c] -> depth[r, c] = if root then 0 else nearest + 1 endif)
);
solve :: seq_search([
  bool_search(answer, dom_w_deg, indomain_min), int_search(depth, smallest, indomain_min)
]) satisfy;
