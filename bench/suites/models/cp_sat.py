"""The examples' problems in CP-SAT, with one worker. Usage: cp_sat.py PROBLEM DATA.json SEED"""

import json
import sys
from itertools import combinations, product

from ortools.sat.python import cp_model

model = cp_model.CpModel()
EDGES = [(0, 1), (1, 0), (0, -1), (-1, 0)]


def int_grid(height, width, low, high):
    return [[model.NewIntVar(low, high, "") for _ in range(width)] for _ in range(height)]


def bool_grid(height, width):
    return [[model.NewBoolVar("") for _ in range(width)] for _ in range(height)]


def lines(grid):
    return [*grid, *zip(*grid)]


def near(row, column, height, width, steps):
    return [(row + r, column + c) for r, c in steps if 0 <= row + r < height and 0 <= column + c < width]


def lock(guesses, placed, misplaced):
    digits = bool_grid(len(guesses[0]), 10)
    for place in digits:
        model.AddExactlyOne(place)
    for guess, in_place, elsewhere in zip(guesses, placed, misplaced):
        model.Add(sum(digits[at][digit] for at, digit in enumerate(guess)) == in_place)
        matched = {digit: model.NewIntVar(0, len(guess), "") for digit in set(guess)}
        for digit, count in matched.items():
            model.AddMinEquality(count, [guess.count(digit), sum(place[digit] for place in digits)])
        model.Add(sum(matched.values()) == in_place + elsewhere)
    return [sum(digit * chosen for digit, chosen in enumerate(place)) for place in digits]


def animals():
    row, column = int_grid(2, 9, 0, 2)
    a, b, c, d, e, f, g, h, i = range(9)
    [place] = int_grid(1, 9, 0, 8)
    for at, y, x in zip(place, row, column):
        model.Add(at == 3 * y + x)
    model.AddAllDifferent(place)
    model.Add(place[g] == 4)
    model.Add(place[h] == 8)
    touching = [(y, x, *other) for y, x in product(range(3), repeat=2) for other in near(y, x, 3, 3, EDGES)]
    for first in range(8):
        model.AddForbiddenAssignments([row[first], column[first], row[first + 1], column[first + 1]], touching)
    model.AddAllDifferent(row[a], row[e], row[i])
    model.AddAllDifferent(column[a], column[e], column[i])
    for rule in [row[a] == 2, row[d] != 2, column[f] != 2, row[i] != 1, column[i] != 1]:
        model.Add(rule)
    model.Add(column[b] == column[e])
    model.Add(row[c] == row[g])
    return place


def sudoku_grid(box):
    grid = int_grid(box * box, box * box, 1, box * box)
    for line in lines(grid):
        model.AddAllDifferent(line)
    for top, left in product(range(0, box * box, box), repeat=2):
        model.AddAllDifferent(grid[top + r][left + c] for r, c in product(range(box), repeat=2))
    return grid


def sudoku(box, givens):
    grid = sudoku_grid(box)
    for cell, given in zip(sum(grid, []), sum(givens, [])):
        if given:
            model.Add(cell == given)
    return grid


def killer_sudoku(box, cages, sums):
    grid = sudoku_grid(box)
    for cage, total in enumerate(sums):
        cells = [cell for cell, owner in zip(sum(grid, []), sum(cages, [])) if owner == cage]
        model.AddAllDifferent(cells)
        model.Add(sum(cells) == total)
    return grid


def nonogram(rows, columns, inked):
    picture = bool_grid(len(rows), len(columns))
    for line, clue in zip(lines(picture), rows + columns):
        shortest = [0] + [cell for length in clue if length for cell in [1] * length + [0]]
        moves = [(state, cell, state + 1) for state, cell in enumerate(shortest[1:])]
        moves += [(state, 0, state) for state, cell in enumerate(shortest) if cell == 0]
        model.AddAutomaton(line, 0, {len(shortest) - 1, max(len(shortest) - 2, 0)}, moves)
    for cell, given in zip(sum(picture, []), sum(inked, [])):
        if given:
            model.Add(cell == 1)
    return picture


def word_square(words):
    grid = int_grid(len(words[0]), len(words[0]), 0, 25)
    chosen = [model.NewIntVar(0, len(words) - 1, "") for _ in lines(grid)]
    numbered = [[number, *word] for number, word in enumerate(words)]
    for number, line in zip(chosen, lines(grid)):
        model.AddAllowedAssignments([number, *line], numbered)
    model.AddAllDifferent(chosen)
    return grid


def queens(n):
    [column] = int_grid(1, n, 0, n - 1)
    for slope in (0, 1, -1):
        model.AddAllDifferent(queen + slope * row for row, queen in enumerate(column))
    return column


def send_more():
    [digits] = int_grid(1, 8, 0, 9)
    digit = dict(zip("SENDMORY", digits))
    send, more, money = (
        sum(digit[letter] * 10**place for place, letter in enumerate(reversed(word)))
        for word in ("SEND", "MORE", "MONEY")
    )
    model.AddAllDifferent(digits)
    model.Add(digit["S"] > 0)
    model.Add(digit["M"] > 0)
    model.Add(send + more == money)
    return digits


