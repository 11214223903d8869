//! Seeded properties of reading and writing.
#![cfg(not(target_arch = "wasm32"))]
mod support;

use sgf_viewer::{Collection, Color, FigureOptions, Game, Node};
use support::{codes, game, random_record, stones};

/// Every node with its path, depth first.
fn nodes(game: &mut Game) -> Vec<(String, Node, Vec<String>)> {
    let mut all = vec![(game.path(), game.node(), game.property("XX"))];
    for child in 0..game.node().children.len() {
        game.enter_variation(child);
        all.extend(nodes(game));
        game.prev();
    }
    all
}

/// What is written is clean, holds the same tree, and is written the same again.
fn assert_stable(collection: &Collection, input: &str) {
    let text = collection.to_sgf(&[]).unwrap();
    let again = Collection::parse(text.clone()).unwrap();
    assert_eq!((codes(&again), again.to_sgf(&[]).unwrap()), (vec![], text), "{input}");
    assert_eq!(nodes(&mut again.game(0).unwrap()), nodes(&mut collection.game(0).unwrap()), "{input}");
    assert_eq!(collection.info(0).unwrap(), collection.game(0).unwrap().info(), "{input}");
}

#[test]
fn valid_records_are_not_changed() {
    for seed in 0..300 {
        let text = random_record(&mut fastrand::Rng::with_seed(seed));
        let collection = Collection::parse(text.clone()).unwrap();
        // Random setup sometimes changes nothing; nothing else may be remarked on.
        assert!(codes(&collection).iter().all(|code| *code == "redundant-setup"), "{text}");
        assert_eq!(
            nodes(&mut collection.game(0).unwrap()).len(),
            1 + text.matches(";B[").count()
                + text.matches(";W[").count()
                + text.matches(";A").count()
                + text.matches(";PL").count()
                - in_text(&text)
        );
        assert_stable(&collection, &text);
    }
}

/// How often `;B[` is only part of a comment or of an unknown property.
fn in_text(record: &str) -> usize {
    let (mut count, mut is_inside, mut is_escaped) = (0, false, false);
    for (at, character) in record.char_indices() {
        count += usize::from(is_inside && record[at..].starts_with(";B["));
        is_inside = if is_inside { is_escaped || character != ']' } else { character == '[' };
        is_escaped = !is_escaped && character == '\\';
    }
    count
}

#[test]
fn every_prefix_opens_with_what_it_holds() {
    for seed in 0..12 {
        let text = random_record(&mut fastrand::Rng::with_seed(seed));
        let mut most_nodes = 0;
        for end in 2..text.len() {
            let collection = Collection::parse(&text.as_bytes()[..end]).unwrap();
            let prefix = String::from_utf8_lossy(&text.as_bytes()[..end]);
            let count = nodes(&mut collection.game(0).unwrap()).len();
            assert!(count >= most_nodes && codes(&collection).contains(&"truncated"), "{prefix}");
            most_nodes = count;
            assert_stable(&collection, &prefix);
        }
    }
}

#[test]
fn damaged_records_are_written_clean() {
    for seed in 0..1500 {
        let mut random = fastrand::Rng::with_seed(seed);
        let mut text: Vec<char> = random_record(&mut random).chars().collect();
        for _ in 0..random.usize(1..6) {
            let at = random.usize(3..text.len());
            match char::from(*random.choice(b"()[];\\ABWMLa: --").unwrap()) {
                '-' => drop(text.remove(at)),
                character => text.insert(at, character),
            }
        }
        let text: String = text.into_iter().collect();
        assert_stable(&Collection::parse(text.clone()).unwrap(), &text);
    }
}

