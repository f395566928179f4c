include "all_different.mzn";
% Each row from its units up: a letter from 0, 10 for any digit, or -1 past its end.
array[int, int] of int: letters;
set of int: Row = index_set_1of2(letters);
array[Row] of int: size = [count(code in letters[r, ..])(code >= 0) | r in Row];
array[0..9] of var 0..9: letter;
array[Row, index_set_2of2(letters)] of var 0..9: digit;
array[Row] of var int: number = [sum(at in 1..size[r])(pow(10, at - 1) * digit[r, at]) | r in Row];
constraint all_different(letter) /\ forall(r in Row)(digit[r, size[r]] > 0);
constraint forall(r in Row, at in 1..size[r] where letters[r, at] < 10)(digit[r, at] = letter[letters[r, at]]);
constraint forall(at in 1..size[2])(number[1] * digit[2, at] = number[at + 2]);
constraint number[1] * number[2] = number[max(Row)];
solve satisfy;
