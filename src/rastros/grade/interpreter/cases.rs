//! The cases of a seed, from the simplest to the hardest.
//!
//! No case depends on what the statement leaves open: upper case, unknown commands, whether `pos`
//! takes moves back, how well `jog` plays, or what the program does once a game has ended.

use super::case::{Case, Demand, GIVEN, MISSING, SAVES};
use super::finding::Mistake;
use crate::card::Label;
use crate::random::Seed;
use crate::rastros::game::joined;
use crate::rastros::grade::walker::Walker;
use crate::rastros::{Board, Cell, Ending, Game, Outcome, Player, Position};

/// The moves of the statement's example.
const EXAMPLE: &str = "d4 e4 e3 f4 f3";
/// The most moves in a case that needs no long game. More would be hard to follow on the card.
const MAX_SHORT_GAME: usize = 16;

/// Every case of `seed`, in the order of the card.
pub(crate) fn cases(seed: &Seed) -> Vec<Case> {
    let mut writer = Writer {
        walker: Walker::new(Board::STANDARD, seed),
        cases: Vec::new(),
        part: "",
        topic: "",
        trap: Mistake::NoSave,
    };
    writer.part = "Moves: does it play the legal ones, and only those?";
    writer.legal_moves();
    writer.illegal_moves();
    writer.part = "Saves: does gr write the exact format?";
    writer.saving();
    writer.part = "Loading: does ler bring a game back?";
    writer.loading();
    writer.part = "The screen: do movs and pos show the game?";
    writer.showing();
    writer.part = "The computer: does jog make a legal move?";
    writer.computer();
    writer.part = "Endings: does it stop when it should?";
    writer.endings();
    writer.cases
}

/// Writes the cases one after another, each under the current part and topic.
struct Writer {
    walker: Walker,
    cases: Vec<Case>,
    part: &'static str,
    topic: &'static str,
    trap: Mistake,
}

impl Writer {
    /// Starts a row of the card, whose cases are there to catch `trap`.
    fn topic(&mut self, topic: &'static str, trap: Mistake) {
        (self.topic, self.trap) = (topic, trap);
    }

    /// Adds a case that types `commands` and then `Q`.
    fn add(&mut self, name: &str, commands: &[&str], demand: Demand) -> &mut Case {
        let lines = commands
            .iter()
            .chain(&["Q"])
            .filter(|text| !text.is_empty());
        self.cases.push_mut(Case {
            label: Label {
                part: self.part,
                topic: self.topic,
                name: name.to_owned(),
            },
            commands: lines.flat_map(|text| [text, "\n"]).collect(),
            given: None,
            demand,
            trap: self.trap.clone(),
        })
    }

    /// Adds a case that types `commands` and saves, which must give `game`.
    fn add_saving(&mut self, name: &str, commands: &[&str], game: &Game) -> &mut Case {
        let save = gr(0);
        self.add(
            name,
            &[commands, &[&save]].concat(),
            Demand::Saves(vec![game.clone()]),
        )
    }

    /// A short game of whole rounds, and the number of its moves after which the position `fits`.
    fn game_through(&mut self, fits: &dyn Fn(&Game) -> bool) -> (Game, usize) {
        loop {
            let game = self.walker.of_length(MAX_SHORT_GAME);
            if let Some(at) = (1..MAX_SHORT_GAME).find(|&at| fits(&game.up_to(at))) {
                return (game.up_to((at + 1).next_multiple_of(2)), at);
            }
        }
    }

    /// A short game whose last position `fits`.
    fn game_until(&mut self, fits: &dyn Fn(Position) -> bool) -> Game {
        let (game, at) = self.game_through(&|game| fits(game.position()));
        game.up_to(at)
    }

