//! `tool rastros`: the prompt at which people play. It adds files, clocks and advice to a session.

use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::Result;
use clap::Args;

use super::console::Console;
use super::flags::SizeFlag;
use super::referee::Contestant;
use super::screen::Screen;
use super::study::with_spinner;
use super::{clock, saves};
use crate::cli::input::{Reader, expand_home};
use crate::cli::output;
use crate::cli::platform::{self, DeferredSignals};
use crate::cli::process::SandboxFlags;
use crate::cli::seed::{self, SeedFlag};
use crate::limits::{Limits, Seconds};
use crate::random::Seed;
use crate::rastros::command::Command;
use crate::rastros::game::round_after;
use crate::rastros::save::{self, MoveList};
use crate::rastros::session::{Action, Event, Session};
use crate::rastros::{Level, Player, messages};
use crate::text::{counted, escape, quote};

/// The arguments of `tool rastros` with no command.
#[derive(Debug, Args)]
#[group(id = "play")]
pub(super) struct Arguments {
    /// A saved game, or a list of moves, to go on with
    file: Option<PathBuf>,
    /// Let the computer play this side; player 1 moves first
    #[arg(long, value_name = "1|2", value_parser = side)]
    computer: Option<Player>,
    /// How well the computer plays, from 1 (a beginner) to 5 (the full engine) [default: 5]
    #[arg(long, value_name = "1..5", requires = "computer")]
    level: Option<Level>,
    /// Play against this bot, a command line as for match; it is player 2 unless --computer 1
    #[arg(long, value_name = "BOT", conflicts_with = "level")]
    opponent: Option<String>,
    #[command(flatten)]
    sandbox: SandboxFlags,
    #[command(flatten)]
    seed: SeedFlag,
    #[command(flatten)]
    size: SizeFlag,
    /// The CPU time for each search [default: under 1 for a move, more for analyze and review]
    #[arg(long, value_name = "SECONDS")]
    time: Option<Seconds>,
    #[command(flatten)]
    reader: Reader,
}

/// Parses the value of `--computer`.
fn side(text: &str) -> Result<Player, &'static str> {
    match text {
        "1" => Ok(Player::One),
        "2" => Ok(Player::Two),
        _ => Err("choose 1, who moves first, or 2"),
    }
}

/// Runs the prompt until `Q` or the end of the input.
pub(super) fn run(arguments: &Arguments) -> Result<ExitCode> {
    let game = arguments
        .size
        .open(arguments.reader, arguments.file.as_deref())?;
    let level = arguments.level.unwrap_or(Level::FULL);
    let sandbox = arguments.sandbox.sandbox()?;
    let named = |command_line| Contestant::named(command_line, &sandbox, Limits::default());
    let bot = arguments.opponent.as_deref().map(named).transpose()?;
    let side = arguments.computer.or(bot.is_some().then_some(Player::Two));
    let computer = side.map(|side| (side, level));
    // The seed is worth showing only when it steers a whole game.
    let fresh = if level == Level::FULL {
        Seed::fresh
    } else {
        seed::announce_fresh
    };
    let seed = arguments.seed.given().unwrap_or_else(fresh);

    let mut prompt = Prompt {
        session: Session::new(game, computer, seed),
        time: arguments.time,
        bot,
        has_bot_failed: false,
        console: Console::open(arguments.reader)?,
        reader: arguments.reader,
    };
    let mut said = prompt.greeting(side, arguments.file.is_some());
    loop {
        // Unlike a refused command, a failure to print ends the prompt.
        output::print_styled(|out| out.write_all(said.as_bytes()))?;
        if let Some(answer) = prompt.answer()? {
            said = answer;
            continue;
        }
        let Some(line) = prompt.console.read(&prompt.label())? else {
            break;
        };
        let obeyed = match line.parse() {
            Ok(Command::Quit) => break,
            Ok(command) => prompt.obey(command),
            Err(error) => Err(error.into()),
        };
        said = obeyed
            .inspect(|_| prompt.console.note_success())
            .inspect_err(|refusal| output::error(format_args!("{refusal:#}")))
            .unwrap_or_default();
    }
    Ok(ExitCode::SUCCESS)
}

