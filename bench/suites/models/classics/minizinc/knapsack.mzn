array[int] of int: weights;
array[int] of int: values;
int: capacity;
array[index_set(values)] of var 0..1: take;
constraint sum(i in index_set(take))(weights[i] * take[i]) <= capacity;
solve maximize sum(i in index_set(take))(values[i] * take[i]);
