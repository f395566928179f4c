include "circuit.mzn";
array[int, int] of int: distance;
set of int: City = index_set_1of2(distance);
array[City] of var City: next;
constraint circuit(next);
solve minimize sum(city in City)(distance[city, next[city]]);
