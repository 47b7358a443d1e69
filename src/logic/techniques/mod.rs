//! The table of techniques. Adding one takes a row here, a finder, and a lesson.

mod almost_locked;
mod chains;
mod coloring;
mod crossover;
mod exotic;
mod fish;
mod hidden_windows;
mod intersections;
mod killer;
mod leftovers;
mod nets;
mod repertoire;
mod single_digit;
mod singles;
mod subsets;
mod sue_de_coq;
#[cfg(test)]
mod tests;
mod uniqueness;
mod wings;

use itertools::Itertools;
pub use repertoire::{Level, Repertoire};

use super::reasoner::Sink;
use super::scan::{Scan, UniqueClassic};
use crate::budget::{Flow, GO_ON};
use crate::grid::{RegularBoxes, Rule, Rules};

/// What every finder needs.
mod prelude {
    pub use std::sync::Arc;

    pub use itertools::Itertools;

    pub use crate::budget::{Flow, GO_ON};
    pub use crate::explain::outcome::*;
    pub(crate) use crate::explain::prose;
    pub use crate::explain::{
        Colour, EdgeKind, Focus, Highlight, Label, Narrator, Phrase, Prose, Role, Spot, Wording,
        counted, either, houses, list, notation, number, off_grid, on_grid,
    };
    pub use crate::grid::{
        Board, CageId, Candidate, Cell, CellSet, Conclusion, Digit, DigitSet, House, HouseKind,
        MAX_SIDE, Premise, RegularBoxes, Rules, Shape,
    };
    pub use crate::logic::als::{Als, cells_of, marked, overlap};
    pub use crate::logic::reasoner::Sink;
    pub use crate::logic::scan::{Conjugates, Scan, UniqueClassic};
    pub use crate::logic::slots::{Slots, bits, choices};
    pub use crate::logic::step::Argument;
    pub use crate::logic::sums::{Equation, Options, Sum};

    /// The digit's places in all these houses.
    pub fn places_along(
        board: &Board,
        digit: Digit,
        houses: impl IntoIterator<Item = House>,
    ) -> CellSet {
        board.places(digit) & board.rules().cells_of(houses)
    }

    /// What follows where one of the places has to hold the digit.
    pub fn one_of_places(board: &Board, digit: Digit, places: CellSet) -> Conclusion {
        match places.single() {
            Some(cell) => Conclusion::Place(Candidate::new(cell, digit)),
            None => Conclusion::remove(digit, board.seeing(places, digit)),
        }
    }
}

/// How a technique argues.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Method {
    Single,
    /// A pattern that people note at once, whether or not it leads anywhere.
    Opening,
    Pattern,
    /// It supposes a mark and follows what that forces.
    Net,
    /// A net that is used only where nothing else applies: it could remove almost any false mark.
    LastResort,
}

/// A finder that needs more than houses and rivals takes a witness, so it cannot fire without.
#[derive(Clone, Copy)]
enum Finder {
    Any(fn(&Scan, &mut Sink) -> Flow),
    Boxed(fn(RegularBoxes, &Scan, &mut Sink) -> Flow),
    Unique(fn(UniqueClassic, &Scan, &mut Sink) -> Flow),
    /// Classic rules never have its pattern.
    Variant(fn(&Scan, &mut Sink) -> Flow),
    Windoku(fn(&Scan, &mut Sink) -> Flow),
    Jigsaw(fn(&Scan, &mut Sink) -> Flow),
    Killer(fn(&Scan, &mut Sink) -> Flow),
}

pub struct Technique {
    pub id: &'static str,
    pub name: &'static str,
    pub level: Level,
    /// The rating of its shortest form, in tenths, on a scale like Sudoku Explainer's.
    pub difficulty: u16,
    /// Its file under `assets/lessons`.
    pub lesson: &'static str,
    method: Method,
    find: Finder,
}

/// The idea in one line, with which a lesson's file begins.
pub fn gist(lesson: &str) -> String {
    lesson.split("\n## ").take(1).flat_map(str::split_whitespace).join(" ")
}

