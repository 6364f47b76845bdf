//! The fourteen plain shapes.
//!
//! Each is a union of polygons and ellipses in the square from -100 to 100, with y downwards. A seed
//! must give the same puzzle on every machine, so the arithmetic is all in integers.

use std::f64::consts::TAU;

use crate::picture::ink::{Coord, Segment};
use Part::{Ellipse, Polygon};

/// The parts into which a unit of the square is divided, when a point is tested.
const FINENESS: i64 = 100;

/// A plain shape.
#[derive(Debug, PartialEq, Eq)]
pub(super) struct Figure {
    name: &'static str,
    /// Whether the parts are the right half, which the left half mirrors.
    mirrored: bool,
    parts: &'static [Part],
    /// What is cut out of the parts.
    holes: &'static [Part],
    /// What is only drawn on it, such as a face. No two of these overlap.
    details: &'static [Part],
}

/// A piece of a figure.
#[derive(Debug, PartialEq, Eq)]
enum Part {
    /// Its corners, in order.
    Polygon(&'static [(i64, i64)]),
    /// Its centre, and its radii across and down.
    Ellipse((i64, i64), (i64, i64)),
}

/// A figure that is its own mirror image, from the parts of its right half.
const fn symmetric(name: &'static str, parts: &'static [Part]) -> Figure {
    Figure {
        name,
        mirrored: true,
        parts,
        holes: &[],
        details: &[],
    }
}

/// The largest circle in the square.
const DISC: &[Part] = &[Ellipse((0, 0), (100, 100))];

impl Figure {
    /// Every figure, in alphabetical order.
    #[rustfmt::skip]
    pub(super) const ALL: &[Self] = &[
        Self { details: &[
            Ellipse((0, 14), (11, 44)),
            Ellipse((0, -42), (12, 11)),
            Ellipse((58, -54), (22, 25)),
            Ellipse((48, 60), (17, 19)),
        ], ..symmetric("butterfly", &[
            Ellipse((56, -50), (44, 50)),
            Ellipse((46, 58), (38, 42)),
            Polygon(&[(0, -40), (40, -80), (66, -5), (56, 10), (66, 25), (20, 80), (0, 52)]),
        ])},
        Self { details: &[
            Ellipse((38, 2), (13, 17)),
            Polygon(&[(0, 28), (15, 28), (0, 46)]),
            Polygon(&[(0, 48), (3, 48), (12, 60), (26, 56), (27, 62), (10, 67), (0, 57)]),
            Polygon(&[(36, 36), (88, 24), (89, 29), (36, 40)]),
            Polygon(&[(36, 46), (84, 52), (83, 57), (36, 50)]),
            Polygon(&[(42, -46), (73, -80), (76, -34)]),
        ], ..symmetric("cat", &[
            Ellipse((0, 26), (100, 74)),
            Polygon(&[(14, -44), (72, -102), (84, -102), (90, 0)]),
        ])},
        symmetric("circle", DISC),
        symmetric("cross", &[
            Polygon(&[(0, -101), (38, -101), (38, -38), (101, -38), (101, 38), (38, 38), (38, 101), (0, 101)]),
        ]),
        symmetric("diamond", &[Polygon(&[(0, -103), (103, 0), (0, 103)])]),
        Self { name: "fish", mirrored: false, holes: &[Ellipse((-58, -16), (8, 8))], details: &[
            Ellipse((-58, -16), (13, 13)),
            Polygon(&[(-16, 10), (18, -10), (12, 12), (18, 34)]),
            Polygon(&[(-97, 12), (-68, 18), (-93, 24)]),
        ], parts: &[
            Ellipse((-26, 0), (74, 66)),
            Polygon(&[(20, 0), (90, -72), (101, -72), (86, 0), (101, 72), (90, 72)]),
            Polygon(&[(-50, -55), (-5, -100), (18, -100), (8, -50), (8, 50), (18, 100), (-5, 100), (-50, 55)]),
        ]},
        symmetric("heart", &[
            Ellipse((53, -44), (47, 56)),
            Polygon(&[(0, -52), (20, -70), (93, -15), (72, 20), (0, 104)]),
        ]),
        symmetric("hexagon", &[Polygon(&[(0, -102), (101, -50), (101, 50), (0, 102)])]),
        Self { holes: &[Polygon(&[(-1, 46), (17, 46), (17, 102), (-1, 102)])], ..symmetric("house", &[
            Polygon(&[(0, -104), (104, -8), (104, 0), (74, 0), (74, 101), (0, 101)]),
        ])},
        Self { name: "moon", mirrored: false, details: &[], parts: &[Ellipse((18, 0), (118, 100))], holes: &[Ellipse((78, -8), (84, 70))] },
        Self { holes: &[Ellipse((0, 0), (40, 40))], ..symmetric("ring", DISC) },
        symmetric("star", &[
            Polygon(&[(0, -108), (32, -38), (108, -30), (52, 24), (68, 106), (0, 64)]),
        ]),
        symmetric("tree", &[
            Polygon(&[(0, -104), (54, -44), (32, -44), (80, 12), (52, 12), (104, 70), (18, 70), (18, 101), (0, 101)]),
        ]),
        symmetric("triangle", &[Polygon(&[(0, -104), (104, 101), (0, 101)])]),
    ];

