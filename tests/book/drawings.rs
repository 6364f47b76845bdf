//! `tool drawings`, and drawings in titles.

use crate::common::Scratch;

#[test]
fn drawings_are_listed_by_any_of_their_names() {
    let scratch = Scratch::new();
    let list = |word| scratch.run(&["drawings", word]).succeeded().stdout;
    assert_eq!(list("Red Apple"), "🍎  red-apple\n");
    assert_eq!(list("🐢"), "🐢  turtle\n");
    assert_eq!(list("ladybug"), "🐞  lady-beetle\n");
    scratch
        .run(&["drawings", "rokcet"])
        .refused("the nearest are rocket");
}

#[test]
fn the_catalogue_shows_each_listed_drawing_with_its_name_and_the_credit() {
    let scratch = Scratch::new();
    scratch
        .run(&["drawings", "whale", "--export", "c.svg"])
        .succeeded();
    let page = scratch.read("c.svg");
    assert_eq!(page.matches("<path").count(), 2);
    assert!(page.contains("spouting-whale<") && page.contains("Noto Emoji"));
}

#[test]
fn an_emoji_in_a_title_prints_as_its_drawing() {
    let scratch = Scratch::new();
    let export = |title, file| {
        let flags = [
            "maze", "generate", "--size", "3", "--seed", "1", "--title", title, "--export", file,
        ];
        assert_eq!(scratch.run(&flags).succeeded().stderr, "");
        String::from_utf8_lossy(&std::fs::read(scratch.path(file)).unwrap()).into_owned()
    };
    assert!(export("Go 🐢 👍🏽", "m.pdf").contains("+NotoEmoji"));
    assert!(!export("Go ©", "m.pdf").contains("+NotoEmoji"));
    let paths = |title| export(title, "m.svg").matches("<path").count();
    assert!(paths("Go 🐢") > paths("Go"));
}
