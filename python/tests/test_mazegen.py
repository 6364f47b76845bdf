"""Tests of the installed package against the binary that TOOL names."""

import copy
import doctest
import json
import os
import pickle
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path
from typing import Any
from xml.etree import ElementTree

import mazegen
from mazegen import MazeGenerator

SETTINGS: dict[str, Any] = {
    "width": 20,
    "height": 15,
    "entry": (0, 0),
    "exit": (19, 14),
    "perfect": False,
    "seed": 42,
}


def run_tool(settings: dict[str, Any]) -> tuple[bytes, str]:
    """Return the binary's file and its messages for these settings."""
    lines = [f"{key}={value}\n" for key, value in settings.items()]
    with tempfile.TemporaryDirectory() as folder:
        config = Path(folder, "config.txt")
        config.write_text("".join(lines) + "OUTPUT_FILE=/dev/stdout", "utf-8")
        command = [os.environ["TOOL"], "maze", str(config), "--quiet"]
        done = subprocess.run(command, capture_output=True, check=False)
    return done.stdout, done.stderr.decode()


class AgreesWithTheBinary(unittest.TestCase):
    """The same settings give the same file, or the same refusal."""

    def test_levels_and_grids(self) -> None:
        """Each grid has the binary's maze and effort, and can be kept."""
        for grid, level in zip(mazegen.GRIDS, (5, 1, "hard", None, 2)):
            flags = f"maze generate --json --seed 8 --size 6 --grid {grid}"
            flags += f" --level {level}" if level else ""
            command = [os.environ["TOOL"], *flags.split()]
            made = json.loads(subprocess.check_output(command))["puzzles"][0]
            named: dict[str, Any] = {"grid": grid, "level": level}
            generator = MazeGenerator(6, 6, perfect=True, seed=8, **named)
            maze = generator.generate()
            self.assertEqual(maze.graph, made.get("graph"))
            self.assertEqual((maze.grid, maze.effort), (grid, made["effort"]))
            self.assertEqual(pickle.loads(pickle.dumps(maze)), maze)
            self.assertEqual(copy.copy(maze).to_svg(), maze.to_svg())
            self.assertNotEqual(maze.to_svg(solution=True), maze.to_svg())
            if grid == "square":
                self.assertEqual(maze.to_hex(), made["file"])
            else:
                self.assertRaisesRegex(AttributeError, "graph", maze.to_hex)

    def test_files(self) -> None:
        """Every algorithm, both modes, and every kind of seed."""
        changes: list[dict[str, Any]] = [
            {"algorithm": algorithm, "perfect": perfect}
            for algorithm in mazegen.ALGORITHMS
            for perfect in (False, True)
        ]
        self.assertEqual(len(changes), 12)
        changes += [{"seed": seed} for seed in (0, -7, 9**99, "007", "pão")]
        changes += [{"seed": 1.5}, {"entry": [9, 7]}, {"algorithm": "DFS"}]
        changes += [{"arcade": True}]
        for change in changes:
            with self.subTest(change):
                settings = SETTINGS | change
                text = MazeGenerator(**settings).generate().to_hex()
                self.assertEqual(text.encode(), run_tool(settings)[0])

    def test_shapes_and_levels(self) -> None:
        """They give the mazes of `tool maze generate`."""
        command = [os.environ["TOOL"], "maze", "generate", "--size=15x14"]
        for shape, level in zip(mazegen.SHAPES, ["easy", None, "hard"]):
            flags = ["--seed=5", f"--shape={shape}", f"--level={level or 3}"]
            generator = MazeGenerator(
                15, 14, perfect=True, seed=5, shape=shape, level=level
            )
            text = generator.generate().to_hex()
            expected = subprocess.check_output(command + flags)
            self.assertEqual(text.encode(), expected)

    def test_refusals(self) -> None:
        """A ValueError holds the words that end the binary's message."""
        changes: list[dict[str, Any]] = [
            {"width": 0},
            {"height": -15},
            {"width": 10**30},
            {"width": 2.5},
            {"width": 20_000, "height": 20_000},
            {"entry": (-1, 0)},
            {"entry": (0, 0, 0)},
            {"entry": (6, 5)},
            {"exit": (20, 14)},
            {"exit": (0, 0)},
            {"width": 2, "height": 2, "exit": (1, 1)},
            {"perfect": 2},
            {"arcade": 2},
            {"algorithm": "kruksal"},
        ]
        for change in changes:
            with self.subTest(change):
                with self.assertRaises(ValueError) as raised:
                    MazeGenerator(**SETTINGS | change)
                message = run_tool(SETTINGS | change)[1]
                self.assertIn(f": {raised.exception}\n", message)


