include "all_different.mzn";
array[int, int] of int: cost;
set of int: Job = index_set_1of2(cost);
array[Job] of var Job: job;
constraint all_different(job);
solve minimize sum(worker in Job)(cost[worker, job[worker]]);
