include "disjunctive.mzn";
array[int, int] of int: machine;
array[int, int] of int: duration;
set of int: Job = index_set_1of2(machine);
set of int: Task = index_set_2of2(machine);
array[Job, Task] of var 0..sum(duration): start;
constraint forall(j in Job, t in Task where t > 1)(start[j, t - 1] + duration[j, t - 1] <= start[j, t]);
constraint forall(m in array2set(array1d(machine)))(disjunctive(
  [start[j, t] | j in Job, t in Task where machine[j, t] = m],
  [duration[j, t] | j in Job, t in Task where machine[j, t] = m]
));
solve minimize max(j in Job)(start[j, max(Task)] + duration[j, max(Task)]);