class Package(unittest.TestCase):
    """What only the package has."""

    def test_attributes_match_the_file(self) -> None:
        """The walls, the ends and the path are those of `to_hex`."""
        maze = MazeGenerator(20, 15, seed=1).generate()
        rows = ["".join(f"{cell:x}" for cell in row) for row in maze.walls]
        lines = [*rows, "", "0,0", "19,14", maze.path]
        self.assertEqual(maze.to_hex().splitlines(), lines)
        self.assertEqual((maze.width, maze.height), (20, 15))
        self.assertEqual((maze.entry, maze.exit), ((0, 0), (19, 14)))
        self.assertIs(maze.walls, maze.walls)
        self.assertTrue(maze.has_pattern)
        self.assertFalse(MazeGenerator(8, 7).generate().has_pattern)

    def test_a_plain_maze_and_its_tiles(self) -> None:
        """No cell is closed, and each wall is a tile."""
        maze = MazeGenerator(10, 8, pattern=False, seed=1).generate()
        self.assertFalse(maze.has_pattern)
        for y, row in enumerate(maze.walls):
            above, here, below = maze.tiles[2 * y:2 * y + 3]
            for x, digit in zip(range(1, 21, 2), row):
                sides = [above[x], here[x + 1], below[x], here[x - 1]]
                bits = sum(wall << bit for bit, wall in enumerate(sides))
                self.assertEqual((here[x], bits), (0, digit))

    def test_pictures(self) -> None:
        """A notebook gets SVG, unless the maze is huge."""
        maze = MazeGenerator(20, 15, shape="heart", seed=1).generate()
        self.assertEqual(maze._repr_svg_(), maze.to_svg())
        solved = maze.to_svg(solution=True)
        self.assertGreater(len(solved), len(maze.to_svg()))
        self.assertTrue(ElementTree.fromstring(solved).tag.endswith("svg"))
        self.assertIsNone(MazeGenerator(501, 500).generate()._repr_svg_())

    def test_mazes_compare_copy_and_pickle(self) -> None:
        """Even one from a fresh seed comes back equal."""
        changes: list[dict[str, Any]] = [
            {"entry": (1, 2), "exit": (3, 0), "algorithm": "prim"},
            {"arcade": True, "pattern": False},
            {"shape": "##.\n###", "level": "hard", "perfect": True},
        ]
        for change in changes:
            generator = MazeGenerator(12, 9, **change)
            maze = generator.generate()
            copies = [copy.copy(maze), copy.deepcopy(maze)] + [
                pickle.loads(pickle.dumps(maze, protocol))
                for protocol in range(pickle.HIGHEST_PROTOCOL + 1)
            ]
            self.assertEqual({maze, *copies}, {maze})
            self.assertEqual(copies[-1].to_hex(), maze.to_hex())
            self.assertNotEqual(maze, copy.copy(generator).generate())
            self.assertNotEqual(maze, maze.to_hex())

    def test_texts_that_ask_for_a_fresh_seed(self) -> None:
        """They are those of a config, without its quotes."""
        for seed, is_fixed in [("", False), ("none", False), ('"None"', True)]:
            generator = MazeGenerator(3, 3, seed=seed)
            same = generator.generate() == generator.generate()
            self.assertEqual(same, is_fixed)

    def test_the_seed_makes_the_maze_again(self) -> None:
        """Fresh seeds differ, and any seed comes back usable."""
        generator = MazeGenerator(20, 15)
        fresh = generator.generate()
        self.assertNotEqual(fresh.seed, generator.generate().seed)
        again = MazeGenerator(20, 15, seed=fresh.seed).generate()
        self.assertEqual(fresh.to_hex(), again.to_hex())
        for seed in (0, -3, 10**50, "natal", "1_000"):
            maze = MazeGenerator(3, 3, seed=seed).generate()
            self.assertEqual(maze.seed, seed)

    def test_wrong_types_are_refused(self) -> None:
        """Nothing is taken for what it is not."""
        changes: list[dict[str, Any]] = [
            {"width": "20"},
            {"height": None},
            {"entry": "00"},
            {"perfect": "False"},
            {"seed": object()},
            {"algorithm": 3},
            {"pattern": "no"},
            {"shape": 3},
            {"shape": "blob"},
            {"shape": "#..##"},
            {"shape": b"GIF89a"},
            {"shape": "heart"},
            {"level": "hard"},
            {"level": 6, "perfect": True},
            {"grid": "hex"},
            {"grid": "round", "perfect": True},
            {"level": "evil", "perfect": True},
            {"arcade": True, "perfect": True},
        ]
        for change in changes:
            with self.subTest(change), self.assertRaises(ValueError):
                MazeGenerator(**SETTINGS | change)

    def test_stubs_and_docstrings_are_shipped(self) -> None:
        """Type checkers and `help` both have something to read."""
        folder = Path(mazegen.__file__).parent
        self.assertTrue((folder / "py.typed").is_file())
        self.assertTrue((folder / "_native.pyi").is_file())
        for owner in (MazeGenerator, mazegen.Maze):
            names = [name for name in vars(owner) if name[0] != "_"]
            for item in [owner, *(getattr(owner, name) for name in names)]:
                self.assertTrue(item.__doc__, item)

    def test_the_usage_page_is_true(self) -> None:
        """Its examples give the output that it shows."""
        page = Path(__file__).parent.parent / "USAGE.md"
        result = doctest.testfile(str(page), module_relative=False)
        self.assertEqual(result.failed, 0)
        self.assertGreater(result.attempted, 0)
        self.assertEqual(doctest.testmod(mazegen).failed, 0)

    def test_the_readme_example_prints_a_maze_file(self) -> None:
        """Its own assertions hold too."""
        readme = (Path(__file__).parents[2] / "README.md").read_text("utf-8")
        example = readme.split("```python\n")[1].split("```")[0]
        printed = subprocess.check_output([sys.executable, "-c", example])
        self.assertIn(b"\n\n0,0\n19,14\n", printed)
