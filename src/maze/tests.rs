//! Properties that need the module's private parts. The rules themselves are in `tests/maze`.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::draw::{Ink, Marks, Scale, Scene};
use super::generate::Step;
use super::read::repair::repair;
use super::session::{Action, Event, Session};
use super::{Algorithm, MazeFile, MazeGenerator};

/// The same cases in every run.
pub(super) fn seeded() -> ProptestConfig {
    ProptestConfig {
        rng_seed: RngSeed::Fixed(42),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

/// Valid settings of a small maze.
pub(super) fn settings() -> impl Strategy<Value = MazeGenerator> {
    let algorithm = prop::sample::select(Algorithm::ALL);
    (3..24_usize, 2..16_usize, any::<(bool, u64)>(), algorithm).prop_map(
        |(width, height, (perfect, seed), algorithm)| {
            let generator = MazeGenerator::new(width, height).algorithm(algorithm);
            generator.perfect(perfect).seed(seed)
        },
    )
}

/// Every pixel of `scene`, but for the cell that it picks out.
fn inks(scene: &Scene) -> Vec<Ink> {
    let (scene, scale) = (scene.with_head(None), Scale([1, 1, 1, 1]));
    let stripes = |cells| (0..scale.pixels(cells)).map(|pixel| scale.stripe(pixel));
    let (width, height) = scene.size();
    let row = |down| stripes(width).map(move |across| scene.ink(across, down));
    stripes(height).flat_map(row).collect()
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn a_written_maze_reads_back_the_same(generator in settings()) {
        let maze = generator.generate().unwrap();
        let file = MazeFile::read(maze.to_hex()).unwrap();
        let (plan, repairs) = repair(file).unwrap();
        prop_assert_eq!(MazeGenerator::like(&plan).perfect, generator.perfect);
        prop_assert_eq!((plan, repairs), (maze.plan, vec![]));
    }

    #[test]
    fn no_file_makes_checking_or_drawing_panic(
        text in "([0-9a-fA-F]{3}\n){1,4}\n?([0-4], ?[0-4]\n){0,2}[NESWn]{0,6}|[0-9f,NS(#é \r\n-]{0,30}"
    ) {
        if let Ok(file) = MazeFile::read(text) {
            let report = file.clone().check().unwrap();
            let (plan, repairs) = repair(file).unwrap();
            prop_assert!(!report.valid || repairs.is_empty());
            let marks = Marks::of_path(&plan).unwrap();
            prop_assert!(inks(&Scene::of(&plan, &marks)).contains(&Ink::Entry));
        }
    }

}

proptest! {
    #![proptest_config(ProptestConfig { cases: 24, ..seeded() })]

    #[test]
    fn the_replayed_generation_ends_in_the_real_maze(generator in settings()) {
        let mut session = Session::new(generator.clone(), generator.generate().unwrap());
        let finished = inks(&session.scene());
        session.act(Action::AnimateGeneration).unwrap();
        let mut last = inks(&session.scene());
        prop_assert_ne!(&last, &finished);
        while session.act(Action::Tick) == Ok(Event::Redrawn) {
            last = inks(&session.scene());
        }
        prop_assert_eq!(last, finished);
    }
}

/// How often making a maze puts a wall back.
fn moved_walls(generator: &MazeGenerator) -> usize {
    let mut moved = 0;
    let count = |step| moved += usize::from(matches!(step, Step::Closed(..)));
    generator.generate_watched(count).unwrap();
    moved
}

#[test]
fn braiding_and_curing_a_choke_point_sometimes_have_to_move_a_wall() {
    // `tests/maze` holds these same boards to the rules; this shows that they reach that case.
    let prim = |width, seed| {
        MazeGenerator::new(width, 3)
            .algorithm(Algorithm::Prim)
            .seed(seed)
    };
    assert!((0..150).any(|seed| moved_walls(&prim(3, seed)) > 0));
    assert!(moved_walls(&prim(5, 23).arcade(true)) > moved_walls(&prim(5, 23)));
}
