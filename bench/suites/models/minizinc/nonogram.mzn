include "regular.mzn";
% Clues are padded with zeros.
array[int, int] of int: rows;
array[int, int] of int: columns;
set of int: Row = index_set_1of2(rows);
set of int: Column = index_set_1of2(columns);
array[Row, Column] of bool: inked;
array[Row, Column] of var 1..2: cell;
array[Row, Column] of var 0..1: answer :: add_to_output = array2d(Row, Column, [each - 1 | each in cell]);

% 1 is blank and 2 is ink. A state counts the cells read of the shortest line with this clue.
predicate reads(array[int] of var int: line, array[int] of int: clue) =
  let {
    array[int] of int: shortest =
      [1] ++ [if at > run then 1 else 2 endif | run in clue where run > 0, at in 1..run + 1];
    int: states = length(shortest);
  } in regular(line, states, 2, array2d(1..states, 1..2, [
    if state < states /\ shortest[state + 1] = value then state + 1
    elseif value = 1 /\ shortest[state] = 1 then state
    else 0 endif | state in 1..states, value in 1..2
  ]), 1, max(states - 1, 1)..states);

constraint forall(r in Row)(reads(cell[r, ..], rows[r, ..]));
constraint forall(c in Column)(reads(cell[.., c], columns[c, ..]));
constraint forall(r in Row, c in Column where inked[r, c])(cell[r, c] = 2);
solve :: int_search(cell, dom_w_deg, indomain_max) satisfy;
