//! A game with its history, for Rust programs. The shell keeps one history for all of a file's games instead.

use super::{Editing, UndoStep};
use crate::{Error, Game};

/// A game that is being edited. Every edit can be undone.
pub struct Editor {
    game: Game,
    done: Vec<UndoStep>,
    undone: Vec<UndoStep>,
}

impl Editor {
    /// Takes a game over, without the moves that were only tried in it.
    pub fn new(mut game: Game) -> Self {
        game.discard_tried_moves();
        Self { game, done: Vec::new(), undone: Vec::new() }
    }

    /// The game as it now is.
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// Gives the game back, and drops its history.
    pub fn into_game(self) -> Game {
        self.game
    }

    /// Moves the cursor, as [`Game::go_to`] does.
    pub fn go_to(&mut self, path: &str) -> bool {
        self.game.go_to(path)
    }

    /// Makes all that `edits` does one step to undo. If it returns an error, nothing has changed.
    pub fn edit<T>(&mut self, edits: impl FnOnce(&mut Editing) -> Result<T, Error>) -> Result<T, Error> {
        let (value, step) = self.game.edit(edits)?;
        if let Some(step) = step {
            self.done.push(step);
            self.undone.clear();
        }
        Ok(value)
    }

    /// Takes the last step back, and the cursor to where it was made. False if there is none.
    pub fn undo(&mut self) -> bool {
        revert_last(&mut self.game, &mut self.done, &mut self.undone)
    }

    /// Makes the last step that was undone again. False if there is none.
    pub fn redo(&mut self) -> bool {
        revert_last(&mut self.game, &mut self.undone, &mut self.done)
    }
}

fn revert_last(game: &mut Game, from: &mut Vec<UndoStep>, to: &mut Vec<UndoStep>) -> bool {
    let Some(mut step) = from.pop() else { return false };
    step.revert(game);
    to.push(step);
    true
}