    /// Games that must be played as they are typed.
    fn legal_moves(&mut self) {
        self.topic("Legal moves", Mistake::RefusesLegalMove);
        let (narrow, _) = self.game_through(&|game| game.position().legal_moves().count() == 1);
        for (name, game) in [
            ("two rounds", game(EXAMPLE).up_to(4)),
            ("each direction", game("e6 d7 c7 b6 b5 b4 c3 d3 e4 f4")),
            (
                "along the edges",
                game("e6 e7 d8 c8 b8 a8 a7 a6 a5 a4 b3 c2 d1 e1 f1 g1 h1 h2"),
            ),
            ("one free neighbour", narrow),
        ] {
            self.add_saving(name, &[&typed(game.moves())], &game);
        }
    }

    /// Games with one illegal move in them, which must change nothing.
    fn illegal_moves(&mut self) {
        self.topic("Moves that are too far", Mistake::AcceptsFarMove);
        for (name, step) in [
            ("two columns", (2, 0)),
            ("two rows", (0, -2)),
            ("a knight's move", (-1, 2)),
        ] {
            self.add_illegal(name, &|game| free_cell(game.position(), step));
        }
        self.topic("Moves onto the trail", Mistake::AcceptsVisitedCell);
        self.add_illegal("staying put", &|game| {
            Some(game.position().piece().to_string())
        });
        self.add_illegal("back to the start", &|game| {
            (game.moves().len() == 1).then(|| "e5".into())
        });
        self.add_illegal("one step back", &|game| {
            Some(game.moves().iter().nth_back(1)?.to_string())
        });

        self.topic("Moves off the board", Mistake::AcceptsOffBoard);
        for (name, step) in [
            ("past column h", (1, 0)),
            ("above row 8", (0, 1)),
            ("below row 1", (0, -1)),
        ] {
            self.add_illegal(name, &|game| {
                Some(name_at(game.position().piece(), step))
                    .filter(|it| it.parse::<Cell>().is_err())
            });
        }
        // In an array of 64 cells, the last of one row is next to the first of another.
        self.add_illegal("from column h to column a", &|game| {
            free_cell(game.position(), (-7, 0))
        });
    }

    /// Adds a game in which the move that `illegal` gives for some position is typed there too.
    fn add_illegal(&mut self, name: &str, illegal: &dyn Fn(&Game) -> Option<String>) {
        let (game, at) = self.game_through(&|game| illegal(game).is_some());
        let (before, after) = game.moves().split_at(at);
        let illegal = illegal(&game.up_to(at)).unwrap_or_default();
        self.add_saving(name, &[&typed(before), &illegal, &typed(after)], &game);
    }

    /// The cases about the format of a save.
    fn saving(&mut self) {
        let mut exact = |topic, trap, games: [(&str, usize); 2]| {
            self.topic(topic, trap);
            for (name, plies) in games {
                let game = match name {
                    "the statement's example" => game(EXAMPLE),
                    _ => self.walker.of_length(plies),
                };
                self.add(name, &[&typed(game.moves()), &gr(0)], Demand::Exact(game));
            }
        };
        exact(
            "Whole rounds",
            Mistake::WrongList,
            [("no moves yet", 0), ("four rounds", 8)],
        );
        exact(
            "A half round",
            Mistake::HalfRound,
            [("one move", 1), ("the statement's example", 5)],
        );
        exact(
            "Rounds past 09",
            Mistake::LongGame,
            [("after a whole round", 22), ("after a half round", 19)],
        );

        self.topic("Saving twice", Mistake::Appends);
        let game = self.walker.of_length(6);
        let (before, after) = game.moves().split_at(2);
        self.add_saving(
            "to the same file",
            &[&typed(before), &gr(0), &typed(after)],
            &game,
        );
    }

