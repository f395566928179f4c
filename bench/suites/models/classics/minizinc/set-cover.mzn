array[int] of int: price;
array[int, int] of int: serving;
array[index_set(price)] of var bool: built;
constraint forall(town in index_set_1of2(serving))(exists(station in serving[town, ..])(built[station + 1]));
solve minimize sum(station in index_set(price))(price[station] * built[station]);
