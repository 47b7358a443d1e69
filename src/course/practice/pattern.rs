//! The cells and marks that a step rests on, apart from what it concludes.

use itertools::Itertools;

use super::{Exercise, gives_a_digit};
use crate::course::Lesson;
use crate::course::lessons::THEN;
use crate::course::slots::Filler;
use crate::explain::{Explanation, Highlight, Label, Letter, Picture, Prose, Role};
use crate::grid::{
    Board, CageId, Candidate, CellSet, Conclusion, Digit, DigitSet, House, HouseKind, Premise,
    Rule, Rules, Symbols,
};
use crate::logic::{Step, Sum, Technique};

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
    pub cells: CellSet,
    /// The digits that a house has places for only in those cells.
    pub confined: DigitSet,
    /// The pattern in words, and on the grid.
    pub shown: Explanation,
    /// How to get from the pattern to the conclusion.
    pub consequence: Explanation,
    pub told: Explanation,
}

/// Whether it argues by how often some houses hold a digit, so that their places are no part of it.
pub(super) fn counts_houses(technique: &Technique) -> bool {
    matches!(technique.rule(), Some(Rule::Windoku | Rule::Jigsaw))
}

impl Pattern {
    pub fn of(step: Step, board: &Board, symbols: Symbols) -> Self {
        let (told, technique) = (step.explain(board, symbols, &[]), step.technique);
        let mut labels = told.labels().to_vec();
        let lettered: CellSet = labels.iter().flat_map(|label| label.cells).collect();
        // Letters pick out the cells that matter, where the premises are all the cells there are.
        let matters = |premise: &&Premise| match premise {
            Premise::Cell(cell) => lettered.is_empty() || lettered.contains(*cell),
            Premise::House(..) => !counts_houses(technique),
        };
        let marks =
            step.premises.iter().filter(matters).flat_map(|&premise| board.options(premise));
        let cells: CellSet = lettered | marks.map(|mark| mark.cell).collect();
        let is_sum = step.sums().next().is_some();
        if labels.is_empty() && !technique.is_single() && !is_sum && cells.len() <= MOST_LETTERED {
            labels.extend(cells.iter().enumerate().map(|(index, cell)| Label {
                letter: Letter::nth(index, symbols, board.shape()),
                cells: cell.into(),
                role: Role::Pattern,
            }));
        }
        let mut picture = Picture { labels, focus: told.picture.focus, ..Picture::default() };
        let is_setting = |shown: &&Highlight| match shown {
            Highlight::House(_) => !technique.is_single(),
            // A cage has a tint of its own.
            Highlight::Shade(_, Role::Pattern) if is_sum => false,
            Highlight::Cage(..) | Highlight::Shade(..) | Highlight::Cell(_, Role::Pattern) => {
                technique.rule().is_some()
            }
            _ => false,
        };
        picture.highlights.extend(told.picture.highlights.iter().filter(is_setting));
        for &premise in step.premises.iter().filter(matters) {
            let lit = |role| board.options(premise).map(move |mark| Highlight::Mark(mark, role));
            match premise {
                // Its only mark is the answer.
                Premise::Cell(cell) if gives_a_digit(technique) => {
                    picture.highlights.push(Highlight::Shade(cell, Role::Placed))
                }
                Premise::House(house, _) if gives_a_digit(technique) => {
                    picture.highlights.push(Highlight::House(house))
                }
                Premise::Cell(_) if technique.is_opening() => {}
                Premise::Cell(_) if is_sum => picture.highlights.extend(lit(Role::Possible)),
                _ => picture.highlights.extend(lit(Role::Pattern)),
            }
        }
        Self { step, told, cells, picture }
    }

    /// The cages that are a part of it as a whole.
    pub fn cages(&self) -> impl Iterator<Item = CageId> {
        self.step.sums().filter_map(|sum| if let &Sum::Cage(id) = sum { Some(id) } else { None })
    }

    /// The cells that a learner means by these. Any cell of one of its cages stands for the cage.
    pub fn meant_by(&self, picks: CellSet, rules: &Rules) -> CellSet {
        let cages = self.cages().map(|id| rules.cage(id).cells);
        let picked = cages.filter(|cage| cage.intersects(picks));
        picked.fold(picks, |meant, cage| (meant - cage) | (cage & self.cells))
    }

