//! A sentence or two, and the picture that goes with them.

use crate::explain::{Diagram, Explanation, Narrator, Phrase, Picture, Prose, Span, Term};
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

    /// Draws the picture on the diagram, and points out the houses that the words name.
    pub fn illustrate(&self, diagram: Diagram) -> Diagram {
        let mut explanation = Explanation::default().section("", &self.text);
        explanation.picture = self.picture.clone();
        explanation.focus = diagram.focus;
        diagram.illustrating(&explanation)
    }
}

/// The text, cut after each full stop.
pub fn sentences(text: &Prose) -> Vec<Prose> {
    let mut sentences = Vec::new();
    let mut open = Prose::default();
    for span in text.spans() {
        let Term::Words(words) = &span.term else {
            open.push(span.clone());
            continue;
        };
        for piece in words.split_inclusive('.') {
            let piece = if open.is_empty() { piece.trim_start() } else { piece };
            let mut part = Span::from(Term::Words(piece.to_owned().into()));
            part.role = span.role;
            open.push(part);
            if piece.ends_with('.') {
                sentences.push(Prose::sentences(std::mem::take(&mut open)));
            }
        }
    }
    sentences.extend((!open.is_empty()).then(|| Prose::sentences(open)));
    sentences
}
