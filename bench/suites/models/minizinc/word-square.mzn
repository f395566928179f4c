include "propagators.mzn";
array[int, int] of int: words;
set of int: Word = index_set_1of2(words);
set of int: N = index_set_2of2(words);
array[N, N] of var 0..25: answer :: add_to_output;
array[1..2, N] of var Word: chosen;
array[int] of int: numbered = [if at = 0 then word else words[word, at] endif | word in Word, at in 0..card(N)];

constraint forall(at in N)(
  gecode_table_int([chosen[1, at]] ++ answer[at, ..], numbered) /\
  gecode_table_int([chosen[2, at]] ++ answer[.., at], numbered)
);
constraint all_different_int(array1d(chosen));
solve :: int_search(answer, dom_w_deg, indomain_min) satisfy;
