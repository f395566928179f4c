include "all_different.mzn";
array[int, int] of int: flow;
array[int, int] of int: distance;
set of int: Room = index_set_1of2(flow);
array[Room] of var Room: room;
constraint all_different(room);
solve minimize sum(a, b in Room where b < a /\ flow[a, b] > 0)(flow[a, b] * distance[room[a], room[b]]);
