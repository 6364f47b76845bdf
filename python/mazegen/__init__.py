"""Perfect mazes and Pac-Man boards, with a 42 or in any shape.

>>> from mazegen import MazeGenerator
>>> maze = MazeGenerator(20, 15, seed=42).generate()
>>> maze.walls[5][6]
15
"""

from ._native import ALGORITHMS, GRIDS, SHAPES, Maze, MazeGenerator

__all__ = ["ALGORITHMS", "GRIDS", "SHAPES", "Maze", "MazeGenerator"]
