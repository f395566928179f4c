include "diffn.mzn";
array[int] of int: sides;
int: width;
int: height;
array[index_set(sides)] of var 0..width: x;
array[index_set(sides)] of var 0..height: y;
constraint forall(i in index_set(sides))(x[i] + sides[i] <= width /\ y[i] + sides[i] <= height);
constraint diffn(x, y, sides, sides);
solve satisfy;
