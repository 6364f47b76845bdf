//! What the screen shows, and how each action changes it. It knows nothing of the terminal.

use anyhow::{Result, bail};

use super::keys::Action;
use super::window::Window;
use crate::cli::maze::session::Session;
use crate::grid::Point;
use crate::maze::draw::{Marks, Scene};
use crate::maze::{Replay, Side};
use crate::text::counted;

/// The most frames that an animation takes: about eight seconds.
const ANIMATION_FRAMES: usize = 240;

/// What is going on in the maze.
enum Activity {
    /// Nothing moves.
    Looking,
    /// An algorithm is replayed.
    Animating(Replay),
    /// The user walks.
    Walking(Walk),
}

/// The user's way through the maze.
struct Walk {
    /// Where the user stands.
    place: Point,
    /// The steps taken, those taken back too.
    steps: usize,
    /// The way from the entry.
    trail: Marks,
}

/// The state of the screen.
pub(super) struct View {
    /// The maze.
    pub(super) session: Session,
    /// The part of it that is in sight.
    pub(super) window: Window,
    /// A message that takes the legend's place until the next key.
    pub(super) message: Option<String>,
    /// What is going on.
    activity: Activity,
    /// A floor with nothing on it.
    no_marks: Marks,
}

impl View {
    /// A view that starts at the session's entry.
    pub(super) fn new(session: Session, mut window: Window, message: Option<String>) -> Self {
        window.centre_on(session.board.entry);
        Self {
            session,
            window,
            message,
            activity: Activity::Looking,
            no_marks: Marks::default(),
        }
    }

    /// What to draw.
    pub(super) fn scene(&self) -> Scene<'_> {
        let (board, solution) = (&self.session.board, self.session.solution.as_ref());
        match &self.activity {
            Activity::Looking => Scene::of(board, solution.unwrap_or(&self.no_marks)),
            Activity::Animating(replay) => replay.scene(board),
            Activity::Walking(walk) => {
                Scene::of(board, solution.unwrap_or(&walk.trail)).with_head(Some(walk.place))
            }
        }
    }

    /// What is going on, in words, unless nothing is.
    pub(super) fn status(&self) -> Option<String> {
        let board = &self.session.board;
        Some(match &self.activity {
            Activity::Looking => return None,
            Activity::Animating(replay) if replay.is_search() => {
                "Searching breadth first from the entry. Space skips.".into()
            }
            Activity::Animating(_) => {
                format!(
                    "Carving with {}. Space skips.",
                    self.session.generator.algorithm
                )
            }
            Activity::Walking(walk) if walk.place == board.exit => format!(
                "You reached the exit in {}; the path takes {}. Space ends the walk.",
                counted(walk.steps, "step"),
                board.path.len()
            ),
            Activity::Walking(walk) => format!(
                "You are at {} after {}. Space ends the walk.",
                walk.place,
                counted(walk.steps, "step")
            ),
        })
    }

    /// Whether the picture changes by itself.
    pub(super) fn is_animating(&self) -> bool {
        matches!(self.activity, Activity::Animating(_))
    }

    /// Moves an animation on by one frame.
    pub(super) fn tick(&mut self) {
        if let Activity::Animating(replay) = &mut self.activity
            && !replay.advance(replay.total().div_ceil(ANIMATION_FRAMES))
        {
            self.act(Action::Stop);
        }
    }

    /// Carries `action` out, or says why not.
    pub(super) fn act(&mut self, action: Action) {
        self.message = self.try_act(action).err().map(|error| format!("{error:#}"));
    }

    /// Carries `action` out.
    fn try_act(&mut self, action: Action) -> Result<()> {
        match action {
            Action::NewMaze => {
                self.activity = Activity::Looking;
                self.session.new_maze()?;
            }
            Action::NextAlgorithm => {
                self.activity = Activity::Looking;
                self.session.next_algorithm()?;
            }
            Action::TogglePath => self.session.toggle_path()?,
            Action::ChangeColour => self.session.wall_colour.change(),
            Action::AnimateGeneration | Action::AnimateSearch => self.animate(action)?,
            Action::Stop => self.stop()?,
            Action::Walk(side) => self.walk(side)?,
            Action::Scroll(side) => self.window.scroll(side),
            Action::Page(side) => self.window.page(side),
            Action::FindEntry => self.window.centre_on(self.session.board.entry),
            Action::FindExit => self.window.centre_on(self.session.board.exit),
            Action::Unknown => bail!("That key does nothing here; use one of those below."),
            Action::Quit | Action::Interrupt | Action::Redraw => {}
        }
        Ok(())
    }

    /// Starts one of the two animations, with the window on its first step.
    fn animate(&mut self, which: Action) -> Result<()> {
        let session = &mut self.session;
        let (width, height) = session.generator.size;
        if width * height > Replay::MOST_CELLS {
            let most = Replay::MOST_CELLS / 1_000_000;
            bail!("Only mazes of up to {most} million cells are animated.");
        }
        let mut replay = match which {
            Action::AnimateSearch => Replay::of_search(&mut session.board)?,
            _ if session.generator.seed.is_some() => Replay::of_generation(&session.generator)?,
            _ => bail!("A file does not say how its maze was made; press 1 for a new one."),
        };
        replay.advance(1);
        if let Some(start) = replay.head(&session.board) {
            self.window.centre_on(start);
        }
        self.activity = Activity::Animating(replay);
        Ok(())
    }

    /// Ends what is going on. A search ends by showing what it found.
    fn stop(&mut self) -> Result<()> {
        let ended = std::mem::replace(&mut self.activity, Activity::Looking);
        let was_search = matches!(ended, Activity::Animating(replay) if replay.is_search());
        if was_search && self.session.solution.is_none() {
            self.session.toggle_path()?;
        }
        Ok(())
    }

    /// Takes a step, unless a wall is in the way. The first step of a walk hides the path.
    fn walk(&mut self, side: Side) -> Result<()> {
        let board = &self.session.board;
        if !matches!(self.activity, Activity::Walking(_)) {
            self.session.solution = None;
            self.activity = Activity::Walking(Walk {
                place: board.entry,
                steps: 0,
                trail: Marks::none(&board.walls)?,
            });
        }
        if let Activity::Walking(walk) = &mut self.activity {
            if let Some(next) = board
                .step(walk.place, side)
                .filter(|_| walk.place != board.exit)
            {
                walk.trail.toggle_trail(&board.walls, walk.place, side);
                walk.place = next;
                walk.steps += 1;
            }
            self.window.follow(walk.place);
        }
        Ok(())
    }
}
