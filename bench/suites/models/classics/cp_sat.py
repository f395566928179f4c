"""The classic problems in CP-SAT, with one worker. Usage: cp_sat.py PROBLEM DATA.json VERB"""

import json
import sys
from itertools import combinations
from math import prod

from ortools.sat.python import cp_model

model = cp_model.CpModel()


def ints(count, low, high):
    return [model.NewIntVar(low, high, "") for _ in range(count)]


def bools(count):
    return [model.NewBoolVar("") for _ in range(count)]


def dot(factors, terms):
    return sum(factor * term for factor, term in zip(factors, terms))


def named(expression, low, high):
    [variable] = ints(1, low, high)
    model.Add(variable == expression)
    return variable


def one_each(rows, columns):
    matrix = [bools(columns) for _ in range(rows)]
    for row in matrix:
        model.AddExactlyOne(row)
    return matrix


def element(index, items, low, high):
    [item] = ints(1, low, high)
    model.AddElement(index, items, item)
    return item


def minimise_largest(terms, most):
    [largest] = ints(1, 0, most)
    model.AddMaxEquality(largest, terms)
    model.Minimize(largest)


def spans(starts, lengths):
    return [model.NewFixedSizeIntervalVar(start, length, "") for start, length in zip(starts, lengths)]


def knapsack(weights, values, capacity):
    knapsack_multi(values, [weights], [capacity])


def knapsack_multi(profit, uses, limits):
    chosen = bools(len(profit))
    for use, limit in zip(uses, limits):
        model.Add(dot(use, chosen) <= limit)
    model.Maximize(dot(profit, chosen))


