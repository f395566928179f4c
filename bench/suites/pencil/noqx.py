"""Counts a puzzle's solutions, up to two, with noqx's own rules and settings.

Usage: noqx.py NOQX_FOLDER SOLVER PUZZLE.json. noqx reads links only in its web page, so this fills in its board.
"""
import json
import os
import re
import sys

folder, solver, path = sys.argv[1:]
with open(path) as file:
    given = json.load(file)
os.chdir(folder)
sys.path[0] = os.getcwd()
sys.dont_write_bytecode = True

from noqx.clingo import ClingoSolver, Config
from noqx.manager import generate_program, load_solver, modules
from noqx.puzzle import Color, Direction, Point, Puzzle

WAYS = {"Up": Direction.TOP, "Down": Direction.BOTTOM, "Left": Direction.LEFT, "Right": Direction.RIGHT}


def add(puzzle, layer, clue):
    cells = [tuple(int(number) - 1 for number in re.findall(r"\d+", name)) for name in clue["at"]]
    value = clue.get("value")
    if layer == "room":
        for row, column in cells:
            for side, beside in (Direction.TOP, (row - 1, column)), (Direction.LEFT, (row, column - 1)):
                if beside not in cells:
                    puzzle.edge[Point(row, column, side)] = True
    if layer == "block":
        puzzle.surface[Point(*cells[0])] = Color.BLACK
    if layer == "pearl":
        puzzle.symbol[Point(*cells[0])] = "circle_L__1" if value == "White" else "circle_L__2"
    elif layer == "arrow":
        puzzle.text[Point(*cells[0], label=f"arrow_{WAYS.get(value[1])}")] = value[0]
    elif value is not None:
        side = Direction.TOP_LEFT if clue["at"][0].endswith("corner") else Direction.CENTER
        puzzle.text[Point(*cells[0], side)] = value


load_solver("solver", solver)
settings = {name: setting["default"] for name, setting in modules[solver].parameters.items()}
puzzle = Puzzle(solver, "", settings)
puzzle.row, puzzle.col = given["height"], given["width"]
for layer, clues in given["clues"].items():
    for clue in clues:
        add(puzzle, layer, clue)

Config.max_solutions_to_find = 2
Config.time_limit = 3600
search = ClingoSolver()
search.solve(generate_program(puzzle))
print(len(search.solution()))