    /// The figure of this `name`, in any case.
    pub(super) fn named(name: &str) -> Option<&'static Self> {
        (Self::ALL.iter()).find(|figure| figure.name.eq_ignore_ascii_case(name.trim()))
    }

    /// The word for it on the command line.
    pub(super) fn name(&self) -> &'static str {
        self.name
    }

    /// Its details as an area to fill, where its own square is the unit square.
    pub(super) fn details(&self) -> Vec<Segment> {
        let mut details: Vec<_> = self.details.iter().map(Part::corners).collect();
        if self.mirrored {
            // A mirror image runs the other way round, and would cut a hole where the two overlap.
            let mirror =
                |corners: &Vec<Coord>| corners.iter().rev().map(|&(x, y)| (-x, y)).collect();
            details.extend(details.iter().map(mirror).collect::<Vec<_>>());
        }
        let place = |&(x, y): &Coord| (0.5 + x / 200.0, 0.5 + y / 200.0);
        let mut area = Vec::new();
        for corners in details {
            area.push(Segment::Move(place(&corners[0])));
            area.extend(corners[1..].iter().map(place).map(Segment::Line));
            area.push(Segment::Close);
        }
        area
    }

    /// Whether it covers the middle of cell `(x, y)`, when its square is cut into `across` columns
    /// and `down` rows.
    pub(super) fn covers(&self, (x, across): (u32, u32), (y, down): (u32, u32)) -> bool {
        // Division rounds towards 0, which treats both halves alike.
        let place = |sample: u32, samples: u32| {
            (2 * i64::from(sample) + 1 - i64::from(samples)) * 100 * FINENESS / i64::from(samples)
        };
        let (x, y) = (place(x, across), place(y, down));
        let x = if self.mirrored { x.abs() } else { x };
        let any = |parts: &[Part]| parts.iter().any(|part| part.covers(x, y));
        any(self.parts) && !any(self.holes)
    }
}

impl Part {
    /// Its corners, for drawing. An ellipse gets enough of them to look smooth.
    fn corners(&self) -> Vec<Coord> {
        match *self {
            Polygon(corners) => corners.iter().map(|&(x, y)| (x as f64, y as f64)).collect(),
            Ellipse((x, y), (across, down)) => {
                let turns = (0..48).map(|corner| (TAU * f64::from(corner) / 48.0).sin_cos());
                let corner = |(sine, cosine): (f64, f64)| {
                    (
                        x as f64 + across as f64 * cosine,
                        y as f64 + down as f64 * sine,
                    )
                };
                turns.map(corner).collect()
            }
        }
    }

    /// Whether it covers this point, which is given in units of 1 / [`FINENESS`].
    fn covers(&self, x: i64, y: i64) -> bool {
        let relative = |(right, down): (i64, i64)| (right * FINENESS - x, down * FINENESS - y);
        match *self {
            Ellipse(centre, (across, down)) => {
                let (x, y) = relative(centre);
                (x * down).pow(2) + (y * across).pow(2) <= (across * down * FINENESS).pow(2)
            }
            // The even-odd rule: count the edges that cross the ray to the right of the point.
            Polygon(corners) => {
                let edges = corners.iter().zip(corners.iter().cycle().skip(1));
                let crossings = edges.filter(|&(&from, &to)| {
                    let (from, to) = (relative(from), relative(to));
                    let turn = from.0 * to.1 - to.0 * from.1;
                    (from.1 > 0) != (to.1 > 0) && turn.signum() == (to.1 - from.1).signum()
                });
                crossings.count() % 2 == 1
            }
        }
    }
}
