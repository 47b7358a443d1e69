//! The puzzle that is being typed in.

use serde::{Deserialize, Serialize};

use super::save_format::GameFile;
use super::{Fault, Store};
use crate::grid::Puzzle;
use crate::tutor::Game;

const FILE: &str = "typing.json";

#[derive(Default, Serialize, Deserialize)]
struct DraftFile {
    puzzle: Option<GameFile>,
}

impl Store {
    pub fn draft(&self) -> Result<Option<Puzzle>, Fault> {
        let DraftFile { puzzle } = self.load(FILE)?;
        let damaged = || Fault::Damaged(self.folder.clone().unwrap_or_default().join(FILE));
        puzzle.map(|file| file.game().map(|game| game.puzzle).ok_or_else(damaged)).transpose()
    }

    pub fn save_draft(&self, draft: Option<&Puzzle>) -> Result<(), Fault> {
        self.draft()?;
        self.update(FILE, |file: &mut DraftFile| {
            file.puzzle = draft.map(|puzzle| GameFile::new("", &Game::new(puzzle)))
        })
    }
}
