include "bin_packing.mzn";
array[int] of int: sizes;
int: capacity;
int: available;
array[index_set(sizes)] of var 1..available: bin;
constraint bin_packing(capacity, bin, sizes);
solve minimize max(bin);
