//! The flags that the `generate` commands share for pictures and sheets.

use crate::common::{Run, Scratch};

/// Runs `tool`, with a seed and these words.
fn run(scratch: &Scratch, words: &str) -> Run {
    scratch.write("words.txt", "cat\ndog\nhorse\n");
    scratch.run(&words.split(' ').chain(["--seed", "1"]).collect::<Vec<_>>())
}

/// The number in each `attribute` of `svg`.
pub(crate) fn numbers(svg: &str, attribute: &str) -> Vec<f64> {
    svg.split(&format!(" {attribute}=\""))
        .skip(1)
        .map(|rest| rest.split(['"', 'm']).next().unwrap().parse().unwrap())
        .collect()
}

/// Whether `svg` has no colour with a hue.
pub(crate) fn is_grey(svg: &str) -> bool {
    svg.split("=\"#")
        .skip(1)
        .all(|hex| hex[..2] == hex[2..4] && hex[..2] == hex[4..6])
}

const COMMANDS: [&str; 3] = [
    "wordsearch generate words.txt",
    "maze generate --size 6",
    "rastros generate --level 1",
];

#[test]
fn a_bare_svg_has_its_true_size_and_only_the_puzzle() {
    let scratch = Scratch::new();
    for command in COMMANDS {
        run(
            &scratch,
            &format!("{command} --bare --paper a6 --export x.svg"),
        )
        .succeeded();
        let svg = scratch.read("x.svg");
        assert!(
            svg.contains("mm\" height=") && (70.0..105.0).contains(&numbers(&svg, "width")[0]),
            "{svg}"
        );
        for absent in [
            "<rect",
            "<title",
            "seed",
            "Word search",
            "Maze",
            "Rastros",
            "Answers",
        ] {
            assert!(!svg.contains(absent), "{absent} in {svg}");
        }
        assert_eq!(svg.contains(">HORSE<"), command.starts_with("word"));
    }
}

#[test]
fn a_png_is_300_dpi_and_several_pictures_are_numbered() {
    let scratch = Scratch::new();
    run(
        &scratch,
        "maze generate --size 4 --paper 2x3in --export x.png",
    )
    .succeeded();
    let file = std::fs::read(scratch.path("x.png")).unwrap();
    let reader = png::Decoder::new(std::io::Cursor::new(file))
        .read_info()
        .unwrap();
    assert_eq!(
        (reader.info().size(), reader.info().pixel_dims.unwrap().xppu),
        ((600, 900), 11_811)
    );
    run(&scratch, "maze generate --paper 2000x2000mm --export x.png").refused("smaller --paper");

    run(&scratch, "maze generate --size 6 --count 10 --export a.svg").succeeded();
    run(
        &scratch,
        "maze generate --size 6 --count 2 --answers end --export b.svg",
    )
    .succeeded();
    run(
        &scratch,
        "maze generate --size 6 --answers only --export c.svg",
    )
    .succeeded();
    assert!(!scratch.path("a.svg").exists() && !scratch.path("a-answers-01.svg").exists());
    for (name, is_answer) in [
        ("a-01", false),
        ("a-10", false),
        ("b-2", false),
        ("b-answers-2", true),
        ("c", true),
    ] {
        let svg = scratch.read(&format!("{name}.svg"));
        assert_eq!(
            (svg.contains("Answers"), svg.matches("<g ").count()),
            (is_answer, 1),
            "{name}"
        );
    }
    scratch.write("d-2.svg", "cat\ndog\n");
    run(
        &scratch,
        "wordsearch generate d-2.svg --count 2 --export d.svg",
    )
    .refused("would replace d-2.svg");
    assert!(!scratch.path("d-1.svg").exists());
}

#[test]
fn sheets_take_grey_large_print_and_an_instruction() {
    let scratch = Scratch::new();
    for command in COMMANDS {
        let flags = "--grey --large-print --no-seeds --name-line --instruction Look! --paper 6x9in --export x.svg";
        run(&scratch, &format!("{command} {flags}")).succeeded();
        let svg = scratch.read("x.svg");
        assert!(is_grey(&svg) && svg.contains(">Look!<") && !svg.contains("seed"));
        assert!(
            numbers(&svg, "font-size")
                .iter()
                .all(|&pixels| pixels * 0.75 >= 16.0),
            "{svg}"
        );
    }
    run(
        &scratch,
        "wordsearch generate words.txt --size 30 --large-print --export x.pdf",
    )
    .refused("16 pt");
    run(
        &scratch,
        "wordsearch generate words.txt --lang pt-PT --export x.svg",
    )
    .succeeded();
    assert!(scratch.read("x.svg").contains(">Sopa de letras<"));
}

#[test]
fn only_paper_with_a_name_turns_unasked() {
    let scratch = Scratch::new();
    for (flags, is_turned) in [
        ("--paper a5", true),
        ("--paper a5 --orientation portrait", false),
        ("--paper 6x9in", false),
        ("--paper 6x9in --orientation auto", true),
        ("--paper 6x9in --orientation landscape", true),
    ] {
        run(
            &scratch,
            &format!("maze generate --size 30x8 --answers none --export x.svg {flags}"),
        )
        .succeeded();
        let svg = scratch.read("x.svg");
        assert_eq!(
            numbers(&svg, "width")[0] > numbers(&svg, "height")[0],
            is_turned,
            "{flags}"
        );
    }
}

#[test]
fn a_heading_loses_its_emoji_with_a_warning_and_has_a_limit() {
    let scratch = Scratch::new();
    // This one is reserved for a future emoji, so no system has a font for it.
    let made = run(
        &scratch,
        "maze generate --size 4 --title Fun\u{1fc00} --export x.pdf",
    )
    .succeeded();
    assert!(made.stderr.contains("is left out"), "{made:?}");
    for flag in ["--title", "--instruction"] {
        let refused = run(
            &scratch,
            &format!("maze generate {flag} {} --export x.pdf", "a".repeat(1001)),
        );
        assert!(refused.code == 2 && refused.stderr.contains(flag) && refused.stderr.len() < 200);
    }
}
