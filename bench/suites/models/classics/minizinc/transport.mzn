array[int] of int: supply;
array[int] of int: demand;
array[int, int] of int: cost;
array[index_set(supply), index_set(demand)] of var 0..max(supply): shipped;
constraint forall(p in index_set(supply))(sum(shipped[p, ..]) <= supply[p]);
constraint forall(m in index_set(demand))(sum(shipped[.., m]) >= demand[m]);
solve minimize sum(p in index_set(supply), m in index_set(demand))(cost[p, m] * shipped[p, m]);
