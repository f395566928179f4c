array[int, int] of 0..9: guesses;
array[int] of int: placed;
array[int] of int: misplaced;
set of int: Place = index_set_2of2(guesses);
array[Place] of var 0..9: answer :: add_to_output;

constraint forall(clue in index_set(placed))(
  count(at in Place)(answer[at] = guesses[clue, at]) = placed[clue] /\
  sum(digit in 0..9)(min(count(at in Place)(answer[at] = digit), count(at in Place)(guesses[clue, at] = digit)))
    = placed[clue] + misplaced[clue]
);
solve satisfy;