def remainders(buses):
    most = prod(period for period, _ in buses)
    [moment] = ints(1, 0, most - 1)
    for period, offset in buses:
        model.Add(moment + offset == period * ints(1, 0, most // period + offset)[0])


def countdown(tiles, target):
    results = ints(len(tiles) - 1, 1, 99999)
    sides = [ints(2, 0, len(tiles) + step - 1) for step in range(len(results))]
    model.AddAllDifferent(side for pair in sides for side in pair)
    model.Add(results[-1] == target)
    for z, pair, ops in zip(results, sides, one_each(len(results), 4)):
        x, y = (element(side, tiles + results, 1, 99999) for side in pair)
        xy, zy = ints(2, 1, 99999**2)
        model.AddMultiplicationEquality(xy, [x, y])
        model.AddMultiplicationEquality(zy, [z, y])
        model.Add(x >= y)
        for op, meaning in zip(ops, [z == x + y, z == x - y, z == xy, zy == x]):
            model.Add(meaning).OnlyEnforceIf(op)


def pentominoes(placings):
    covering = {}
    for placing, used in zip(placings, bools(len(placings))):
        for item in placing:
            covering.setdefault(item, []).append(used)
    for options in covering.values():
        model.AddExactlyOne(options)


def magic_square(n):
    rows = [ints(n, 1, n * n) for _ in range(n)]
    model.AddAllDifferent(cell for row in rows for cell in row)
    diagonals = [[row[at] for at, row in enumerate(order)] for order in (rows, rows[::-1])]
    for line in [*rows, *zip(*rows), *diagonals]:
        model.Add(sum(line) == n * (n * n + 1) // 2)


def long_multiplication(letters):
    digit_of = ints(10, 0, 9)
    model.AddAllDifferent(digit_of)
    lines = [[digit_of[code] if code < 10 else ints(1, 0, 9)[0] for code in row if code >= 0] for row in letters]
    numbers = [named(dot([10**at for at in range(len(line))], line), 0, 10 ** len(line)) for line in lines]
    for line in lines:
        model.Add(line[-1] != 0)
    for digit, partial in zip(lines[1], numbers[2:]):
        model.AddMultiplicationEquality(partial, [numbers[0], digit])
    model.AddMultiplicationEquality(numbers[-1], numbers[:2])


def buttons(machines, most):
    presses = [ints(2, 0, most) for _ in machines]
    for (ax, ay, bx, by, x, y), (a, b) in zip(machines, presses):
        model.Add(a * ax + b * bx == x)
        model.Add(a * ay + b * by == y)
    model.Minimize(sum(3 * a + b for a, b in presses))


def partition(numbers):
    total = sum(numbers)
    [gap] = ints(1, 0, total)
    model.AddAbsEquality(gap, named(2 * dot(numbers, bools(len(numbers))) - total, -total, total))
    model.Minimize(gap)


def assignment(cost):
    does = one_each(len(cost), len(cost))
    for column in zip(*does):
        model.AddExactlyOne(column)
    model.Minimize(sum(map(dot, cost, does)))


def tour(distance):
    cities = range(len(distance))
    arcs = [(a, b, model.NewBoolVar("")) for a in cities for b in cities if a != b]
    model.AddCircuit(arcs)
    model.Minimize(sum(distance[a][b] * used for a, b, used in arcs))


def bin_packing(sizes, capacity, available):
    used = bools(available)
    for column, is_used in zip(zip(*one_each(len(sizes), available)), used):
        model.Add(dot(sizes, column) <= capacity * is_used)
    model.Minimize(sum(used))


def job_shop(machine, duration):
    horizon = sum(map(sum, duration))
    on_machine, ends = {}, []
    for machines, lengths in zip(machine, duration):
        starts = ints(len(lengths), 0, horizon)
        for start, length, following in zip(starts, lengths, starts[1:]):
            model.Add(start + length <= following)
        for each, span in zip(machines, spans(starts, lengths)):
            on_machine.setdefault(each, []).append(span)
        ends.append(starts[-1] + lengths[-1])
    for tasks in on_machine.values():
        model.AddNoOverlap(tasks)
    minimise_largest(ends, horizon)


def golomb(n):
    marks = [0, *ints(n - 1, 1, n * n)]
    model.AddAllDifferent(named(b - a, 1, n * n) for a, b in combinations(marks, 2))
    model.Minimize(marks[-1])


def queens(n):
    columns = ints(n, 0, n - 1)
    for slope in (0, 1, -1):
        model.AddAllDifferent(column + slope * row for row, column in enumerate(columns))


def set_cover(price, serving):
    built = bools(len(price))
    for stations in serving:
        model.AddBoolOr(built[station] for station in stations)
    model.Minimize(dot(price, built))


def warehouses(rent, room, cost):
    supplies, opened = one_each(len(cost), len(rent)), bools(len(rent))
    for column, is_open, most in zip(zip(*supplies), opened, room):
        model.Add(sum(column) <= most)
        for supplied in column:
            model.AddImplication(supplied, is_open)
    model.Minimize(dot(rent, opened) + sum(map(dot, cost, supplies)))


def colouring(n, edges):
    colours = ints(n, 1, n)
    for a, b in edges:
        model.Add(colours[a] != colours[b])
    minimise_largest(colours, n)


def independent_set(n, edges):
    invited = bools(n)
    for a, b in edges:
        model.AddAtMostOne(invited[a], invited[b])
    model.Maximize(sum(invited))


def langford(n):
    firsts = ints(n, 1, 2 * n)
    model.AddAllDifferent(firsts + [named(first + k + 2, 1, 2 * n) for k, first in enumerate(firsts)])


def quadratic_assignment(flow, distance):
    n = len(flow)
    rooms, flat = ints(n, 0, n - 1), [far for row in distance for far in row]
    model.AddAllDifferent(rooms)
    pairs = [(a, b) for a, b in combinations(range(n), 2) if flow[a][b]]
    apart = [element(named(n * rooms[a] + rooms[b], 0, n * n - 1), flat, 0, max(flat)) for a, b in pairs]
    model.Minimize(dot([flow[a][b] for a, b in pairs], apart))


def transport(supply, demand, cost):
    shipped = [ints(len(demand), 0, max(supply)) for _ in supply]
    for row, most in zip(shipped, supply):
        model.Add(sum(row) <= most)
    for column, least in zip(zip(*shipped), demand):
        model.Add(sum(column) >= least)
    model.Minimize(sum(map(dot, cost, shipped)))


def magic_series(n):
    holds = one_each(n, n)
    for row, column in zip(holds, zip(*holds)):
        model.Add(dot(range(n), row) == sum(column))


def project(duration, needs, crews, before):
    starts = ints(len(duration), 0, sum(duration))
    for a, b in before:
        model.Add(starts[a] + duration[a] <= starts[b])
    for need, crew in zip(needs, crews):
        model.AddCumulative(spans(starts, duration), need, crew)
    minimise_largest([start + length for start, length in zip(starts, duration)], 2 * sum(duration))


def squares(sides, width, height):
    model.AddNoOverlap2D(*(spans([ints(1, 0, room - side)[0] for side in sides], sides) for room in (width, height)))


class Counter(cp_model.CpSolverSolutionCallback):
    count = 0

    def on_solution_callback(self):
        self.count += 1


def main():
    problem, path, verb = sys.argv[1:]
    with open(path, encoding="utf-8") as data:
        globals()[problem.replace("-", "_")](**json.load(data))
    solver, counter = cp_model.CpSolver(), Counter()
    solver.parameters.num_workers = 1
    solver.parameters.enumerate_all_solutions = verb == "count"
    if solver.Solve(model, counter) != cp_model.OPTIMAL:
        sys.exit("no solution")
    print(json.dumps({"objective": round(solver.ObjectiveValue()), "count": counter.count}))


main()
