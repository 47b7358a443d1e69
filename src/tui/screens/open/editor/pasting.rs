//! A paste into a new puzzle. It brings the rules for digits that were typed, the digits for rules
//! that were drawn, or both. Any other paste opens as it does everywhere, and the draft is kept.

use itertools::Itertools;

use super::manuscript::Manuscript;
use crate::budget::Cancel;
use crate::grid::{Puzzle, Variant};
use crate::input::{Input, load};
use crate::tui::screens::dialogs::Waiting;
use crate::tui::screens::{Nav, Reply, open};
use crate::tui::session::Session;

pub fn read(text: String, manuscript: Manuscript, session: &Session) -> Nav {
    let input = Input::Text(text.clone());
    let work = move |_: &Cancel| Some(load(&input, Default::default()).exactly_one().ok());
    Nav::push(Waiting::new("Reading…", session, work, move |loaded, session| {
        let loaded = loaded.and_then(Result::ok);
        match loaded.filter(|loaded| manuscript.with(&loaded.puzzle).is_some()) {
            Some(loaded) => {
                session.outbox.notice = loaded.remark;
                Nav::Reply(Reply::Pasted(Box::new(loaded.puzzle)))
            }
            None => Nav::PopThen(Box::new(open::paste(text.clone(), session))),
        }
    }))
}

impl Manuscript {
    /// Both together, if they make a variant and neither loses anything.
    pub fn with(&self, pasted: &Puzzle) -> Option<Self> {
        // A game in progress may have marks, for which the editor has no place.
        if pasted.progress.is_some() {
            return None;
        }
        let (own, new) = (self.variant(), pasted.rules().variant().clone());
        let regions = own.regions.clone().filter(|all| !all.is_empty() || new.regions.is_none());
        let variant = Variant {
            diagonals: own.diagonals || new.diagonals,
            windows: own.windows || new.windows,
            regions: regions.into_iter().chain(new.regions).dedup().at_most_one().ok()?,
            cages: match [own.cages, new.cages] {
                [own, new] if own.is_empty() || new.is_empty() => [own, new].concat(),
                _ => return None,
            },
        };
        let is_untouched = self.is_blank() && self.is_classic();
        let digits = match pasted.givens.filled().is_empty() {
            _ if self.filled().is_empty() => pasted.clone(),
            true => self.digits(),
            false => return None,
        };
        let fits = is_untouched || pasted.shape().side() == self.shape().side();
        (fits && variant != Variant::default()).then(|| Self::drawn(&digits, &variant))
    }
}
