include "propagators.mzn";
enum Animal = {A, B, C, D, E, F, G, H, I};
array[Animal] of var 0..2: y;
array[Animal] of var 0..2: x;
array[int] of var 0..8: answer :: add_to_output = [3 * y[a] + x[a] | a in Animal];

constraint all_different_int(answer) /\ answer[G] = 4 /\ answer[H] = 8;
constraint forall(a, b in Animal where b = a + 1)(abs(y[a] - y[b]) + abs(x[a] - x[b]) != 1);
constraint all_different_int([y[A], y[E], y[I]]) /\ all_different_int([x[A], x[E], x[I]]);
constraint y[A] = 2 /\ y[D] != 2 /\ x[F] != 2 /\ y[I] != 1 /\ x[I] != 1 /\ x[B] = x[E] /\ y[C] = y[G];
solve satisfy;
