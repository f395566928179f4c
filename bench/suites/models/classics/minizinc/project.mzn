include "cumulative.mzn";
array[int] of int: duration;
array[int, int] of int: needs;
array[int] of int: crews;
array[int, int] of int: before;
array[index_set(duration)] of var 0..sum(duration): start;
constraint forall(e in index_set_1of2(before))(
  start[before[e, 1] + 1] + duration[before[e, 1] + 1] <= start[before[e, 2] + 1]
);
constraint forall(c in index_set(crews))(cumulative(start, duration, needs[c, ..], crews[c]));
solve minimize max(t in index_set(start))(start[t] + duration[t]);
