//! A sentence or two, and the picture that goes with them.

use crate::explain::{Explanation, Narrator, Phrase, Picture, Prose};
use crate::grid::{Board, Symbols};

#[derive(Clone, Default)]
pub struct Caption {
    pub text: Prose,
    pub picture: Picture,
}

impl Caption {
    pub fn plain(text: impl Phrase) -> Self {
        Self { text: Prose::sentences(text), picture: Picture::default() }
    }

    /// The words that `tell` returns, with all that it draws.
    pub fn told(
        board: &Board,
        symbols: Symbols,
        tell: impl FnOnce(&mut Narrator) -> Prose,
    ) -> Self {
        let mut narrator = Narrator::new(board, symbols);
        let text = Prose::sentences(tell(&mut narrator));
        Self { text, picture: narrator.illustrate(Explanation::default()).picture }
    }
}
