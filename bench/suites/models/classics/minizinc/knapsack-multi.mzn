array[int] of int: profit;
array[int, int] of int: uses;
array[int] of int: limits;
array[index_set(profit)] of var 0..1: chosen;
constraint forall(r in index_set(limits))(sum(i in index_set(chosen))(uses[r, i] * chosen[i]) <= limits[r]);
solve maximize sum(i in index_set(chosen))(profit[i] * chosen[i]);
