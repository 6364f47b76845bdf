//! The drawn picture of every grid: the path touches no ink, and no marker touches a wall.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use serde_json::{Value, json};
use tool::Generate;

use crate::levels::options;

type Point = [f64; 2];
type Line = [Point; 2];

/// The paths of an SVG that have one paint, as short straight lines.
#[derive(Default)]
struct Ink {
    lines: Vec<Line>,
    width: f64,
}

/// The parts of a solved maze's SVG.
#[derive(Default)]
struct Picture {
    size: Point,
    walls: Ink,
    path: Ink,
    markers: Ink,
}

fn attribute<'a>(element: &'a str, name: &str) -> Option<&'a str> {
    element
        .split(&format!(" {name}=\""))
        .nth(1)?
        .split('"')
        .next()
}

impl Picture {
    /// A picture draws its ground, then its walls, its path and its markers.
    fn of(svg: &str) -> Self {
        let mut picture = Self {
            size: ["width", "height"].map(|side| attribute(svg, side).unwrap().parse().unwrap()),
            ..Self::default()
        };
        for element in svg.lines().filter(|line| line.starts_with("<path")) {
            let ink = match attribute(element, "stroke").unwrap() {
                "#f59e0b" => &mut picture.path,
                _ if !picture.path.lines.is_empty() => &mut picture.markers,
                "#000000" => &mut picture.walls,
                _ => continue,
            };
            ink.width =
                attribute(element, "stroke-width").map_or(0.0, |width| width.parse().unwrap());
            ink.lines.extend(flatten(attribute(element, "d").unwrap()));
        }
        picture
    }
}

/// The data of an SVG path as straight lines. An arc or a curve becomes eight of them.
fn flatten(data: &str) -> Vec<Line> {
    let spaced: String = data
        .chars()
        .flat_map(|sign| {
            sign.is_alphabetic()
                .then_some('\n')
                .into_iter()
                .chain([sign])
        })
        .collect();
    let (mut lines, mut start, mut at) = (Vec::new(), [0.0; 2], [0.0; 2]);
    for command in spaced.lines().skip(1) {
        let numbers: Vec<f64> = command[1..]
            .split_whitespace()
            .map(|it| it.parse().unwrap())
            .collect();
        let (from, to) = (at, numbers.last_chunk().copied().unwrap_or(start));
        let shares = (1..=8).map(|eighths| f64::from(eighths) / 8.0);
        let points: Vec<_> = match (&command[..1], &numbers[..]) {
            ("M", _) => {
                (start, at) = (to, to);
                continue;
            }
            ("A", &[radius, _, _, _, clockwise, ..]) => shares
                .map(|share| on_arc([from, to], radius, clockwise, share))
                .collect(),
            ("C", &[a, b, c, d, ..]) => shares
                .map(|share| on_curve(&[from, [a, b], [c, d], to], share))
                .collect(),
            _ => vec![to],
        };
        for point in points {
            lines.push([at, point]);
            at = point;
        }
    }
    lines
}

fn mix([from, to]: Line, share: f64) -> Point {
    [0, 1].map(|axis| from[axis] + share * (to[axis] - from[axis]))
}

/// A point of a short arc: a point of its chord, pushed out from the centre to the circle.
fn on_arc(chord @ [from, to]: Line, radius: f64, clockwise: f64, share: f64) -> Point {
    let length = apart(from, to);
    if length < 0.01 {
        return to;
    }
    let sag =
        (radius.powi(2) - length.powi(2) / 4.0).max(0.0).sqrt() / length * (2.0 * clockwise - 1.0);
    let [x, y] = mix(chord, 0.5);
    let centre = [x - sag * (to[1] - from[1]), y + sag * (to[0] - from[0])];
    let point = mix(chord, share);
    mix([centre, point], radius / apart(centre, point))
}

/// A point of a Bézier curve, by de Casteljau's algorithm.
fn on_curve(points: &[Point], share: f64) -> Point {
    let next: Vec<_> = points
        .windows(2)
        .map(|pair| mix([pair[0], pair[1]], share))
        .collect();
    if next.is_empty() {
        points[0]
    } else {
        on_curve(&next, share)
    }
}

fn apart(one: Point, other: Point) -> f64 {
    (one[0] - other[0]).hypot(one[1] - other[1])
}

/// The distance between the nearest points of two lines.
fn distance(one: Line, other: Line) -> f64 {
    let parts = |[from, to]: Line, ends: Line| {
        let side =
            |[x, y]: Point| (to[0] - from[0]) * (y - from[1]) - (to[1] - from[1]) * (x - from[0]);
        side(ends[0]) * side(ends[1]) < 0.0
    };
    if parts(one, other) && parts(other, one) {
        return 0.0;
    }
    let to_line = |(point, line @ [from, to]): (Point, Line)| {
        let ahead =
            (point[0] - from[0]) * (to[0] - from[0]) + (point[1] - from[1]) * (to[1] - from[1]);
        apart(
            point,
            mix(
                line,
                (ahead / apart(from, to).powi(2).max(1e-9)).clamp(0.0, 1.0),
            ),
        )
    };
    let pairs = [
        (one[0], other),
        (one[1], other),
        (other[0], one),
        (other[1], one),
    ];
    pairs.map(to_line).into_iter().fold(f64::MAX, f64::min)
}