/// The answer to `help`, after the rules.
const COMMANDS: &str = "
  d4          move the piece to that cell; d4 e4 e3 makes several moves
  jog         play the best move; jog2 plays a quick, shallow one
  hint        name the best move without playing it (also: dica)
  undo        take the last move back (also: desfazer)
  movs        list the moves
  pos N       show the position after round N; 0 is the start
  analyze     say who wins from here, and with which moves
  review      find the moves that gave away a win
  level N     play against the computer at that level, from 1 to 5
  puzzle [N]  try a problem: win in N moves, from 1 to 5
  gr FILE     save the game (also: gravar, save)
  ler FILE    load a game (also: load)
  new         start again (also: novo)
  help        show this list (also: ajuda)
  Q           quit (also: quit, sair)

";

/// A session, and how it is presented.
struct Prompt {
    session: Session,
    /// Reads the games that are loaded.
    reader: Reader,
    /// The CPU time for each search, if it is not the default.
    time: Option<Seconds>,
    /// A terminal gets colour and advice, and a pipe only the plain answers.
    console: Console,
    /// The program that makes the computer's moves, if it is not this one.
    bot: Option<Contestant>,
    /// Whether the bot has failed to move in the position on show.
    has_bot_failed: bool,
}

impl Prompt {
    /// What is said before the first command. A pipe sees the board only of a loaded game.
    fn greeting(&self, computer: Option<Player>, is_loaded: bool) -> String {
        let board = self.worded(&Event::Shown(self.session.view()));
        if !self.console.is_terminal() {
            return if is_loaded { board } else { String::new() };
        }
        let side = computer.map(Player::opponent);
        let rival = (self.bot.as_ref()).map_or("the computer".to_owned(), |bot| quote(&bot.name));
        let side = side.map(|side| format!("You are {side}, against {rival}.\n"));
        let first_steps = "Type a cell to move there, help for the commands, or Q to quit.\n";
        self.rules() + &side.unwrap_or_default() + first_steps + &board
    }

    /// The text before the cursor.
    fn label(&self) -> String {
        let position = self.session.shown().position();
        let (round, mover) = (round_after(position.moves_played()), position.mover());
        match (position.outcome(), self.session.view().win_in) {
            (Some(_), _) => "game over> ".to_owned(),
            (_, Some(left)) if self.session.computer_to_move().is_none() => {
                format!("{mover}, win in {left}> ")
            }
            _ => format!("round {round}, {mover}> "),
        }
    }

    /// Carries `command` out, and returns what to print. If it is refused, nothing has changed.
    fn obey(&mut self, command: Command) -> Result<String> {
        match command {
            Command::Act(action) => self.act(action),
            Command::Load(name) => {
                let board = self.session.shown().position().board();
                let game = saves::load_with(
                    self.reader,
                    &expand_home(&name),
                    Some(board),
                    save::read_game,
                )?;
                self.act(Action::Open(game))
            }
            Command::Save(name) => self.save(&name),
            Command::ListMoves => Ok(self.move_list()),
            Command::Help => Ok(self.rules() + COMMANDS),
            Command::Quit => Ok(String::new()),
        }
    }

    /// Makes the computer's move if one is due, and returns what to print.
    fn answer(&mut self) -> Result<Option<String>> {
        if !self.session.is_computers_turn() || self.has_bot_failed {
            return Ok(None);
        }
        // A problem is defended by the session, which knows the longest defence.
        let is_problem = self.session.view().win_in.is_some();
        let Some(bot) = self.bot.as_ref().filter(|_| !is_problem) else {
            return self.act(Action::Answer).map(Some);
        };
        let (_signals, game) = (self.forgive_ctrl_c()?, self.session.shown());
        match bot.next_move(game) {
            Ok(target) => {
                let player = game.position().mover();
                let chose = Event::Chose { player, target }.to_string();
                Ok(Some(chose + &self.act(Action::Play(target))?))
            }
            Err(failure) => {
                if DeferredSignals::is_pending() {
                    output::note("The bot was stopped.");
                } else {
                    output::error(format_args!("{failure:#}"));
                }
                let round = game.rounds();
                output::note(format_args!(
                    "Type its move or jog to go on, pos {round} to run it again, or gr FILE to keep its input."
                ));
                self.has_bot_failed = true;
                Ok(None)
            }
        }
    }

