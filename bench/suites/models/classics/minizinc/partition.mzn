array[int] of int: numbers;
array[index_set(numbers)] of var 0..1: first;
solve minimize abs(2 * sum(i in index_set(numbers))(numbers[i] * first[i]) - sum(numbers));