/// A line of `one` that touches the ink of `other`, if any does.
fn touching(one: &Ink, other: &Ink) -> Option<Line> {
    let reach = one.width.midpoint(other.width);
    // Comparing the boxes round two lines rules most pairs out, and keeps the test quick.
    let boxed = |line: &Line| {
        let [[a, b], [c, d]] = *line;
        (*line, a.min(c), a.max(c), b.min(d), b.max(d))
    };
    let others: Vec<_> = other.lines.iter().map(boxed).collect();
    one.lines.iter().copied().find(|line| {
        let (_, left, right, top, bottom) = boxed(line);
        others.iter().any(|near| {
            near.1 < right + reach
                && near.2 > left - reach
                && near.3 < bottom + reach
                && near.4 > top - reach
                && distance(*line, near.0) <= reach
        })
    })
}

/// Asserts all that must hold in the solved picture of the maze with these `keys`.
fn assert_clear(keys: &Value, seed: u64) {
    let puzzle = options(keys.clone()).generate(&seed.into()).unwrap();
    let Picture {
        size,
        walls,
        path,
        markers,
    } = Picture::of(&puzzle.svg(true).unwrap());
    assert!(
        [&walls, &path, &markers]
            .iter()
            .all(|ink| !ink.lines.is_empty())
    );
    assert_eq!(touching(&path, &walls), None, "the path of {keys}");
    assert_eq!(touching(&markers, &walls), None, "a marker of {keys}");
    let is_inside = |point: &Point| (0..2).all(|axis| (0.0..=size[axis]).contains(&point[axis]));
    assert!(
        markers
            .lines
            .iter()
            .chain(&walls.lines)
            .flatten()
            .all(is_inside),
        "{keys}"
    );
}

const PLACES: [&str; 5] = ["top", "left", "centre", "bottom-right", "right"];

proptest! {
    #![proptest_config(ProptestConfig { cases: 60, rng_seed: RngSeed::Fixed(42), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn the_path_touches_no_ink_and_no_marker_touches_a_wall(
        grid in prop::sample::select(&tool::maze::Tiling::NAMES[..]),
        shape in prop::sample::select(&["", "", "", "", "ring", "star", "moon", "butterfly", "##..##\n##..##\n######\n######\n######"][..]),
        ends in prop::sample::subsequence(&PLACES[..], 0..=2).prop_shuffle(),
        (level, has_icons, is_thick, seed) in (1..3, any::<bool>(), any::<bool>(), any::<u64>()),
    ) {
        let mut keys = json!({"grid": grid, "level": level, "shape": if grid == "round" { "" } else { shape }});
        for (key, place) in ["entry", "exit"].into_iter().zip(ends) {
            keys[key] = place.into();
        }
        if has_icons {
            keys["icons"] = "house,star".into();
        }
        if is_thick {
            keys["wall"] = "10mm".into();
        }
        // Two places may be nearest to the same cell of a thin shape.
        prop_assume!(options(keys.clone()).validate().is_ok());
        assert_clear(&keys, seed);
    }
}

#[test]
fn markers_keep_off_the_walls_beside_a_hollow_and_off_each_other() {
    assert_clear(
        &json!({"grid": "hex", "level": 1, "entry": "left", "icons": "cat,fish"}),
        1,
    );
    assert_clear(
        &json!({"grid": "weave", "level": 1, "shape": "butterfly", "entry": "right"}),
        1,
    );
    for grid in ["square", "hex", "triangle", "weave"] {
        let keys = json!({"grid": grid, "size": 6, "entry": "1,0", "exit": "3,0", "icons": "house,star", "wall": "10mm"});
        assert_clear(&keys, 1);
    }
}

#[test]
fn a_wall_is_as_thick_as_was_asked_until_that_would_narrow_a_passage_too_much() {
    let pixels = |grid, wall| {
        let puzzle = options(json!({"grid": grid, "level": 1, "wall": wall})).generate(&1.into());
        Picture::of(&puzzle.unwrap().svg(true).unwrap()).walls.width
    };
    // A cell is 32 pixels wide here, and a hexagon's side is 18.
    let widths = [
        pixels("square", "3pt"),
        pixels("square", "1in"),
        pixels("hex", "1in"),
    ];
    assert_eq!(
        widths.map(|width| format!("{width:.1}")),
        ["4.0", "19.2", "10.9"]
    );
}

#[test]
fn a_shape_of_few_cells_has_its_true_outline() {
    for grid in ["square", "hex", "triangle"] {
        let puzzle =
            options(json!({"grid": grid, "level": 1, "shape": "circle"})).generate(&1.into());
        let Picture { walls, path, .. } = Picture::of(&puzzle.unwrap().svg(true).unwrap());
        let corners = || walls.lines.iter().flatten();
        let span = |axis: usize| {
            let places = || corners().map(|corner| corner[axis]);
            [
                places().fold(f64::MAX, f64::min),
                places().fold(f64::MIN, f64::max),
            ]
        };
        let [[left, right], [top, bottom]] = [span(0), span(1)];
        let radius = |[x, y]: Point| {
            ((2.0 * x - left - right) / (right - left))
                .hypot((2.0 * y - top - bottom) / (bottom - top))
        };
        assert!(corners().all(|&corner| radius(corner) < 1.03), "{grid}");
        assert!(
            corners().filter(|&&corner| radius(corner) > 0.97).count() > 200,
            "{grid}"
        );
        let ends = [path.lines[0][0], path.lines[path.lines.len() - 1][1]];
        assert!(ends.into_iter().all(|end| radius(end) > 0.97), "{grid}");
    }
}
