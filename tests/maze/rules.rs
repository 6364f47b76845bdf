//! The rules, tested the slow and obvious way through the library's own names.

use std::collections::{BTreeMap, BTreeSet, VecDeque};

use tool::Direction::{self, East, North, South, West};
use tool::maze::Maze;

pub(crate) type Cell = (usize, usize);

pub(crate) const WAYS: [Direction; 4] = [North, East, South, West];

pub(crate) fn beside(maze: &Maze, (x, y): Cell, way: Direction) -> Option<Cell> {
    let (right, down) = way.offset();
    let next = (x.checked_add_signed(right)?, y.checked_add_signed(down)?);
    maze.walls(next).map(|_| next)
}

pub(crate) fn cells(maze: &Maze) -> impl Iterator<Item = Cell> {
    (0..maze.height()).flat_map(|y| (0..maze.width()).map(move |x| (x, y)))
}

pub(crate) fn exits(maze: &Maze, cell: Cell) -> impl Iterator<Item = Direction> {
    WAYS.into_iter().filter(move |&way| maze.is_open(cell, way))
}

pub(crate) fn is_closed(maze: &Maze, cell: Cell) -> bool {
    maze.walls(cell) == Some(15)
}

/// The cells of the 42.
fn pattern(width: usize, height: usize) -> BTreeSet<Cell> {
    if width < 9 || height < 7 {
        return BTreeSet::new();
    }
    let rows = match width % 2 {
        1 => ["#...###", "#.....#", "###.###", "..#.#..", "..#.###"],
        _ => ["#....###", "#......#", "###..###", "..#..#..", "..#..###"],
    };
    let (left, top) = ((width - rows[0].len()) / 2, (height - 5) / 2);
    let marks = |y: usize| (rows[y].match_indices('#')).map(move |(x, _)| (left + x, top + y));
    (0..5).flat_map(marks).collect()
}

/// The first of the shortest paths from the entry to each cell.
fn paths(maze: &Maze) -> BTreeMap<Cell, Vec<Direction>> {
    let entry = (maze.entry().x, maze.entry().y);
    let mut paths = BTreeMap::from([(entry, Vec::new())]);
    let mut queue = VecDeque::from([entry]);
    while let Some(cell) = queue.pop_front() {
        for way in exits(maze, cell) {
            let next = beside(maze, cell, way).unwrap();
            if !paths.contains_key(&next) {
                paths.insert(next, [&paths[&cell][..], &[way]].concat());
                queue.push_back(next);
            }
        }
    }
    paths
}

/// Panics unless `maze` keeps every rule of its mode.
pub(crate) fn assert_all(maze: &Maze, perfect: bool) {
    let closed = pattern(maze.width(), maze.height());
    assert_eq!(maze.has_pattern(), !closed.is_empty());
    assert_all_round(maze, perfect, &closed);
}

/// Panics unless `maze` keeps every rule of its mode, with just these cells `closed`.
pub(crate) fn assert_all_round(maze: &Maze, perfect: bool, closed: &BTreeSet<Cell>) {
    let hex = maze.to_hex();
    for cell in cells(maze) {
        for way in WAYS {
            let from_behind =
                beside(maze, cell, way).is_some_and(|next| maze.is_open(next, way.opposite()));
            assert_eq!(
                maze.is_open(cell, way),
                from_behind,
                "wall {way} of {cell:?}\n{hex}"
            );
        }
        let inner_walls = (0..2).flat_map(|step| (0..3).map(move |line| (step, line)));
        let is_open_block = inner_walls.into_iter().all(|(step, line)| {
            maze.is_open((cell.0 + step, cell.1 + line), East)
                && maze.is_open((cell.0 + line, cell.1 + step), South)
        });
        assert!(!is_open_block, "open block at {cell:?}\n{hex}");
    }

    let found: BTreeSet<_> = cells(maze).filter(|&cell| is_closed(maze, cell)).collect();
    assert_eq!(&found, closed, "{hex}");

    let paths = paths(maze);
    assert_eq!(paths.len() + closed.len(), cells(maze).count(), "{hex}");
    assert!(
        maze.path()
            .eq(paths[&(maze.exit().x, maze.exit().y)].clone()),
        "{hex}"
    );

    let passages = cells(maze).flat_map(|cell| exits(maze, cell)).count() / 2;
    let loops = passages + 1 - paths.len();
    assert!(
        if perfect { loops == 0 } else { loops >= 2 },
        "{loops} loops\n{hex}"
    );
    for cell in cells(maze).filter(|&cell| !perfect && exits(maze, cell).count() == 1) {
        let neighbours = WAYS.into_iter().filter_map(|way| beside(maze, cell, way));
        let free = neighbours.filter(|next| !closed.contains(next)).count();
        assert_eq!(free, 1, "dead end at {cell:?}\n{hex}");
    }
}
