int: n;
array[int, int] of int: edges;
array[0..n - 1] of var 1..n: colour;
constraint forall(e in index_set_1of2(edges))(colour[edges[e, 1]] != colour[edges[e, 2]]);
solve minimize max(colour);
