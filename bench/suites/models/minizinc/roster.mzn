include "global_cardinality.mzn";
include "regular_regexp.mzn";
include "regular.mzn";
int: people;
int: days;
array[1..3] of int: cover;
int: fewestShifts;
int: mostShifts;
array[1..people, 1..days] of bool: wished;
% Early, late, night and off.
array[1..people, 1..days] of var 1..4: shift;
array[1..people, 1..days] of var 0..3: answer :: add_to_output = array2d(1..people, 1..days, [s - 1 | s in shift]);

constraint forall(day in 1..days)(global_cardinality(shift[.., day], [1, 2, 3], cover));
constraint forall(p in 1..people)(
  count(day in 1..days)(shift[p, day] != 4) in fewestShifts..mostShifts /\
  regular(shift[p, ..], "1* 2* 3{0,3} (4 1* 2* 3{0,3})*") /\
  regular(shift[p, ..], "[1-3]{0,5} (4+ [1-3]{2,5})* (4+ [1-3]?)?")
);
solve :: int_search(shift, dom_w_deg, indomain_random) :: restart_luby(250)
  minimize count(p in 1..people, day in 1..days where wished[p, day])(shift[p, day] != 4);
