"""Perfect mazes and Pac-Man boards, with a 42 in the middle.

>>> from mazegen import MazeGenerator
>>> maze = MazeGenerator(20, 15, seed=42).generate()
>>> maze.walls[5][6]
15
"""

from ._native import ALGORITHMS, Maze, MazeGenerator

__all__ = ["ALGORITHMS", "Maze", "MazeGenerator"]
