include "sudoku-grid.mzn";
array[N, N] of int: givens;

constraint forall(r, c in N where givens[r, c] > 0)(answer[r, c] = givens[r, c]);