def kakuro(height, width, across, down):
    runs = [([(r, c + step) for step in range(length)], total) for r, c, length, total in across]
    runs += [([(r + step, c) for step in range(length)], total) for r, c, length, total in down]
    digit = {cell: model.NewIntVar(1, 9, "") for cell in sorted({cell for cells, _ in runs for cell in cells})}
    for cells, total in runs:
        model.AddAllDifferent(digit[cell] for cell in cells)
        model.Add(sum(digit[cell] for cell in cells) == total)
    return [[digit.get((r, c), 0) for c in range(width)] for r in range(height)]


def star_battle(n, starsEach, regions):
    stars = bool_grid(n, n)
    groups = [[star for star, owner in zip(sum(stars, []), sum(regions, [])) if owner == at] for at in range(n)]
    for group in lines(stars) + groups:
        model.Add(sum(group) == starsEach)
    for r, c in product(range(n - 1), repeat=2):
        model.AddAtMostOne(stars[r][c : c + 2] + stars[r + 1][c : c + 2])
    return stars


def hitori(n, numbers):
    shaded = bool_grid(n, n)
    for line, shades in zip(lines(numbers), lines(shaded)):
        for a, b in combinations(range(n), 2):
            if line[a] == line[b]:
                model.AddBoolOr(shades[a], shades[b])
    # Each unshaded cell has a parent nearer the root, which is the first unshaded cell.
    depth = int_grid(n, n, 0, n * n)
    for r, c in product(range(n), repeat=2):
        reasons = [shaded[r][c], shaded[0][0]] if (r, c) == (0, 1) else [shaded[r][c]]
        for y, x in near(r, c, n, n, EDGES):
            model.AddBoolOr(shaded[r][c].Not(), shaded[y][x].Not())
            is_parent = model.NewBoolVar("")
            model.AddImplication(is_parent, shaded[y][x].Not())
            model.Add(depth[y][x] < depth[r][c]).OnlyEnforceIf(is_parent)
            reasons.append(is_parent)
        if (r, c) != (0, 0):
            model.AddBoolOr(reasons)
    return shaded


def slitherlink(height, width, clues):
    """Answers with the loop's horizontal edges."""
    dots = list(product(range(height + 1), range(width + 1)))
    number = {dot: at for at, dot in enumerate(dots)}
    arc = {(a, b): model.NewBoolVar("") for a in dots for b in near(*a, height + 1, width + 1, [(0, 0), *EDGES])}
    model.AddCircuit([(number[a], number[b], chosen) for (a, b), chosen in arc.items()])
    edge = {(a, b): model.NewBoolVar("") for a, b in arc if a < b}
    for (a, b), used in edge.items():
        model.Add(used == arc[a, b] + arc[b, a])
    for r, c in product(range(height), range(width)):
        if clues[r][c] >= 0:
            nw, ne, sw, se = (r, c), (r, c + 1), (r + 1, c), (r + 1, c + 1)
            model.Add(edge[nw, ne] + edge[nw, sw] + edge[ne, se] + edge[sw, se] == clues[r][c])
    return [[edge[(r, c), (r, c + 1)] for c in range(width)] for r in range(height + 1)]


def knights_tour(n):
    jumps = [(r, c) for r, c in product((-2, -1, 1, 2), repeat=2) if abs(r) != abs(c)]
    moves = [{y * n + x: model.NewBoolVar("") for y, x in near(*divmod(at, n), n, n, jumps)} for at in range(n * n)]
    model.AddCircuit([(at, to, chosen) for at, out in enumerate(moves) for to, chosen in out.items()])
    return [sum(to * chosen for to, chosen in out.items()) for out in moves]


def roster(people, days, cover, fewestShifts, mostShifts, wished):
    early, late, night, off = range(4)
    works = [bool_grid(days, 4) for _ in range(people)]
    for day, shift in product(range(days), range(3)):
        model.Add(sum(row[day][shift] for row in works) == cover[shift])
    for row in works:
        model.AddLinearConstraint(sum(1 - day[off] for day in row), fewestShifts, mostShifts)
        for at, day in enumerate(row):
            model.AddExactlyOne(day)
            if at + 1 < days:
                for first, second in [(late, early), (night, early), (night, late)]:
                    model.AddImplication(day[first], row[at + 1][second].Not())
            if at + 2 < days:
                model.AddBoolOr(day[off].Not(), row[at + 1][off], row[at + 2][off].Not())
            if at + 4 <= days:
                model.AddBoolOr(each[night].Not() for each in row[at : at + 4])
            if at + 6 <= days:
                model.AddBoolOr(each[off] for each in row[at : at + 6])
    model.Minimize(sum(1 - works[p][d][off] for p, d in product(range(people), range(days)) if wished[p][d]))
    return [[sum(shift * chosen for shift, chosen in enumerate(day)) for day in row] for row in works]


def main():
    problem, path, seed = sys.argv[1:]
    with open(path, encoding="utf-8") as data:
        answer = globals()[problem.replace("-", "_")](**json.load(data))
    solver = cp_model.CpSolver()
    solver.parameters.num_workers = 1
    solver.parameters.random_seed += int(seed)
    if solver.Solve(model) != cp_model.OPTIMAL:
        sys.exit("no solution")

    def value(item):
        return [value(part) for part in item] if isinstance(item, list) else solver.Value(item)

    print(json.dumps({"answer": value(answer)}))


main()