    /// Those of the picks that belong to it.
    pub fn share_of(&self, picks: CellSet, rules: &Rules) -> CellSet {
        picks & self.cages().fold(self.cells, |all, id| all | rules.cage(id).cells)
    }

    /// The step's reasoning, in a sentence.
    pub fn why(&self) -> Prose {
        let why = self.told.overview().find(|entry| entry.passage.label == "Why");
        why.map(|entry| entry.passage.text.clone()).unwrap_or_default()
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

    fn in_houses(&self) -> impl Iterator<Item = (House, Digit)> {
        self.step.premises.iter().filter_map(|&premise| match premise {
            Premise::House(house, digit) => Some((house, digit)),
            Premise::Cell(_) => None,
        })
    }

    /// The houses in which a digit has only the pattern's places, or else those that are added up,
    /// or else those that are shaded.
    pub fn houses(&self) -> Vec<House> {
        let confining = self.in_houses().filter(|_| !counts_houses(self.step.technique));
        let added = self.step.sums().flat_map(|sum| match sum {
            Sum::Leftover { houses, .. } => &houses[..],
            Sum::Cage(_) => &[],
        });
        let shaded = self.picture.highlights.iter().filter_map(|&shown| match shown {
            Highlight::House(house) => Some(house),
            _ => None,
        });
        let choices: [Vec<_>; 3] = [
            confining.map(|(house, _)| house).dedup().collect(),
            added.copied().collect(),
            shaded.unique().collect(),
        ];
        choices.into_iter().find(|houses| !houses.is_empty()).unwrap_or_default()
    }

    /// The digit that is placed, or else those whose places matter, or else those that go.
    pub fn digits(&self) -> DigitSet {
        let confined = self
            .in_houses()
            .map(|(_, digit)| DigitSet::from(digit))
            .reduce(|all, digit| all | digit);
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
}

impl Exercise {
    /// A lesson's sentence about the pattern. It draws no marks, which would give the answer away.
    pub(super) fn sentence(&self, template: &str, pattern: &Pattern) -> Explanation {
        let mut told =
            self.caption(|n| Filler::new(n, Some(pattern), DigitSet::EMPTY).fill(template));
        told.picture.highlights.retain(|highlight| !matches!(highlight, Highlight::Mark(..)));
        told
    }

    pub fn finding(&self, pattern: &Pattern) -> Finding {
        let Step { technique, conclusion, .. } = pattern.step.clone();
        let then = Lesson::Technique(technique).section(THEN);
        let then = then.as_deref().unwrap_or("Cross out a mark that this rules out.");
        let mut consequence = self.sentence(&self.board().rules().words().reword(then), pattern);
        consequence.picture.add(&pattern.picture);
        Finding {
            technique,
            conclusion,
            cells: pattern.cells,
            confined: pattern.in_houses().map(|(_, digit)| digit).collect(),
            shown: Explanation::saying(pattern.told.opening()).pictured(pattern.picture.clone()),
            consequence,
            told: pattern.told.clone(),
        }
    }
}

impl Finding {
    /// The digits that its cells still have, once it has been applied.
    pub fn kept(&self, board: &Board) -> DigitSet {
        let marks = board.among(self.cells, board.shape().digits());
        let kept = marks.filter(|mark| !self.conclusion.eliminated().contains(mark));
        kept.map(|mark| mark.digit).collect()
    }

    /// The mark that a key means. A digit that a whole sum loses is meant wherever the cursor is.
    pub fn meant_by(&self, pressed: Candidate, board: &Board) -> Candidate {
        let is_lost = self.is_by_digits() && !self.kept(board).contains(pressed.digit);
        let mut lost = self.conclusion.eliminated().iter().copied();
        lost.find(|mark| is_lost && mark.digit == pressed.digit).unwrap_or(pressed)
    }

    /// The marks that go with one of those that it removes.
    pub fn going_with(&self, crossed: Candidate) -> impl Iterator<Item = Candidate> {
        let goes = move |mark: &Candidate| {
            *mark == crossed || (self.is_by_digits() && mark.digit == crossed.digit)
        };
        self.conclusion.marks().filter(goes)
    }

    /// A killer's step removes so many marks that one key crosses out all those of a digit.
    pub fn is_by_digits(&self) -> bool {
        self.technique.rule() == Some(Rule::Killer)
    }
}