impl Technique {
    /// Every technique, in the order in which they are tried: the easiest to spot first.
    pub fn all() -> &'static [Self] {
        TABLE
    }

    /// The naked single, with which everyone starts.
    pub fn elimination() -> &'static Self {
        Self::classic().next().expect("the table has classic techniques")
    }

    /// Those of classic Sudoku.
    pub fn classic() -> impl Iterator<Item = &'static Self> + Clone {
        TABLE.iter().filter(|technique| technique.rule().is_none())
    }

    /// Without the other name that follows it in brackets.
    pub fn short_name(&self) -> &'static str {
        self.name.split(" (").next().unwrap_or(self.name)
    }

    pub fn gist(&self) -> String {
        gist(self.lesson)
    }

    pub fn is_single(&self) -> bool {
        self.method == Method::Single
    }

    pub fn is_opening(&self) -> bool {
        self.method == Method::Opening
    }

    /// The rule with which it is taught. A classic technique has none.
    pub fn rule(&self) -> Option<Rule> {
        match self.find {
            Finder::Any(_) | Finder::Boxed(_) | Finder::Unique(_) => None,
            Finder::Variant(_) => Some(Rule::Diagonal),
            Finder::Windoku(_) => Some(Rule::Windoku),
            Finder::Jigsaw(_) => Some(Rule::Jigsaw),
            Finder::Killer(_) => Some(Rule::Killer),
        }
    }

    /// Whether a puzzle with these rules can have its pattern.
    #[inline]
    pub fn suits(&self, rules: &Rules) -> bool {
        match self.find {
            Finder::Any(_) => true,
            Finder::Boxed(_) => rules.regular_boxes().is_some(),
            Finder::Unique(_) => rules.as_classic().is_some(),
            Finder::Variant(_) => rules.as_classic().is_none(),
            _ => self.rule().is_some_and(|rule| rules.has(rule)),
        }
    }

    /// Whether it supposes a mark and follows what that forces, rather than seeing a pattern.
    pub fn is_net(&self) -> bool {
        matches!(self.method, Method::Net | Method::LastResort)
    }

    pub fn is_last_resort(&self) -> bool {
        self.method == Method::LastResort
    }

    pub fn needs_unique(&self) -> bool {
        matches!(self.find, Finder::Unique(_))
    }

    /// Offers its instances, if the puzzle is of a kind for which it is sound.
    pub(super) fn find(&self, scan: &Scan, sink: &mut Sink) -> Flow {
        match self.find {
            _ if !self.suits(scan.board.rules()) => GO_ON,
            Finder::Any(find) | Finder::Variant(find) => find(scan, sink),
            Finder::Windoku(find) | Finder::Jigsaw(find) | Finder::Killer(find) => find(scan, sink),
            Finder::Boxed(find) => {
                scan.board.rules().regular_boxes().map_or(GO_ON, |boxes| find(boxes, scan, sink))
            }
            Finder::Unique(find) => scan.unique.map_or(GO_ON, |unique| find(unique, scan, sink)),
        }
    }
}

macro_rules! table {
    ($($id:literal $name:literal $level:ident $difficulty:literal $method:ident $needs:ident $find:expr;)*) => {
        &[$(Technique {
            id: $id,
            name: $name,
            level: Level::$level,
            difficulty: $difficulty,
            lesson: include_str!(concat!("../../../assets/lessons/", $id, ".md")),
            method: Method::$method,
            find: Finder::$needs($find),
        }),*]
    };
}

