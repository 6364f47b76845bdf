//! Each rule on a file that breaks it, and the analyzer's lenient readings.

use proptest::prelude::*;

use super::*;
use crate::maze::floor_plan::FloorPlan;
use crate::maze::read::repair::repair;
use crate::maze::side::Side;
use crate::maze::tests::{seeded, settings};

const SOUND: &str = "913\nc46\n\n0,0\n2,1\nEES\n";

fn report(text: &str) -> CheckReport {
    MazeFile::read(text).unwrap().check().unwrap()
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
        (changed("EES", "RRD"), &[Format, Path]),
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
        (changed("2,1", "0,0"), &[EntryAndExit, Path]),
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
            &[EntryAndExit, Path, CornersAndCentre],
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
        let (plan, _) = repair(MazeFile::read(text).unwrap()).unwrap();
        prop_assert_eq!(measures.loops, Some(slow_loops(&plan)));
        prop_assert_eq!(measures.shortest_path_length.unwrap_or(0), plan.path.len());
    }
}
