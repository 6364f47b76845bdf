"""The compiled part of mazegen."""

from __future__ import annotations

from collections.abc import Sequence
from typing import final

__all__ = ["ALGORITHMS", "MazeGenerator", "Maze"]

ALGORITHMS: tuple[str, ...]
"""The names of the algorithms, the default first."""


@final
class MazeGenerator:
    """The settings of a maze, and the way to generate it."""

    def __new__(
        cls,
        width: int,
        height: int,
        entry: Sequence[int] | None = None,
        exit: Sequence[int] | None = None,
        *,
        perfect: bool = False,
        seed: int | float | str | None = None,
        algorithm: str = "backtracker",
    ) -> MazeGenerator:
        """Check the settings; raise ValueError if no maze fits them.

        `entry` and `exit` are `(x, y)`, by default the top left and bottom
        right cells. Without a `seed`, each maze gets a fresh one.
        """

    def generate(self) -> Maze:
        """Make a maze and find its shortest path."""


@final
class Maze:
    """A maze with its shortest path, made by `MazeGenerator.generate`."""

    @property
    def width(self) -> int:
        """The number of columns."""

    @property
    def height(self) -> int:
        """The number of rows."""

    @property
    def entry(self) -> tuple[int, int]:
        """Where the path starts, as `(x, y)`."""

    @property
    def exit(self) -> tuple[int, int]:
        """Where the path ends, as `(x, y)`."""

    @property
    def seed(self) -> int | str:
        """The seed that makes this maze again."""

    @property
    def has_pattern(self) -> bool:
        """Whether the maze is large enough to hold the 42."""

    @property
    def walls(self) -> list[list[int]]:
        """The closed sides, as `walls[y][x]`: N=1, E=2, S=4 and W=8."""

    @property
    def path(self) -> str:
        """The shortest path from the entry to the exit, in N, E, S and W."""

    def to_hex(self) -> str:
        """Return the whole maze file, as `tool maze` writes it."""
