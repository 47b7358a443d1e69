//! The table of techniques. Adding one takes a row here, a finder, and a lesson.

mod almost_locked;
mod chains;
mod coloring;
mod exotic;
mod fish;
mod intersections;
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

pub use repertoire::{Level, Repertoire};

use super::reasoner::Sink;
use super::scan::{Scan, UniqueClassic};
use crate::budget::{Flow, GO_ON};
use crate::grid::RegularBoxes;

/// What every finder needs.
mod prelude {
    pub use itertools::Itertools;

    pub use crate::budget::{Flow, GO_ON};
    pub use crate::explain::outcome::{
        removals, removed_digits, ruled_out_by, seen_by_all, victims,
    };
    pub(crate) use crate::explain::prose;
    pub use crate::explain::{
        EdgeKind, Focus, Highlight, Label, Narrator, Phrase, Prose, Role, Spot, Wording, counted,
        either, houses, list, number, off_grid, on_grid,
    };
    pub use crate::grid::{
        Board, Candidate, Cell, CellSet, Conclusion, Digit, DigitSet, House, HouseKind, Premise,
        RegularBoxes,
    };
    pub use crate::logic::reasoner::Sink;
    pub use crate::logic::scan::{Conjugates, Scan, UniqueClassic};
    pub use crate::logic::step::Argument;
}

/// How a technique argues.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Method {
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
    lesson
        .split("\n## ")
        .next()
        .unwrap_or_default()
        .split_whitespace()
        .collect::<Vec<_>>()
        .join(" ")
}

impl Technique {
    /// Every technique, in the order in which they are tried: the easiest to spot first.
    pub fn all() -> &'static [Self] {
        TABLE
    }

    /// Without the other name that follows it in brackets.
    pub fn short_name(&self) -> &'static str {
        self.name.split(" (").next().unwrap_or(self.name)
    }

    pub fn gist(&self) -> String {
        gist(self.lesson)
    }

    pub fn is_single(&self) -> bool {
        self.level == Level::Easy
    }

    /// Whether it supposes a mark and follows what that forces, rather than seeing a pattern.
    pub fn is_net(&self) -> bool {
        self.method != Method::Pattern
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
            Finder::Any(find) => find(scan, sink),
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
    "naked-single"        "Elimination (naked single)" Easy    23 Pattern    Any    singles::naked;
    "hidden-single"       "Singleton (hidden single)"  Easy    15 Pattern    Any    singles::hidden;
    "pointing"            "Pointing"                   Medium  26 Pattern    Any    intersections::pointing;
    "claiming"            "Claiming"                   Medium  28 Pattern    Any    intersections::claiming;
    "naked-pair"          "Naked pair"                 Medium  30 Pattern    Any    subsets::naked::<2>;
    "hidden-pair"         "Hidden pair"                Medium  34 Pattern    Any    subsets::hidden::<2>;
    "naked-triple"        "Naked triple"               Medium  36 Pattern    Any    subsets::naked::<3>;
    "hidden-triple"       "Hidden triple"              Medium  40 Pattern    Any    subsets::hidden::<3>;
    "x-wing"              "X-Wing"                     Hard    32 Pattern    Any    fish::basic::<2>;
    "bug-plus-one"        "BUG+1"                      Hard    56 Pattern    Unique uniqueness::bug_plus_one;
    "xy-wing"             "XY-Wing"                    Hard    42 Pattern    Any    wings::xy;
    "unique-rectangle"    "Unique rectangle"           Hard    45 Pattern    Unique uniqueness::unique_rectangle;
    "xyz-wing"            "XYZ-Wing"                   Hard    44 Pattern    Any    wings::xyz;
    "swordfish"           "Swordfish"                  Hard    38 Pattern    Any    fish::basic::<3>;
    "remote-pair"         "Remote pair"                Hard    66 Pattern    Any    coloring::remote_pair;
    "skyscraper"          "Skyscraper"                 Hard    66 Pattern    Any    single_digit::skyscraper;
    "two-string-kite"     "Two-string kite"            Hard    66 Pattern    Any    single_digit::kite;
    "turbot-fish"         "Turbot fish"                Hard    66 Pattern    Any    single_digit::turbot_fish;
    "naked-quad"          "Naked quad"                 Hard    50 Pattern    Any    subsets::naked::<4>;
    "w-wing"              "W-Wing"                     Hard    71 Pattern    Any    wings::w;
    "empty-rectangle"     "Empty rectangle"            Hard    72 Pattern    Any    single_digit::empty_rectangle;
    "simple-coloring"     "Simple colouring"           Hard    67 Pattern    Any    coloring::simple;
    "finned-x-wing"       "Finned X-Wing"              Hard    72 Pattern    Boxed  fish::finned::<2>;
    "avoidable-rectangle" "Avoidable rectangle"        Hard    71 Pattern    Unique uniqueness::avoidable_rectangle;
    "hidden-rectangle"    "Hidden rectangle"           Hard    71 Pattern    Unique uniqueness::hidden_rectangle;
    "hidden-quad"         "Hidden quad"                Hard    54 Pattern    Any    subsets::hidden::<4>;
    "jellyfish"           "Jellyfish"                  Hard    52 Pattern    Any    fish::basic::<4>;
    "finned-swordfish"    "Finned swordfish"           Expert  73 Pattern    Boxed  fish::finned::<3>;
    "x-chain"             "X-Chain"                    Expert  67 Pattern    Any    chains::x_chain;
    "xy-chain"            "XY-Chain"                   Expert  71 Pattern    Any    chains::xy_chain;
    "finned-jellyfish"    "Finned jellyfish"           Expert  74 Pattern    Boxed  fish::finned::<4>;
    "sue-de-coq"          "Sue de Coq"                 Expert  74 Pattern    Any    sue_de_coq::find;
    "aic"                 "Alternating chain (AIC)"    Expert  71 Pattern    Any    chains::aic;
    "als-xz"              "ALS-XZ"                     Expert  78 Pattern    Any    almost_locked::xz;
    "grouped-aic"         "Grouped chain"              Expert  78 Pattern    Any    chains::grouped_aic;
    "als-xy-wing"         "ALS-XY-Wing"                Expert  82 Pattern    Any    chains::als_xy_wing;
    "death-blossom"       "Death blossom"              Expert  83 Pattern    Any    almost_locked::death_blossom;
    "als-chain"           "ALS chain"                  Expert  83 Pattern    Any    chains::als_chain;
    "als-aic"             "Chain through an ALS"       Expert  83 Pattern    Any    chains::als_aic;
    "set-logic"           "Set logic"                  Extreme 85 Pattern    Any    exotic::set_logic::find;
    "exocet"              "Exocet"                     Extreme 86 Pattern    Boxed  exotic::exocet::find;
    "tridagon"            "Tridagon"                   Extreme 97 Pattern    Boxed  exotic::tridagon::find;
    "forcing-chain"       "Forcing chain"              Extreme 84 Net        Any    nets::forcing_chain;
    "forcing-net"         "Forcing net"                Extreme 87 Net        Any    nets::forcing_net;
    "nested-net"          "Nested net"                 Extreme 97 LastResort Any    nets::nested_net;
};
