//! Mazes: made, watched, and checked.

use std::cell::RefCell;

use serde::{Deserialize, Serialize};
use tool::internal::maze::{Action, Board, Session, Snapshot, Status, marked_svg};
use tool::maze::{CheckReport, Criteria, Options, check_file};
use tool::{Generate, Levels};

use crate::fields::Fields;
use crate::reply::{Message, Reply, showable};

/// The most cells that the page draws without a noticeable pause.
const MAX_SHOWN: usize = 200 * 200;

thread_local! {
    /// The maze on show, for the frames of an animation.
    static SESSION: RefCell<Option<Session>> = const { RefCell::new(None) };
}

/// The core's options at the first level, and the levels through which they rise. Mazes that are
/// `for_screen` may be too large for it.
pub(crate) fn options(fields: &Fields, for_screen: bool) -> Reply<(Options, Option<Levels>)> {
    let mut options: Options = fields.options(&["size", "grid", "algorithm", "arcade", "icons"])?;
    let levels = fields.levels()?.filter(|_| !options.arcade);
    (options.shape, options.level) = (fields.shape()?, levels.map(|levels| levels.at(0, 1)));
    if for_screen && options.maker()?.cells() > MAX_SHOWN {
        return Err(Message::too_large_to_show());
    }
    Ok((options, levels))
}

/// What can be watched.
#[derive(Clone, Copy, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Animation {
    Generation,
    Search,
}

/// What a session shows.
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub(crate) struct Frame {
    snapshot: Snapshot,
    status: Status,
}

/// A maze file's report, and its picture if it can be drawn.
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub(crate) struct Checked {
    #[cfg_attr(feature = "typescript", ts(as = "WithWarnings"))]
    report: CheckReport,
    svg: Option<String>,
    /// Whether it is valid only as a maze that may have any outline.
    is_free_form: bool,
}

/// A report as it serializes: ts-rs cannot see the field that its `serialize_with` writes.
#[cfg(feature = "typescript")]
#[derive(ts_rs::TS)]
#[ts(rename = "Report")]
#[expect(dead_code, reason = "only its type is wanted")]
struct WithWarnings {
    #[ts(flatten)]
    report: CheckReport,
    warning_details: Vec<Message>,
}

/// What `session` shows.
fn frame(session: &Session) -> Frame {
    Frame {
        snapshot: session.snapshot(),
        status: session.status(),
    }
}

/// The first maze.
pub(crate) fn show(fields: &Fields) -> Reply<Board> {
    Ok(options(fields, true)?.0.generate(&fields.seed())?.board())
}

/// The first frame of an animation of that maze.
pub(crate) fn animate((fields, animation): &(Fields, Animation)) -> Reply<Frame> {
    let maker = options(fields, true)?.0.maker()?;
    let session = maker.session(&maker.generate(&fields.seed())?);
    let mut session = session.ok_or_else(|| Message::bad_field("grid", fields.text("grid")))?;
    session.act(match animation {
        Animation::Generation => Action::AnimateGeneration,
        Animation::Search => Action::AnimateSearch,
    })?;
    let frame = frame(&session);
    SESSION.set(Some(session));
    Ok(frame)
}

/// The next frame of the animation.
#[expect(
    clippy::trivially_copy_pass_by_ref,
    reason = "every call has this form"
)]
pub(crate) fn tick((): &()) -> Reply<Frame> {
    SESSION.with_borrow_mut(|session| {
        let session = session
            .as_mut()
            .expect("an animation begins with maze_animate");
        session.act(Action::Tick)?;
        Ok(frame(session))
    })
}

/// The report on a maze file's text, and its picture with the faults marked.
#[expect(clippy::unnecessary_wraps, reason = "every call has this form")]
pub(crate) fn check(text: &str) -> Reply<Checked> {
    let mut criteria = Criteria::default();
    let is_valid = |criteria: &Criteria| check_file(text.into(), criteria).is_valid();
    if !is_valid(&criteria) {
        criteria.free_form = true;
        criteria.free_form = is_valid(&criteria);
    }
    let is_small = text.len() <= 2 * MAX_SHOWN;
    let svg = is_small.then(|| marked_svg(text.into(), &criteria, ""));
    Ok(Checked {
        report: check_file(text.into(), &criteria),
        svg: svg.flatten().and_then(showable),
        is_free_form: criteria.free_form,
    })
}