static TABLE: &[Technique] = table! {
    "last-cell"            "Last cell of a cage"        Easy    10 Pattern    Killer  killer::last_cell;
    "naked-single"         "Elimination (naked single)" Easy    23 Single     Any     singles::naked;
    "hidden-single"        "Singleton (hidden single)"  Easy    15 Single     Any     singles::hidden;
    "innie-outie"          "Innie or outie"             Easy    20 Pattern    Killer  killer::innie_or_outie;
    "one-combination"      "One combination"            Easy    18 Opening    Killer  killer::one_combination;
    "combinations"         "Combinations"               Easy    24 Pattern    Killer  killer::combinations;
    "wide-innie-outie"     "Wide innie or outie"        Medium  26 Pattern    Killer  killer::wide_innie_or_outie;
    "cage-pointing"        "Cage pointing"              Medium  26 Pattern    Killer  killer::cage_pointing;
    "pointing"             "Pointing"                   Medium  26 Pattern    Any     intersections::pointing;
    "claiming"             "Claiming"                   Medium  28 Pattern    Any     intersections::claiming;
    "hidden-window"        "Hidden window"              Medium  29 Pattern    Windoku hidden_windows::find;
    "crossover"            "Crossover"                  Medium  30 Pattern    Variant crossover::crossover;
    "naked-pair"           "Naked pair"                 Medium  30 Pattern    Any     subsets::naked::<2>;
    "hidden-pair"          "Hidden pair"                Medium  34 Pattern    Any     subsets::hidden::<2>;
    "leftovers"            "Law of leftovers"           Medium  35 Pattern    Jigsaw  leftovers::find;
    "cage-claiming"        "Cage claiming"              Medium  32 Pattern    Killer  killer::cage_claiming;
    "split-cage"           "Split cage"                 Medium  34 Pattern    Killer  killer::split_cage;
    "hidden-cage"          "Hidden cage"                Medium  35 Pattern    Killer  killer::hidden_cage;
    "naked-triple"         "Naked triple"               Medium  36 Pattern    Any     subsets::naked::<3>;
    "hidden-triple"        "Hidden triple"              Medium  40 Pattern    Any     subsets::hidden::<3>;
    "least-greatest"       "Least and greatest"         Medium  38 Pattern    Killer  killer::least_and_greatest;
    "difference"           "Innies less outies"         Hard    44 Pattern    Killer  killer::difference;
    "permutations"         "Permutations"               Hard    45 Pattern    Killer  killer::permutations;
    "killer-pair"          "Killer pair"                Hard    48 Pattern    Killer  killer::killer_pair;
    "blocking-combination" "Blocking combination"       Hard    50 Pattern    Killer  killer::blocking_combination;
    "scattered-subset"     "Scattered subset"           Hard    41 Pattern    Variant crossover::scattered_subset;
    "x-wing"               "X-Wing"                     Hard    32 Pattern    Any     fish::basic::<2>;
    "bug-plus-one"         "BUG+1"                      Hard    56 Pattern    Unique  uniqueness::bug_plus_one;
    "xy-wing"              "XY-Wing"                    Hard    42 Pattern    Any     wings::xy;
    "unique-rectangle"     "Unique rectangle"           Hard    45 Pattern    Unique  uniqueness::unique_rectangle;
    "xyz-wing"             "XYZ-Wing"                   Hard    44 Pattern    Any     wings::xyz;
    "swordfish"            "Swordfish"                  Hard    38 Pattern    Any     fish::basic::<3>;
    "remote-pair"          "Remote pair"                Hard    66 Pattern    Any     coloring::remote_pair;
    "skyscraper"           "Skyscraper"                 Hard    66 Pattern    Any     single_digit::skyscraper;
    "two-string-kite"      "Two-string kite"            Hard    66 Pattern    Any     single_digit::kite;
    "turbot-fish"          "Turbot fish"                Hard    66 Pattern    Any     single_digit::turbot_fish;
    "naked-quad"           "Naked quad"                 Hard    50 Pattern    Any     subsets::naked::<4>;
    "w-wing"               "W-Wing"                     Hard    71 Pattern    Any     wings::w;
    "empty-rectangle"      "Empty rectangle"            Hard    72 Pattern    Any     single_digit::empty_rectangle;
    "simple-coloring"      "Simple colouring"           Hard    67 Pattern    Any     coloring::simple;
    "finned-x-wing"        "Finned X-Wing"              Hard    72 Pattern    Boxed   fish::finned::<2>;
    "avoidable-rectangle"  "Avoidable rectangle"        Hard    71 Pattern    Unique  uniqueness::avoidable_rectangle;
    "hidden-rectangle"     "Hidden rectangle"           Hard    71 Pattern    Unique  uniqueness::hidden_rectangle;
    "hidden-quad"          "Hidden quad"                Hard    54 Pattern    Any     subsets::hidden::<4>;
    "jellyfish"            "Jellyfish"                  Hard    52 Pattern    Any     fish::basic::<4>;
    "cage-chain"           "Cage chain"                 Expert  70 Net        Killer  nets::cage_chain;
    "finned-swordfish"     "Finned swordfish"           Expert  73 Pattern    Boxed   fish::finned::<3>;
    "x-chain"              "X-Chain"                    Expert  67 Pattern    Any     chains::x_chain;
    "xy-chain"             "XY-Chain"                   Expert  71 Pattern    Any     chains::xy_chain;
    "finned-jellyfish"     "Finned jellyfish"           Expert  74 Pattern    Boxed   fish::finned::<4>;
    "sue-de-coq"           "Sue de Coq"                 Expert  74 Pattern    Any     sue_de_coq::find;
    "aic"                  "Alternating chain (AIC)"    Expert  71 Pattern    Any     chains::aic;
    "als-xz"               "ALS-XZ"                     Expert  78 Pattern    Any     almost_locked::xz;
    "grouped-aic"          "Grouped chain"              Expert  78 Pattern    Any     chains::grouped_aic;
    "als-xy-wing"          "ALS-XY-Wing"                Expert  82 Pattern    Any     chains::als_xy_wing;
    "death-blossom"        "Death blossom"              Expert  83 Pattern    Any     almost_locked::death_blossom;
    "als-chain"            "ALS chain"                  Expert  83 Pattern    Any     chains::als_chain;
    "als-aic"              "Chain through an ALS"       Expert  83 Pattern    Any     chains::als_aic;
    "set-logic"            "Set logic"                  Extreme 85 Pattern    Any     exotic::set_logic::find;
    "exocet"               "Exocet"                     Extreme 86 Pattern    Boxed   exotic::exocet::find;
    "tridagon"             "Tridagon"                   Extreme 97 Pattern    Boxed   exotic::tridagon::find;
    "forcing-chain"        "Forcing chain"              Extreme 84 Net        Any     nets::forcing_chain;
    "forcing-net"          "Forcing net"                Extreme 87 Net        Any     nets::forcing_net;
    "nested-net"           "Nested net"                 Extreme 97 LastResort Any     nets::nested_net;
};
