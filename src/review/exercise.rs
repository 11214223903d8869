//! What the `review` fuzz target does: opens a record as the core does, and asks for everything.

use super::{Audience, Plot, Report, Review, Unwanted};
use crate::game::Survey;
use crate::sgf::Prop;
use crate::{Collection, Color};

/// Panics if anything does not hold.
pub fn exercise_review(bytes: &[u8]) {
    let Ok(game) = Collection::parse(bytes).and_then(|collection| collection.game(0)) else { return };
    let written = game.to_sgf(&[]);
    let mut review = Review::of(written.clone());
    assert_eq!(review.stripped(Unwanted { analysis: false, chat: false }, &[]), written);
    for node in Survey::of(game.tree()).take(12) {
        while !review.prepare(&node.path) {}
        let steps = review.steps(&node.path, usize::MAX);
        let numbers = review.move_numbers(&node.path, usize::MAX);
        assert!(numbers.contains(&node.move_number));
        for step in &steps {
            assert!(step.value.win_rate.is_none_or(|rate| (0.0..=1.0).contains(&rate)));
            assert!(step.value.lead.is_none_or(f64::is_finite));
            for candidate in step.candidates.iter().take(2) {
                assert_eq!(candidate.line[0], candidate.played);
                review.preview(&step.path, &candidate.line).unwrap();
                review.rate(&step.path, candidate.played);
            }
        }
        Plot::of(&steps, &numbers);
        Report::of(&steps, Color::Black);
        review.fold(&game.tree().text(node.node, Prop::C), true, Audience::Only(&[]));
    }
    let before = review.steps("0", usize::MAX);
    assert_eq!(review.graph_svg("0", "").is_ok(), before.iter().any(|step| step.value.is_known()));
    review.renew(written);
    assert_eq!(review.steps("0", usize::MAX), before);

    let stripped = Collection::parse(review.stripped(Unwanted { analysis: true, chat: true }, &[])).unwrap();
    let moves = |game: &crate::Game| Survey::of(game.tree()).map(|node| node.played).collect::<Vec<_>>();
    assert_eq!(moves(&stripped.game(0).unwrap()), moves(&game));
}
