int: n;
array[int, int] of int: edges;
array[0..n - 1] of var bool: invited;
constraint forall(e in index_set_1of2(edges))(not (invited[edges[e, 1]] /\ invited[edges[e, 2]]));
solve maximize sum(invited);
