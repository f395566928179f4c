include "subcircuit.mzn";
int: height;
int: width;
array[1..height, 1..width] of int: clues;
function int: dot(int: r, int: c) = r * (width + 1) + c + 1;
array[1..dot(height, width)] of var 1..dot(height, width): next;
function var bool: joined(int: a, int: b) = next[a] = b \/ next[b] = a;
% The answer is the loop's horizontal edges.
array[0..height, 1..width] of var bool: answer :: add_to_output =
  array2d(0..height, 1..width, [joined(dot(r, c - 1), dot(r, c)) | r in 0..height, c in 1..width]);
array[1..height, 0..width] of var bool: upright =
  array2d(1..height, 0..width, [joined(dot(r - 1, c), dot(r, c)) | r in 1..height, c in 0..width]);

constraint forall(r in 0..height, c in 0..width)(
  next[dot(r, c)] in {dot(y, x) | y in max(r - 1, 0)..min(r + 1, height), x in max(c - 1, 0)..min(c + 1, width)
    where y = r \/ x = c} /\
  sum([answer[r, x] | x in max(c, 1)..min(c + 1, width)]
    ++ [upright[y, c] | y in max(r, 1)..min(r + 1, height)]) in {0, 2}
);
constraint subcircuit(next);
constraint forall(r in 1..height, c in 1..width where clues[r, c] >= 0)(
  answer[r - 1, c] + answer[r, c] + upright[r, c - 1] + upright[r, c] = clues[r, c]
);
solve :: bool_search(array1d(answer) ++ array1d(upright), dom_w_deg, indomain_min) satisfy;
