array[int] of int: rent;
array[int] of int: room;
array[int, int] of int: cost;
array[index_set_1of2(cost)] of var index_set(rent): supplier;
array[index_set(rent)] of var bool: open;
constraint forall(w in supplier)(open[w]) /\ forall(w in index_set(room))(count(supplier, w) <= room[w]);
solve minimize sum(w in index_set(rent))(rent[w] * open[w]) + sum(s in index_set(supplier))(cost[s, supplier[s]]);