/// The reader takes a short cut through sound moves. `PM` forces the long way, and is then left out.
#[test]
fn the_short_cut_for_sound_moves_changes_nothing() {
    const NAMES: [&str; 17] =
        ["C", "N", "LB", "TR", "CR", "M", "BL", "V", "OB", "MN", "HO", "W", "L", "Comment", "c", "", " "];
    let values: Vec<_> =
        "|aa|bb|ai|jj|AA|aa:bb|aa:x|bb:\ty|jj:x|7|1.5|1.2.3|.5|5.|1234567890|-1|a\tb|a\\]b|a]b"
            .split('|')
            .collect();
    let mut sound = 0;
    for seed in 0..8000 {
        let mut random = fastrand::Rng::with_seed(seed);
        let mut annotations = String::new();
        for _ in 0..random.usize(1..4) {
            annotations += &format!("{}[{}]", random.choice(NAMES).unwrap(), random.choice(&values).unwrap());
        }
        let [short, long] = ["", "PM[1]"].map(|obstacle| {
            let collection =
                Collection::parse(format!("(;SZ[9];W[cc];{obstacle}B[dd]{annotations};W[ee])")).unwrap();
            (codes(&collection), collection.to_sgf(&["PM"]).unwrap())
        });
        assert_eq!(short, long, "{annotations}");
        sound += usize::from(short.0.is_empty());
    }
    assert!(sound > 500, "only {sound} of the nodes were sound");
}

#[test]
fn diagrams_keep_stones_moves_and_marks() {
    let drawn = |game: &Game| [Color::Black, Color::White].map(|color| stones(game, color));
    for seed in 0..400 {
        let mut random = fastrand::Rng::with_seed(seed);
        let mut original = game(random_record(&mut random));
        let mut options = FigureOptions::default();
        original.go_to_move(random.u32(..10));
        let copy = game(original.to_diagram(&options).unwrap());
        assert_eq!(
            (drawn(&copy), copy.node().marks, copy.to_play()),
            (drawn(&original), original.node().marks, original.to_play())
        );

        let mut played = game(format!("(;SZ[{}]AB[aa]TR[aa])", random.u8(4..22)));
        let mut moves = Vec::new();
        while moves.len() < 40 {
            if played.play(Some(sgf_viewer::Point::new(random.u8(..4), random.u8(..4)))) {
                moves.push((played.node().display_number, played.node().played, drawn(&played)));
            } else if random.u8(..40) == 0 {
                break;
            }
        }
        (options.moves, options.crop) = (Some("1-40".into()), Some("auto".into()));
        let text = played.to_diagram(&options).unwrap();
        let diagrams = Collection::parse(text.clone()).unwrap();
        let mut read = Vec::new();
        for index in 0..diagrams.len() {
            let mut part = diagrams.game(index).unwrap();
            while part.next() {
                read.push((part.node().display_number, part.node().played, drawn(&part)));
            }
        }
        assert_eq!(read, moves, "{text}");
    }
}

#[test]
fn diagrams_of_moves_and_setup_end_in_the_true_position() {
    let mut random = fastrand::Rng::with_seed(21);
    let mut options = FigureOptions::default();
    options.moves = Some("1-".into());
    for _ in 0..1500 {
        let mut sgf = String::from("(;SZ[4]");
        for _ in 0..random.u8(1..14) {
            let property = random.choice(["B", "W", "B", "W", "B", "W", "AB", "AW", "AE"]).unwrap();
            let next = format!("{sgf};{property}[{}{}]", random.char('a'..='d'), random.char('a'..='d'));
            let collection = Collection::parse(format!("{next})")).unwrap();
            if collection.diagnostics().unwrap().is_empty() {
                sgf = next;
            }
        }
        let mut original = game(format!("{sgf})"));
        let text = original.to_diagram(&options).unwrap();
        let diagrams = Collection::parse(text.clone()).unwrap();
        let mut copy = diagrams.game(diagrams.len() - 1).unwrap();
        original.last();
        copy.last();
        for color in [Color::Black, Color::White] {
            assert_eq!(stones(&copy, color), stones(&original, color), "{sgf})\n{text}");
        }
    }
}