    /// On a terminal, makes Ctrl-C cut the thinking short, and not the unsaved game.
    fn forgive_ctrl_c(&self) -> Result<Option<DeferredSignals>> {
        let signals = self
            .console
            .is_terminal()
            .then(DeferredSignals::begin)
            .transpose()?;
        Ok(signals.map(|signals| signals.forgiving_ctrl_c().without_echo()))
    }

    /// Passes `action` to the session with the budget that suits it, and words the events.
    fn act(&mut self, action: Action) -> Result<String> {
        let study = match action {
            Action::Analyze => Some(("analyzing", clock::ANALYSIS)),
            Action::Review => Some(("reviewing", clock::REVIEW)),
            _ => None,
        };
        let _signals = self.forgive_ctrl_c()?;
        let (session, time) = (&mut self.session, self.time);
        let events = if let Some((doing, default)) = study {
            let budget = || clock::study_budget(time, default);
            with_spinner(doing, || session.act(action, budget))??
        } else {
            session.act(action, || clock::move_budget(time, platform::cpu_time()))?
        };
        for event in &events {
            match event {
                Event::Shown(_) => self.has_bot_failed = false,
                Event::Computer { .. } => (self.bot, self.has_bot_failed) = (None, false),
                _ => {}
            }
        }
        Ok(events.iter().map(|event| self.worded(event)).collect())
    }

    /// What is printed for `event`.
    fn worded(&self, event: &Event) -> String {
        let (Event::Shown(view), true) = (event, self.console.is_terminal()) else {
            return event.to_string();
        };
        let (shown, last) = (self.session.shown(), self.session.whole().rounds());
        let advice = if let Some(result) = messages::result(&shown.position()) {
            let next = "Type review to see what decided it, new to play again, or Q to quit.\n";
            result + view.win_in.map_or(next, |_| "")
        } else if self.later_moves() > 0 {
            let waits = "The computer waits while you look back: type its move, or jog.\n";
            format!("pos {last} returns to the end. A move made here replaces the later ones.\n")
                + self.session.computer_to_move().map_or("", |_| waits)
        } else {
            String::new()
        };
        format!("{}{advice}", Screen(shown))
    }

    /// How many moves come after the position on show.
    fn later_moves(&self) -> usize {
        self.session.whole().moves().len() - self.session.shown().moves().len()
    }

    /// The moves that lead to the position on show.
    fn move_list(&self) -> String {
        let rounds = MoveList(self.session.shown()).to_string();
        let last = self.session.whole().rounds();
        match (self.console.is_terminal(), self.later_moves()) {
            (true, 0) if rounds.is_empty() => "No moves yet.\n".to_owned(),
            (false, _) | (_, 0) => rounds,
            (true, later) => {
                let later = counted(later, "later move");
                format!("{rounds}pos {last} brings back {later}.\n")
            }
        }
    }

    /// Saves the game up to the position on show.
    fn save(&mut self, name: &str) -> Result<String> {
        let (path, name) = (expand_home(name), escape(name));
        let question = format!("{name} is not a saved game. Replace it?");
        if saves::is_foreign(&path) && !self.console.confirms(&question)? {
            return Ok(format!("Not saved; {name} is as it was.\n"));
        }
        saves::store(&path, self.session.shown())?;
        Ok(match self.later_moves() {
            0 => format!("Saved to {name}.\n"),
            later => format!(
                "Saved the position shown, after round {}, to {name}, without {}.\n",
                self.session.shown().rounds(),
                counted(later, "later move"),
            ),
        })
    }

    /// The rules, as they apply to the board in play.
    fn rules(&self) -> String {
        let board = self.session.shown().position().board();
        let [one, two] = [Player::One, Player::Two].map(|player| board.goal(player));
        format!(
            "Take turns to move the piece to a neighbouring cell that it has not visited.\n\
             Player 1 wins if it reaches {one}, and player 2 if it reaches {two}, whoever moved it.\n\
             A player who cannot move loses.\n"
        )
    }
}
