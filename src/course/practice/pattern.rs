//! The cells and marks that a step rests on, apart from what it concludes.

use itertools::Itertools;

use super::Exercise;
use crate::course::Lesson;
use crate::course::slots::Filler;
use crate::explain::{Explanation, Highlight, Label, Letter, Picture, Role};
use crate::grid::{
    Board, CellSet, Conclusion, DigitSet, House, HouseKind, Premise, Rules, Symbols,
};
use crate::logic::{Step, Technique};

/// A pattern that its step tells without letters gets them for lessons, if it has no more cells than this.
const MOST_LETTERED: usize = 4;

#[derive(Clone)]
pub struct Pattern {
    pub step: Step,
    pub told: Explanation,
    /// What a learner has to point out.
    pub cells: CellSet,
    /// The letters, and the marks of the premises.
    pub picture: Picture,
}

/// A pattern that the learner has found, and has yet to draw the conclusion from.
#[derive(Clone)]
pub struct Finding {
    pub technique: &'static Technique,
    pub conclusion: Conclusion,
    /// The pattern in words, and on the grid.
    pub shown: Explanation,
    /// How to get from the pattern to the conclusion.
    pub consequence: Explanation,
    pub told: Explanation,
}

impl Pattern {
    pub fn of(step: Step, board: &Board, symbols: Symbols) -> Self {
        let told = step.explain(board, symbols, &[]);
        let mut labels = told.labels().to_vec();
        let lettered: CellSet = labels.iter().flat_map(|label| label.cells).collect();
        // Letters pick out the cells that matter, where the premises are all the cells there are.
        let matters = |premise: &&Premise| match premise {
            Premise::Cell(cell) => lettered.is_empty() || lettered.contains(*cell),
            Premise::House(..) => true,
        };
        let marks =
            step.premises.iter().filter(matters).flat_map(|&premise| board.options(premise));
        let marks = marks.collect_vec();
        let cells: CellSet = lettered | marks.iter().map(|mark| mark.cell).collect();
        if labels.is_empty() && !step.technique.is_single() && cells.len() <= MOST_LETTERED {
            labels.extend(cells.iter().enumerate().map(|(index, cell)| Label {
                letter: Letter::nth(index, symbols, board.shape()),
                cells: cell.into(),
                role: Role::Pattern,
            }));
        }
        let mut picture = Picture { labels, focus: told.picture.focus, ..Picture::default() };
        let houses =
            told.picture.highlights.iter().filter(|shown| matches!(shown, Highlight::House(_)));
        picture.highlights.extend(houses.filter(|_| !step.technique.is_single()));
        if step.technique.is_single() {
            // A single's only mark is the answer.
            picture.highlights.extend(step.premises.iter().map(|&premise| match premise {
                Premise::Cell(cell) => Highlight::Shade(cell, Role::Placed),
                Premise::House(house, _) => Highlight::House(house),
            }));
        } else {
            picture
                .highlights
                .extend(marks.iter().map(|&mark| Highlight::Mark(mark, Role::Pattern)));
        }
        Self { step, told, cells, picture }
    }

    pub fn labels(&self) -> &[Label] {
        &self.picture.labels
    }

    pub fn label(&self, letter: &str) -> Option<Label> {
        self.labels().iter().copied().find(|label| label.letter.to_string() == letter)
    }

    /// The cells that belong to no group, such as those of a fish without its fin.
    pub fn ungrouped(&self) -> CellSet {
        let groups = self.labels().iter().filter(|label| label.role != Role::Pattern);
        self.cells - groups.flat_map(|label| label.cells).collect()
    }

    fn in_houses(&self) -> impl Iterator<Item = (House, DigitSet)> {
        self.step.premises.iter().filter_map(|&premise| match premise {
            Premise::House(house, digit) => Some((house, digit.into())),
            Premise::Cell(_) => None,
        })
    }

    /// The houses in which a digit has only the pattern's places.
    pub fn houses(&self) -> Vec<House> {
        self.in_houses().map(|(house, _)| house).dedup().collect()
    }

    /// The digit that is placed, or else those whose places matter, or else those that go.
    pub fn digits(&self) -> DigitSet {
        let confined = self.in_houses().map(|(_, digit)| digit).reduce(|all, digit| all | digit);
        let placed = self.step.conclusion.placed().map(|placed| placed.digit.into());
        placed.or(confined).unwrap_or_else(|| self.removed_digits())
    }

    pub fn removed_digits(&self) -> DigitSet {
        self.step.conclusion.eliminated().iter().map(|mark| mark.digit).collect()
    }

    /// The house that holds the whole pattern, and loses marks to it.
    pub fn target(&self, rules: &Rules) -> Option<House> {
        let victim = self.step.conclusion.eliminated().first()?;
        rules.houses_holding(self.cells.with(victim.cell)).next()
    }

    /// Whether it runs along rows or along columns.
    pub fn line(&self) -> Option<HouseKind> {
        let mut kinds = self.in_houses().map(|(house, _)| house.kind);
        kinds.find(|kind| kind.is_line()).or_else(|| {
            let [first, second] = self.cells.iter().next_array()?;
            Some(if first.row() == second.row() { HouseKind::Row } else { HouseKind::Column })
        })
    }

    /// What the explanation says is on the board, with the pattern drawn.
    pub fn shown(&self) -> Explanation {
        Explanation::saying(self.told.opening()).pictured(self.picture.clone())
    }
}

impl Exercise {
    pub fn finding(&self, pattern: &Pattern) -> Finding {
        let Step { technique, conclusion, .. } = pattern.step.clone();
        let template = Lesson::Technique(technique).consequence(self.position.board().rules());

        let consequence =
            self.caption(|n| Filler::new(n, Some(pattern), DigitSet::EMPTY).fill(&template));
        // The words add houses to the picture, but no marks beyond the pattern's.
        let mut drawn = consequence.picture.clone();
        drawn.highlights.retain(|highlight| !matches!(highlight, Highlight::Mark(..)));
        drawn.add(&pattern.picture);
        Finding {
            technique,
            conclusion,
            shown: pattern.shown(),
            consequence: consequence.pictured(drawn),
            told: pattern.told.clone(),
        }
    }
}
