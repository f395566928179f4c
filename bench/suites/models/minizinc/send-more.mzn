include "propagators.mzn";
var 1..9: S; var 0..9: E; var 0..9: N; var 0..9: D;
var 1..9: M; var 0..9: O; var 0..9: R; var 0..9: Y;
array[int] of var int: answer :: add_to_output = [S, E, N, D, M, O, R, Y];

constraint all_different_int(answer);
constraint 1000 * (S + M) + 100 * (E + O) + 10 * (N + R) + D + E = 10000 * M + 1000 * O + 100 * N + 10 * E + Y;
solve satisfy;
