//! Each rule on a file that breaks it, and the analyzer's lenient readings.

use proptest::prelude::*;

use super::fault::Mistake;
use super::*;
use crate::grid::{Direction, Point};
use crate::maze::MazeGenerator;
use crate::maze::floor_plan::FloorPlan;
use crate::maze::read::repair::repair;
use crate::maze::side::Side;
use crate::maze::tests::{seeded, settings};

const SOUND: &str = "913\nc46\n\n0,0\n2,1\nEES\n";

fn report(text: &str) -> CheckReport {
    check_file(text.into(), &Criteria::SCHOOL)
}

fn broken(text: &str) -> Vec<Rule> {
    let failed = (report(text).rules.into_iter()).filter(|result| result.status == Status::Failed);
    failed.map(|result| result.rule).collect()
}

#[test]
fn each_fault_breaks_its_own_rules() {
    use Rule::{
        Border, Connection, CornersAndCentre, EntryAndExit, Format, Loops, OpenBlocks, Path,
        WallAgreement,
    };
    let changed = |from, to| SOUND.replace(from, to);
    for (text, rules) in [
        (SOUND.to_owned(), &[][..]),
        (changed("EES", "SEE"), &[]),
        (changed("\n\n", "\n"), &[Format]),
        (changed("\n\n", "\n\n\n"), &[Format]),
        (changed("0,0", "(0, 0)"), &[Format]),
        (changed("2,1", "2,1  # exit"), &[Format]),
        (changed("EES", "e e s"), &[Format]),
        (changed("EES", "EES\nEES"), &[Format]),
        (changed("EES", "RRD"), &[Format]),
        (changed("913\n", "913\n\n"), &[Format]),
        ("d7\nd7\n\n0,0\n1,1\n".to_owned(), &[Connection]),
        ("913\nc46\n".to_owned(), &[Format]),
        (changed("913", "912").replace("c46", "c42"), &[Border]),
        ("d13\nd46\n\n0,0\n2,1\nEES".to_owned(), &[Loops]),
        ("d53\nd14\n\n0,0\n2,1\nEES".to_owned(), &[Border]),
        (
            "d53\nd47\n\n0,0\n2,0\nEE".to_owned(),
            &[WallAgreement, Connection],
        ),
        ("d7\nd7\n\n0,0\n1,0\nE".to_owned(), &[Connection]),
        ("913\n802\nc46\n\n0,0\n2,2\nEESS".to_owned(), &[OpenBlocks]),
        (changed("2,1", "3,1"), &[EntryAndExit]),
        (changed("2,1", "0,0"), &[EntryAndExit]),
        (changed("EES", ""), &[Path]),
        (changed("EES", "EE"), &[Path]),
        (changed("EES", "NEESS"), &[Path]),
        (changed("EES", "SENES"), &[Path]),
        (
            "913f\nc447\n\n0,0\n2,1\nEES".to_owned(),
            &[CornersAndCentre],
        ),
        (
            "913f\nc447\n\n3,0\n2,1\nWS".to_owned(),
            &[EntryAndExit, CornersAndCentre],
        ),
    ] {
        assert_eq!(broken(&text), rules, "{text}");
    }
}

#[test]
fn on_an_even_side_either_middle_cell_is_the_centre() {
    assert_eq!(broken("9513\naf82\nc546\n\n0,0\n1,0\nE"), []);
    let closed = "95513\naff82\nc5546\n\n0,0\n1,0\nE";
    assert_eq!(broken(closed), [Rule::CornersAndCentre]);
}

#[test]
fn two_dead_ends_pass_and_none_earns_the_bonus() {
    for (grid, dead_ends, valid) in [
        ("913\nc46", 0, true),
        ("9117\nc447", 2, true),
        ("9117\n8447\nc557", 3, false),
    ] {
        let report = report(&format!("{grid}\n\n0,0\n1,0\nE"));
        assert_eq!(report.measures.dead_ends, Some(dead_ends), "{grid}");
        assert_eq!(
            (report.valid, report.bonus),
            (valid, dead_ends == 0),
            "{grid}"
        );
    }
    // The ends of a corridor face only the border.
    assert_eq!(report("d57\n\n0,0\n2,0\nEE").measures.dead_ends, Some(0));
}

