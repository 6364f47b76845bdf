"""Loads a Tiled map, and compares it with the CSV and the JSON beside it."""

import csv
import json
import sys
from pathlib import Path

import pytiled_parser


def main(path: Path) -> None:
    """Fails unless the three files hold one maze."""
    level = pytiled_parser.parse_map(path)
    maze = json.loads(path.with_suffix(".json").read_text())
    with path.with_suffix(".csv").open() as file:
        expected = [[tile == "1" for tile in row] for row in csv.reader(file)]

    tileset = level.tilesets[1]
    assert (path.parent / tileset.image).read_bytes().startswith(b"\x89PNG")
    tiles, markers = level.layers
    collides = [
        [tileset.tiles[gid - 1].properties["collides"] for gid in row]
        for row in tiles.data
    ]
    assert collides == expected
    assert level.map_size == (2 * maze["width"] + 1, 2 * maze["height"] + 1)

    def cell(x: float, y: float) -> list[float]:
        return [(pixels / tileset.tile_width - 1.5) / 2 for pixels in (x, y)]

    entry, way_out, line = markers.tiled_objects
    assert (entry.name, cell(*entry.coordinates)) == ("entry", maze["entry"])
    assert (way_out.name, cell(*way_out.coordinates)) == ("exit", maze["exit"])
    start, last = line.coordinates, line.points[-1]
    assert cell(start.x + last.x, start.y + last.y) == maze["exit"]
    print(f"{path.name} loads")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
