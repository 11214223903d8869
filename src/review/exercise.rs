//! What the `review` fuzz target does: opens a record as the core does, and asks for everything.

use super::{Audience, Plot, Report, Review, Unwanted};
use crate::game::Survey;
use crate::record::{Record, Revision};
use crate::sgf::Prop;
use crate::{Collection, Color, Game};

/// Panics if anything does not hold.
pub fn exercise_review(bytes: &[u8]) {
    let Ok(game) = Collection::parse(bytes).and_then(|collection| collection.game(0)) else { return };
    assert!(game.record().may_have_review() || !has_findings(&game));
    let mut review = Review::new(&game);
    assert_eq!(review.stripped(&game, Unwanted { analysis: false, chat: false }, &[]), game.to_sgf(&[]));
    for node in Survey::of(game.tree()).take(12) {
        while !review.prepare(&game, &node.path) {}
        let steps = review.steps(&game, &node.path, usize::MAX);
        let numbers = review.move_numbers(&game, &node.path, usize::MAX);
        assert!(numbers.contains(&node.move_number));
        for step in &steps {
            assert!(step.value.win_rate.is_none_or(|rate| (0.0..=1.0).contains(&rate)));
            assert!(step.value.lead.is_none_or(f64::is_finite));
            for candidate in step.candidates.iter().take(2) {
                assert_eq!(candidate.line[0], candidate.played);
                review.preview(&game, &step.path, &candidate.line).unwrap();
                review.rate(&game, &step.path, candidate.played);
            }
        }
        Plot::of(&steps, &numbers);
        Report::of(&steps, Color::Black);
        review.fold(&game, &game.tree().text(node.node, Prop::C), true, Audience::Only(&[]));
    }
    let steps = review.steps(&game, "0", usize::MAX);
    assert_eq!(
        review.graph_svg(&game, "0", "", &str::to_owned).is_ok(),
        steps.iter().any(|step| step.value.is_known())
    );

    let stripped =
        Collection::parse(review.stripped(&game, Unwanted { analysis: true, chat: true }, &[])).unwrap();
    let moves = |game: &Game| Survey::of(game.tree()).map(|node| node.played).collect::<Vec<_>>();
    assert_eq!(moves(&stripped.game(0).unwrap()), moves(&game));
}

/// Whether a review would show, fold or strip anything.
pub(super) fn has_findings(game: &Game) -> bool {
    let mut review = Review::new(game);
    review.stripped(game, Unwanted { analysis: true, chat: true }, &[]) != game.to_sgf(&[])
        || !review.evaluations(game).is_empty()
}

/// A review of a replica, which both follow a game's edits as they do in a page.
#[cfg(feature = "edit")]
pub(crate) struct Follower {
    replica: Game,
    revision: Option<Revision>,
    review: Review,
}

#[cfg(feature = "edit")]
impl Follower {
    pub fn new(game: &Game) -> Self {
        let replica = Game::new(Record::replica());
        let mut follower = Self { review: Review::new(&replica), replica, revision: None };
        follower.check(game);
        follower
    }

    /// Panics unless it says what a new review of the game does.
    pub fn check(&mut self, game: &Game) {
        if let Some(patch) = game.record().patch_since(self.revision) {
            self.revision = self.replica.apply_patch(&patch);
        }
        assert_eq!(
            (self.revision, self.replica.to_sgf(&[])),
            (Some(game.record().revision()), game.to_sgf(&[]))
        );
        let path = game.path();
        let findings = |review: &mut Review, game: &Game| {
            let speakers: Vec<_> = review.speakers(game).map(|one| (one.name, one.lines)).collect();
            (speakers, review.steps(game, &path, usize::MAX))
        };
        assert_eq!(findings(&mut self.review, &self.replica), findings(&mut Review::new(game), game));
    }
}