#[test]
fn only_the_first_faults_are_listed_and_a_missing_42_is_a_warning() {
    let report = report(&"000000000\n".repeat(7));
    let border = &report.rules[Rule::Border as usize];
    assert_eq!((border.count, border.faults.len()), (32, 5));
    assert_eq!(report.warnings.len(), 1);
}

#[test]
fn warnings_break_rules_only_when_strict() {
    let strict = Criteria {
        strict: true,
        ..Criteria::SCHOOL
    };
    let plain = format!(
        "955555557\n{}c55555557\n\n0,0\n1,0\nE\n",
        "855555557\n".repeat(5)
    );
    for (text, warning, rule) in [
        (SOUND.trim_end(), Warning::NoFinalNewline, Rule::Format),
        (
            "d57f\n\n0,0\n2,0\nEE\n",
            Warning::FewClosedCells { closed_cells: 1 },
            Rule::Pattern,
        ),
        (&plain, Warning::NoPattern, Rule::Pattern),
    ] {
        let lenient = report(text);
        assert!(
            lenient.valid && lenient.warnings == [warning],
            "{lenient:?}"
        );
        let failed = check_file(text.into(), &strict);
        assert!(failed.warnings.is_empty() && failed.broken().map(|result| result.rule).eq([rule]));
        let free = check_file(
            text.into(),
            &Criteria {
                free_form: true,
                ..strict
            },
        );
        assert_eq!(free.valid, rule == Rule::Pattern);
    }
}

/// The file of `maze`, with its digits, its ends and its steps written in some other way.
fn rewritten(
    maze: &crate::maze::Maze,
    digit: impl Fn(u8) -> u8,
    end: impl Fn(Point) -> Point,
    path: &[Direction],
) -> String {
    let row = |y| (0..maze.width()).map(move |x| (x, y));
    let spell = |point| char::from_digit(digit(maze.walls(point).unwrap()).into(), 16).unwrap();
    let grid: String = (0..maze.height())
        .flat_map(|y| row(y).map(spell).chain(['\n']))
        .collect();
    let path: String = path.iter().map(ToString::to_string).collect();
    format!(
        "{grid}\n{}\n{}\n{path}\n",
        end(maze.entry()),
        end(maze.exit())
    )
}

#[test]
fn each_mistake_is_named_and_a_plain_fault_is_none() {
    assert_eq!(report(&SOUND.replace("913", "993")).mistake, None);
    for seed in 0..8 {
        let generator = MazeGenerator::new(20, 15).entry((2, 1)).exit((17, 13));
        let maze = generator
            .perfect(seed % 2 == 0)
            .seed(seed)
            .generate()
            .unwrap();
        let path: Vec<_> = maze.path().collect();
        let reversed: Vec<_> = path.iter().copied().rev().collect();
        let flip = |path: &[Direction], letters: &str| {
            let flip = |&step: &Direction| {
                if letters.contains(&step.to_string()) {
                    step.opposite()
                } else {
                    step
                }
            };
            path.iter().map(flip).collect::<Vec<_>>()
        };
        let with_path = |path: &[Direction]| rewritten(&maze, |digit| digit, |end| end, path);
        let with_ends = |end: fn(Point) -> Point| rewritten(&maze, |digit| digit, end, &path);
        let with_digits = |digit: fn(u8) -> u8| rewritten(&maze, digit, |end| end, &path);
        let order = |[north, east, south, west]: [u8; 4]| Mistake::BitOrder {
            north,
            east,
            south,
            west,
        };
        for (text, mistake) in [
            (
                with_ends(|end| Point::new(end.y, end.x)),
                Mistake::RowColumn,
            ),
            (
                with_ends(|end| Point::new(end.x + 1, end.y + 1)),
                Mistake::CountedFromOne,
            ),
            (with_path(&reversed), Mistake::PathReversed),
            (with_path(&flip(&path, "NESW")), Mistake::LettersInverted),
            (with_path(&flip(&reversed, "NESW")), Mistake::PathFromExit),
            (with_path(&flip(&path, "NS")), Mistake::NorthSouthInverted),
            (with_path(&flip(&path, "EW")), Mistake::EastWestInverted),
            (
                with_digits(|digit| digit.reverse_bits() >> 4),
                order([8, 4, 2, 1]),
            ),
            (
                with_digits(|digit| digit & 9 | (digit & 2) << 1 | (digit & 4) >> 1),
                order([1, 4, 2, 8]),
            ),
            (with_digits(|digit| digit ^ 0xf), Mistake::BitsInverted),
        ] {
            let hint = |text: &str| {
                report(text)
                    .mistake
                    .map(|hint| (hint.mistake, hint.explains_all))
            };
            assert_eq!(hint(&text), Some((mistake, true)), "{text}");
            assert_eq!(
                hint(&format!("{text}more\n")),
                Some((mistake, false)),
                "{text}"
            );
        }
        for text in [with_path(&path), with_path(&path[1..]), with_digits(|_| 0)] {
            assert_eq!(report(&text).mistake, None, "{text}");
        }
    }
}

