"""The compiled part of mazegen."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any, final

__all__ = ["ALGORITHMS", "SHAPES", "GRIDS", "MazeGenerator", "Maze"]

ALGORITHMS: tuple[str, ...]
"""The names of the algorithms, the default first."""

SHAPES: tuple[str, ...]
"""The names of the built-in shapes."""

GRIDS: tuple[str, ...]
"""The names of the grids, the default first."""


@final
class MazeGenerator:
    """Holds the settings of a maze, and generates it."""

    def __new__(
        cls,
        width: int,
        height: int,
        entry: Sequence[int] | None = None,
        exit: Sequence[int] | None = None,
        *,
        perfect: bool = False,
        seed: int | float | str | None = None,
        algorithm: str | None = None,
        arcade: bool = False,
        pattern: bool = True,
        shape: str | bytes | None = None,
        level: int | str | None = None,
        grid: str = "square",
    ) -> MazeGenerator:
        """Check the settings; raise ValueError if no maze fits them.

        `entry` and `exit` are `(x, y)`, by default the first and last free
        cells. Without a `seed`, each maze gets a fresh one. A `shape` is one
        of `SHAPES`, rows of text with `#` for a cell, or the bytes of a PNG.
        A `level`, from 1 to 5, or another `grid` needs `perfect=True`.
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
        """Whether the maze holds the 42."""

    @property
    def walls(self) -> list[list[int]]:
        """The closed sides, as `walls[y][x]`: N=1, E=2, S=4 and W=8."""

    @property
    def tiles(self) -> list[list[int]]:
        """The maze as `tiles[y][x]`: 1 for a wall, and 0 for floor."""

    @property
    def path(self) -> str:
        """The shortest path from the entry to the exit, in N, E, S and W."""

    @property
    def grid(self) -> str:
        """The shape of the cells: one of `GRIDS`."""

    @property
    def effort(self) -> float | None:
        """The share of the cells that a model solver enters in vain."""

    @property
    def graph(self) -> dict[str, list[Any]] | None:
        """The `cells`, `passages` and `path`, unless the grid is square."""

    def to_hex(self) -> str:
        """Return the whole maze file, as `tool maze` writes it."""

    def to_svg(self, *, solution: bool = False) -> str:
        """Return a picture as SVG text, with the path if asked."""

    def _repr_svg_(self) -> str | None:
        """Return the picture that a notebook shows."""

    def __eq__(self, other: object, /) -> bool:
        """Tell whether the walls, the ends and the seeds are the same."""

    def __hash__(self) -> int:
        """Return a hash that equal mazes share."""

    def __copy__(self) -> Maze:
        """Return an equal maze."""

    def __deepcopy__(self, memo: object, /) -> Maze:
        """Return an equal maze."""