    /// The cases of `ler`.
    fn loading(&mut self) {
        let ler = format!("ler {GIVEN}");
        self.topic("Saving it again", Mistake::LoadsWrongly);
        for (name, plies) in [("four rounds", 8), ("past round 09", 22)] {
            let game = self.walker.of_length(plies);
            self.add_saving(name, &[&ler], &game).given = Some(game.to_string());
        }

        self.topic("Playing on", Mistake::LoadsTurnWrongly);
        for (name, at) in [("after a whole round", 4), ("after a half round", 5)] {
            let game = self.walker.of_length(8);
            let commands = [&*ler, &typed(&game.moves()[at..])];
            self.add_saving(name, &commands, &game).given = Some(game.up_to(at).to_string());
        }
        let game = self.walker.of_length(6);
        let commands = [
            &*ler,
            &typed(&game.moves()[2..3]),
            &typed(&game.moves()[4..]),
        ];
        self.add_saving("one step back", &commands, &game).given = Some(game.up_to(4).to_string());

        self.topic("In place of another game", Mistake::KeepsOldGame);
        let (old, game) = (self.walker.of_length(9), self.walker.of_length(6));
        let commands = [&typed(old.moves()), &*ler, &typed(&game.moves()[4..])];
        self.add_saving("a longer one", &commands, &game).given = Some(game.up_to(4).to_string());

        self.topic("A missing file", Mistake::MissingFile);
        let ler = format!("ler {MISSING}");
        let game = self.walker.of_length(4);
        self.add_saving("before any move", &[&ler, &typed(game.moves())], &game);
        // The statement does not say that the game survives, so a new one is accepted too.
        let commands = [&typed(game.moves()), &*ler, &gr(0)];
        self.add(
            "during a game",
            &commands,
            Demand::Saves(vec![game.clone(), game.up_to(0)]),
        );
    }

    /// The cases of `movs` and `pos`.
    fn showing(&mut self) {
        self.topic("movs", Mistake::Movs);
        for (name, plies) in [
            ("after a whole round", 6),
            ("after a half round", 5),
            ("past round 09", 22),
        ] {
            let game = self.walker.of_length(plies);
            self.add(
                name,
                &[&typed(game.moves()), "movs"],
                Demand::ListsMoves(game),
            );
        }

        let mut show = |topic, trap, name, plies, rounds: &[usize]| {
            self.topic(topic, trap);
            let game = self.walker.of_length(plies);
            let commands = joined(rounds.iter().map(|round| format!("pos {round}")), "\n");
            self.add(
                name,
                &[&typed(game.moves()), &commands],
                Demand::ShowsRounds(game, rounds.into()),
            );
        };
        show("pos, back", Mistake::Pos, "one round", 6, &[2]);
        show("pos, back", Mistake::Pos, "to the start", 8, &[2, 0]);
        show("pos, back", Mistake::Pos, "past round 09", 24, &[10]);
        show(
            "pos, forward",
            Mistake::PosForgets,
            "after going back",
            8,
            &[1, 3],
        );

        // Some programs play on from the position on show, and others only show it.
        self.topic("A move after pos", Mistake::PosLeavesMess);
        let (whole, branch) = loop {
            let whole = self.walker.of_length(8);
            let mut branch = whole.up_to(2);
            let is_new = |&cell: &Cell| {
                !whole.moves().contains(&cell) && whole.position().play(cell).is_err()
            };
            if branch
                .position()
                .legal_moves()
                .find(is_new)
                .is_some_and(|cell| branch.play(cell).is_ok())
            {
                break (whole, branch);
            }
        };
        let commands = [
            &typed(whole.moves()),
            "pos 1",
            &typed(&branch.moves()[2..]),
            &gr(0),
        ];
        self.add(
            "after going back",
            &commands,
            Demand::Saves(vec![branch, whole.up_to(2), whole]),
        );
    }