/// The choke points of `file`, by blocking each cell and flooding from each of its neighbours.
fn slow_choke_points(file: MazeFile) -> usize {
    let graph = Graph::new(file.digits);
    let through_walls = |point, side| {
        let next = graph.beside(point, side);
        next.filter(|&next| !graph.is_closed(point) && !graph.is_closed(next))
    };
    let pieces = |blocked: Point, step: &dyn Fn(Point, Direction) -> Option<Point>| {
        let (mut seen, mut pieces) = (vec![blocked], 0);
        for start in graph::SIDES.iter().filter_map(|&side| step(blocked, side)) {
            pieces += usize::from(!seen.contains(&start));
            let mut stack = vec![start];
            while let Some(point) = stack.pop() {
                if !seen.contains(&point) {
                    seen.push(point);
                    stack.extend(graph::SIDES.iter().filter_map(|&side| step(point, side)));
                }
            }
        }
        pieces
    };
    let through_passages = |point, side| graph.passage(point, side);
    (graph.points())
        .filter(|&point| pieces(point, &through_passages) > pieces(point, &through_walls))
        .count()
}

#[test]
fn the_pockets_of_the_2_are_no_choke_points() {
    let mut choked = 0;
    for seed in 0..6 {
        let generator = MazeGenerator::new(12, 9).seed(seed);
        let text = generator.generate().unwrap().to_hex();
        let slow = slow_choke_points(MazeFile::read(text.as_str()).unwrap());
        assert_eq!(report(&text).measures.choke_points, Some(slow));
        choked += slow;
        let arcade = generator.arcade(true).generate().unwrap().to_hex();
        assert_eq!(report(&arcade).measures.choke_points, Some(0));
    }
    assert!(choked > 0);
}

/// The loops of `plan`, by taking down its walls one at a time and relabelling the pieces.
fn slow_loops(plan: &FloorPlan) -> usize {
    let (width, height) = plan.walls.size();
    let mut labels: Vec<_> = (0..width * height).collect();
    let mut loops = 0;
    for (place, side) in
        (0..width * height).flat_map(|place| [(place, Side::East), (place, Side::South)])
    {
        if let Some(next) = plan.step(Point::new(place % width, place / width), side) {
            let (kept, gone) = (labels[place], labels[next.y * width + next.x]);
            loops += usize::from(kept == gone);
            labels
                .iter_mut()
                .filter(|label| **label == gone)
                .for_each(|label| *label = kept);
        }
    }
    loops
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn generated_mazes_pass_and_no_changed_digit_does(
        generator in settings(),
        place: prop::sample::Index,
        flipped in 1..16_u32,
    ) {
        let mut text = generator.generate().unwrap().to_hex();
        let sound = report(&text);
        prop_assert!(sound.valid && sound.warnings.is_empty());
        prop_assert_eq!(sound.bonus, !generator.perfect);

        let (width, height) = generator.size;
        let cell = place.index(width * height);
        let place = cell + cell / width;
        let digit = u32::from_str_radix(&text[place..=place], 16).unwrap() ^ flipped;
        text.replace_range(place..=place, &format!("{digit:x}"));
        prop_assert!(!report(&text).valid);
    }

    #[test]
    fn the_figures_of_any_digits_agree_with_slower_ones(grid in "([0-9a-f0-2]{6}\n){5}") {
        let text = format!("{grid}\n1,1\n3,2\n");
        let measures = report(&text).measures;
        let file = MazeFile::read(text).unwrap();
        prop_assert_eq!(measures.choke_points, Some(slow_choke_points(file.clone())));
        let (plan, _) = repair(file).unwrap();
        prop_assert_eq!(measures.loops, Some(slow_loops(&plan)));
        prop_assert_eq!(measures.shortest_path_length.unwrap_or(0), plan.path.len());
    }
}

