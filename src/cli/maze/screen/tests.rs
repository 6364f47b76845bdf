//! The view under keys and resizes, read from its frames.

use crossterm::event::{KeyCode, KeyEvent};
use unicode_width::UnicodeWidthStr;

use super::*;
use crate::maze::MazeGenerator;
use crate::maze::side::Side;

fn view(size: (usize, usize), colour: bool) -> View {
    let generator = MazeGenerator::new(size.0, size.1).seed(42);
    let mut viewer = Viewer::generate(generator, None).unwrap();
    viewer.session.act(Action::TogglePath).unwrap();
    View::new(viewer, Window::new(size, (80, 24), colour), None)
}

fn press(view: &mut View, key: KeyCode) {
    view.act(keys::command(KeyEvent::from(key)).unwrap());
}

/// The screen without its colours.
fn screen(view: &View) -> String {
    anstream::adapter::strip_str(&frame(view).unwrap().join("\n")).to_string()
}

/// The rows of the maze alone.
fn maze_rows(view: &View) -> String {
    let rows = view.window.height();
    screen(view)
        .split_inclusive('\n')
        .skip(1)
        .take(rows)
        .collect()
}

#[test]
fn the_usual_maze_is_whole_and_readable_with_its_menu() {
    for colour in [true, false] {
        let view = view((20, 15), colour);
        assert_eq!(view.window.corner(), None);
        for part in ["seed 42", "1 new maze", "4 quit", "hjkl scroll"] {
            assert!(screen(&view).contains(part), "{}", screen(&view));
        }
        assert!("SE•▒█".chars().all(|sign| maze_rows(&view).contains(sign)));
        assert_eq!(frame(&view).unwrap().concat().contains('\x1b'), colour);
    }
}

#[test]
fn every_frame_fits_its_screen() {
    for size in [(3, 2), (20, 15), (200, 100)] {
        let mut view = view(size, true);
        for (columns, rows) in [(1, 1), (3, 5), (40, 4), (79, 23), (300, 90), (80, 24)] {
            view.window.resize((columns, rows));
            for key in [
                KeyCode::End,
                KeyCode::Down,
                KeyCode::PageDown,
                KeyCode::Char('x'),
            ] {
                press(&mut view, key);
                assert_eq!(frame(&view).unwrap().len(), rows);
                assert!(screen(&view).lines().all(|line| line.width() <= columns));
            }
        }
    }
}

#[test]
fn scrolling_reaches_every_edge_and_stops() {
    let mut view = view((200, 100), false);
    let start = maze_rows(&view);
    assert!(start.contains('S') && !start.contains('E'));
    for (keys, sign) in [("lj", 'E'), ("hk", 'S')] {
        for key in keys.repeat(60).chars() {
            press(&mut view, KeyCode::Char(key));
        }
        assert!(maze_rows(&view).contains(sign));
    }
    assert_eq!(maze_rows(&view), start);
}

#[test]
fn the_window_follows_a_walk_to_the_exit() {
    let mut view = view((60, 40), false);
    press(&mut view, KeyCode::Up);
    assert!(screen(&view).contains("You are at 0,0 after 0 steps"));
    assert!(!maze_rows(&view).contains('•'), "the path is hidden");
    let path = view.viewer.session.plan.path.clone();
    for &side in &path {
        view.act(Command::Act(Action::Walk(side)));
        assert!(maze_rows(&view).contains('@'));
    }
    view.act(Command::Act(Action::Walk(Side::West)));
    assert!(screen(&view).contains(&format!("You reached the exit in {} steps", path.len())));
}

#[test]
fn animations_end_in_the_same_maze() {
    for key in ['g', 'b'] {
        let mut view = view((20, 15), false);
        let before = screen(&view);
        press(&mut view, KeyCode::Char(key));
        let mut frames = std::collections::BTreeSet::new();
        while view.is_animating() {
            frames.insert(maze_rows(&view));
            view.act(Command::Act(Action::Tick));
        }
        assert!(frames.len() > 100);
        assert_eq!(screen(&view), before);
    }
}

#[test]
fn switching_algorithm_keeps_the_seed_and_goes_round() {
    let mut view = view((20, 15), true);
    let first = screen(&view);
    press(&mut view, KeyCode::Char('a'));
    assert!(screen(&view).contains("prim, seed 42"));
    (0..5).for_each(|_| press(&mut view, KeyCode::Char('A')));
    assert_eq!(screen(&view), first);
    press(&mut view, KeyCode::Char('1'));
    assert_ne!(view.viewer.session.generator.seed, Some(42.into()));
}

#[test]
fn a_new_colour_changes_only_colours() {
    let mut view = view((20, 15), true);
    let (rows, styled) = (maze_rows(&view), frame(&view).unwrap());
    press(&mut view, KeyCode::Char('3'));
    assert_eq!(maze_rows(&view), rows);
    assert_ne!(frame(&view).unwrap()[10], styled[10]);
}

#[test]
fn without_colour_the_path_erases_no_wall() {
    for size in [(80, 24), (70, 40), (100, 50), (140, 60), (30, 12)] {
        let mut view = view((20, 15), false);
        view.window.resize(size);
        let shown = maze_rows(&view);
        press(&mut view, KeyCode::Char('2'));
        let hidden = maze_rows(&view);
        assert_ne!(shown, hidden);
        assert_eq!(shown.replace('•', " ").replace('\u{325}', ""), hidden);
    }
}
