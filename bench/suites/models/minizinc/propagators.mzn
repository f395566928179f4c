% Gecode's own propagators, called by name. Some packagings of MiniZinc break `alldifferent` into disequalities and
% `table` into lookups without saying so, which would not be fair to Gecode.
predicate all_different_int(array[int] of var int: items);
predicate gecode_table_int(array[int] of var int: items, array[int] of int: rows);
