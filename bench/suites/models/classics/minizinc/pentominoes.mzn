array[int, int] of int: placings;
set of int: Placing = index_set_1of2(placings);
array[Placing] of set of int: items = [array2set(placings[p, ..]) | p in Placing];
array[Placing] of var bool: used;
constraint forall(item in array_union(items))(sum(p in Placing where item in items[p])(used[p]) = 1);
solve satisfy;
