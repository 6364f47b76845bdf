//! Mazes: made, watched, and checked.

use std::cell::RefCell;

use serde::{Deserialize, Serialize};
use tool::internal::maze::{Action, Board, Session, Snapshot, Status, marked_svg};
use tool::maze::{CheckReport, Criteria, Icons, Options, check_file};
use tool::{Generate, Levels};

use crate::fields::Fields;
use crate::files::from_base64;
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
    let mut options: Options = fields.options(&[
        "size",
        "grid",
        "algorithm",
        "arcade",
        "entry",
        "exit",
        "wall",
    ])?;
    let levels = fields.levels()?.filter(|_| !options.arcade);
    options.level = levels.map(|levels| levels.at(0, 1));
    (options.shape, options.reveal) = (fields.shape("shape")?, fields.shape("reveal")?);
    options.icons = icons(fields)?;
    if for_screen && options.maker()?.cells() > MAX_SHOWN {
        return Err(Message::too_large_to_show());
    }
    Ok((options, levels))
}

/// What stands at the two ends, unless it is arrows. The icon `entry.png` is the file in the field
/// `entry_icon`, and `exit.png` the one in `exit_icon`.
fn icons(fields: &Fields) -> Reply<Option<Icons>> {
    let text = fields.text("icons");
    if text.trim().is_empty() {
        return Ok(None);
    }
    let mut read = |path: &str| {
        let name = path.replace(".png", "_icon");
        from_base64(&name, fields.text(&name)).map_err(|_| path.to_owned())
    };
    let icons = Icons::load(text, &mut read);
    Ok(Some(icons.map_err(|it| Message::from(it).by("icons"))?))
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
    /// Whether it is not valid, but would be if it were checked as free form.
    would_pass_free_form: bool,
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
pub(crate) fn check((text, is_free_form): &(String, bool)) -> Reply<Checked> {
    let criteria = |free_form| {
        let mut criteria = Criteria::default();
        criteria.free_form = free_form;
        criteria
    };
    let report = |free_form| check_file(text.clone().into(), &criteria(free_form));
    let is_small = text.len() <= 2 * MAX_SHOWN;
    let svg = is_small.then(|| marked_svg(text.clone().into(), &criteria(*is_free_form), ""));
    let asked = report(*is_free_form);
    Ok(Checked {
        would_pass_free_form: !asked.is_valid() && report(true).is_valid(),
        report: asked,
        svg: svg.flatten().and_then(showable),
    })
}