#[test]
fn each_mistake_of_notation_is_named() {
    for (seed, size) in [(1, (20, 15)), (2, (11, 11)), (3, (4, 9))] {
        let file = MazeGenerator::new(size.0, size.1)
            .seed(seed)
            .perfect(true)
            .generate()
            .unwrap()
            .to_hex();
        let (grid, rest) = file.split_once("\n\n").unwrap();
        let rows: Vec<Vec<u32>> = (grid.lines())
            .map(|row| {
                row.chars()
                    .map(|digit| digit.to_digit(16).unwrap())
                    .collect()
            })
            .collect();
        let columns: Vec<Vec<u32>> = (0..size.0)
            .map(|x| rows.iter().map(|row| row[x]).collect())
            .collect();
        let written = |rows: &[Vec<u32>], cell: fn(u32) -> String, between| {
            let row = |row: &Vec<u32>| {
                row.iter()
                    .map(|&digit| cell(digit))
                    .collect::<Vec<_>>()
                    .join(between)
            };
            format!(
                "{}\n\n{rest}",
                rows.iter().map(row).collect::<Vec<_>>().join("\n")
            )
        };
        let (head, tail) = file.split_at(file.len() - 4);
        for (text, mistake) in [
            (
                written(&columns, |cell| format!("{cell:x}"), ""),
                Mistake::Transposed,
            ),
            (
                written(
                    &columns,
                    |cell| format!("{:X}", cell.reverse_bits() >> 28),
                    "",
                ),
                Mistake::Transposed,
            ),
            (
                written(&rows, |cell| format!("{cell}"), ""),
                Mistake::DecimalCells,
            ),
            (
                written(&rows, |cell| format!("{cell}"), ", "),
                Mistake::DecimalCells,
            ),
            (
                written(&rows, |cell| format!("{cell:04b}"), ""),
                Mistake::BinaryCells,
            ),
            (
                written(&rows, |cell| format!("{cell:04b}"), " "),
                Mistake::BinaryCells,
            ),
            (
                written(&rows, |cell| format!("{cell:#b}"), ""),
                Mistake::BinaryCells,
            ),
            (
                written(&rows, |cell| format!("{cell:X}"), " "),
                Mistake::SeparatedCells,
            ),
            (
                written(&rows, |cell| format!("{cell:#x}"), ""),
                Mistake::SeparatedCells,
            ),
            (format!("{head}\n{tail}"), Mistake::PathOnSeveralLines),
        ] {
            let hint = report(&text)
                .mistake
                .map(|hint| (hint.mistake, hint.explains_all));
            assert_eq!(hint, Some((mistake, true)), "{text}");
        }
    }
}

#[test]
fn closed_cells_are_read_as_a_42_in_any_lettering() {
    let is_odd = |picture: &str| {
        let text = picture
            .replace(' ', "\n")
            .replace('#', "f")
            .replace('.', "0");
        let strict = Criteria {
            strict: true,
            ..Criteria::SCHOOL
        };
        let report = check_file(text.into(), &strict);
        assert!(
            report.broken().all(|result| result.rule != Rule::Pattern),
            "{picture}"
        );
        report.warnings.contains(&Warning::OddPattern)
    };
    for picture in [
        "#...### #.....# ###.### ..#.#.. ..#.###",
        "#.#.### #.#...# ###.### ..#.#.. ..#.###",
        "#.#.##. #.#...# ###..#. ..#.#.. ..#.###",
        "..#...##. .##..#..# #.#....#. ####..#.. ..#..####",
        "##.##.#### ##.##...## #####.#### ...##.##.. ...##.####",
    ] {
        assert!(!is_odd(picture), "{picture}");
    }
    for picture in [
        "###.#.. ..#.#.. ###.### #.....# ###...#",
        "###...# #.....# ###.### ..#.#.. ###.#..",
        "..#.### ..#.#.. ###.### #.....# #...###",
        "#...### #...#.. ###.### ..#...# ..#.###",
        "####### ####### #######",
    ] {
        assert!(is_odd(picture), "{picture}");
    }
}