    /// The cases of `jog`. No move can end their games, since the program might leave before `gr`.
    fn computer(&mut self) {
        self.topic("jog", Mistake::Jog);
        let goes_on = |at: Position| {
            at.legal_moves()
                .all(|cell| at.after(cell).outcome().is_none())
        };
        let games = [
            ("the first move", Game::new(Board::STANDARD)),
            (
                "for player 2",
                self.game_until(&|at| goes_on(at) && at.moves_played() == 15),
            ),
            (
                "on an edge",
                self.game_until(&|at| {
                    goes_on(at) && at.moves_played() > 10 && at.piece().column() == 7
                }),
            ),
            (
                "one free neighbour",
                self.game_until(&|at| goes_on(at) && at.legal_moves().count() == 1),
            ),
        ];
        for (name, game) in games {
            self.add(
                name,
                &[&typed(game.moves()), "jog", &gr(0)],
                Demand::OneMoreMove(game),
            );
        }
    }

    /// `Q`, and the two ways in which a game ends.
    fn endings(&mut self) {
        self.topic("Q", Mistake::IgnoresQ);
        let game = self.walker.of_length(2);
        self.add(
            "with commands after it",
            &[&typed(game.moves()), &gr(0), "Q", &gr(1)],
            Demand::Quits(game),
        );

        self.topic("Reaching a goal", Mistake::MissesGoal);
        for (name, mover, winner) in [
            ("player 1 on a1", Player::One, Player::One),
            ("player 2 on h8", Player::Two, Player::Two),
            ("player 2 on a1", Player::Two, Player::One),
        ] {
            self.add_ending(
                name,
                mover,
                Outcome {
                    winner,
                    ending: Ending::Goal,
                },
            );
        }
        self.topic("No move left", Mistake::MissesBlock);
        for (name, winner) in [("for player 1", Player::Two), ("for player 2", Player::One)] {
            self.add_ending(
                name,
                winner,
                Outcome {
                    winner,
                    ending: Ending::Blocked,
                },
            );
        }
    }

    /// Adds a game that `mover` ends with `outcome`, and then tries to go on with it.
    fn add_ending(&mut self, name: &str, mover: Player, outcome: Outcome) {
        let last_move = |at: Position| {
            at.legal_moves()
                .find(|&cell| at.after(cell).outcome() == Some(outcome))
        };
        // After a goal, a free cell beside it is tried. After a block there is none, so `jog` is.
        let one_more = |end: Position| match outcome.ending {
            Ending::Goal => Cell::each(end.piece().neighbours() & end.free())
                .next()
                .map(|cell| cell.to_string()),
            Ending::Blocked => Some("jog".into()),
        };
        let ending = |at: Position| {
            let last = last_move(at).filter(|_| at.mover() == mover)?;
            Some((last, one_more(at.after(last))?))
        };
        let mut game = self.game_until(&|at| ending(at).is_some());
        let (before, (last, one_more)) = (
            typed(game.moves()),
            ending(game.position()).expect("it was chosen so"),
        );
        game.play(last).expect("it is a legal move");
        self.add(
            name,
            &[&before, &gr(0), &last.to_string(), &one_more, &gr(1)],
            Demand::Ends(game),
        );
    }
}

/// The game of `moves`, which are legal.
fn game(moves: &str) -> Game {
    let mut game = Game::new(Board::STANDARD);
    for cell in moves.split(' ').flat_map(str::parse) {
        game.play(cell).expect("the fixed games are legal");
    }
    game
}

/// The commands that play `moves`.
fn typed(moves: &[Cell]) -> String {
    joined(moves, "\n")
}

/// The command that writes the first or the second save.
fn gr(index: usize) -> String {
    format!("gr {}", SAVES[index])
}

/// The name of the place that lies so many `columns` and `rows` from `cell`, on the board or off it.
fn name_at(cell: Cell, (columns, rows): (i8, i8)) -> String {
    let letter = (b'a' + cell.column()).wrapping_add_signed(columns);
    let digit = (b'1' + cell.row()).wrapping_add_signed(rows);
    [letter, digit].map(char::from).iter().collect()
}

/// The name of the cell at `step` from the piece, if there is one and it is free.
fn free_cell(position: Position, step: (i8, i8)) -> Option<String> {
    let name = name_at(position.piece(), step);
    let cell = name.parse().ok()?;
    (!position.is_visited(cell)).then_some(name)
}
