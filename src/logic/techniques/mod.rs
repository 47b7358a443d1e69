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
use super::scan::Scan;
use crate::budget::Flow;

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
    };
    pub use crate::logic::reasoner::Sink;
    pub use crate::logic::scan::{Conjugates, Scan};
    pub use crate::logic::step::Argument;
}

/// When a technique may be used.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Condition {
    Always,
    /// Only on a puzzle that is known to have exactly one solution.
    Unique,
    /// Only where nothing else applies: it could remove almost any false mark.
    LastResort,
}

pub struct Technique {
    pub id: &'static str,
    pub name: &'static str,
    pub level: Level,
    /// The rating of its shortest form, in tenths, on a scale like Sudoku Explainer's.
    pub difficulty: u16,
    /// Its file under `assets/lessons`.
    pub lesson: &'static str,
    pub(super) condition: Condition,
    pub(super) find: fn(&Scan, &mut Sink) -> Flow,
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

    pub fn is_single(&self) -> bool {
        self.level == Level::Easy
    }

    /// Whether it supposes a mark and follows what that forces, rather than seeing a pattern.
    pub fn is_net(&self) -> bool {
        matches!(self.id, "forcing-chain" | "forcing-net" | "nested-net")
    }

    pub fn is_last_resort(&self) -> bool {
        self.condition == Condition::LastResort
    }

    pub fn needs_unique(&self) -> bool {
        self.condition == Condition::Unique
    }
}

macro_rules! table {
    ($($id:literal $name:literal $level:ident $difficulty:literal $condition:ident $find:expr;)*) => {
        &[$(Technique {
            id: $id,
            name: $name,
            level: Level::$level,
            difficulty: $difficulty,
            lesson: include_str!(concat!("../../../assets/lessons/", $id, ".md")),
            condition: Condition::$condition,
            find: $find,
        }),*]
    };
}

static TABLE: &[Technique] = table! {
    "naked-single"        "Elimination (naked single)" Easy    23 Always     singles::naked;
    "hidden-single"       "Singleton (hidden single)"  Easy    15 Always     singles::hidden;
    "pointing"            "Pointing"                   Medium  26 Always     intersections::pointing;
    "claiming"            "Claiming"                   Medium  28 Always     intersections::claiming;
    "naked-pair"          "Naked pair"                 Medium  30 Always     subsets::naked::<2>;
    "hidden-pair"         "Hidden pair"                Medium  34 Always     subsets::hidden::<2>;
    "naked-triple"        "Naked triple"               Medium  36 Always     subsets::naked::<3>;
    "hidden-triple"       "Hidden triple"              Medium  40 Always     subsets::hidden::<3>;
    "x-wing"              "X-Wing"                     Hard    32 Always     fish::basic::<2>;
    "bug-plus-one"        "BUG+1"                      Hard    56 Unique     uniqueness::bug_plus_one;
    "xy-wing"             "XY-Wing"                    Hard    42 Always     wings::xy;
    "unique-rectangle"    "Unique rectangle"           Hard    45 Unique     uniqueness::unique_rectangle;
    "xyz-wing"            "XYZ-Wing"                   Hard    44 Always     wings::xyz;
    "swordfish"           "Swordfish"                  Hard    38 Always     fish::basic::<3>;
    "remote-pair"         "Remote pair"                Hard    66 Always     coloring::remote_pair;
    "skyscraper"          "Skyscraper"                 Hard    66 Always     single_digit::skyscraper;
    "two-string-kite"     "Two-string kite"            Hard    66 Always     single_digit::kite;
    "turbot-fish"         "Turbot fish"                Hard    66 Always     single_digit::turbot_fish;
    "naked-quad"          "Naked quad"                 Hard    50 Always     subsets::naked::<4>;
    "w-wing"              "W-Wing"                     Hard    71 Always     wings::w;
    "empty-rectangle"     "Empty rectangle"            Hard    72 Always     single_digit::empty_rectangle;
    "simple-coloring"     "Simple colouring"           Hard    67 Always     coloring::simple;
    "finned-x-wing"       "Finned X-Wing"              Hard    72 Always     fish::finned::<2>;
    "avoidable-rectangle" "Avoidable rectangle"        Hard    71 Unique     uniqueness::avoidable_rectangle;
    "hidden-rectangle"    "Hidden rectangle"           Hard    71 Unique     uniqueness::hidden_rectangle;
    "hidden-quad"         "Hidden quad"                Hard    54 Always     subsets::hidden::<4>;
    "jellyfish"           "Jellyfish"                  Hard    52 Always     fish::basic::<4>;
    "finned-swordfish"    "Finned swordfish"           Expert  73 Always     fish::finned::<3>;
    "x-chain"             "X-Chain"                    Expert  67 Always     chains::x_chain;
    "xy-chain"            "XY-Chain"                   Expert  71 Always     chains::xy_chain;
    "finned-jellyfish"    "Finned jellyfish"           Expert  74 Always     fish::finned::<4>;
    "sue-de-coq"          "Sue de Coq"                 Expert  74 Always     sue_de_coq::find;
    "aic"                 "Alternating chain (AIC)"    Expert  71 Always     chains::aic;
    "als-xz"              "ALS-XZ"                     Expert  78 Always     almost_locked::xz;
    "grouped-aic"         "Grouped chain"              Expert  78 Always     chains::grouped_aic;
    "als-xy-wing"         "ALS-XY-Wing"                Expert  82 Always     chains::als_xy_wing;
    "death-blossom"       "Death blossom"              Expert  83 Always     almost_locked::death_blossom;
    "als-chain"           "ALS chain"                  Expert  83 Always     chains::als_chain;
    "als-aic"             "Chain through an ALS"       Expert  83 Always     chains::als_aic;
    "set-logic"           "Set logic"                  Extreme 85 Always     exotic::set_logic::find;
    "exocet"              "Exocet"                     Extreme 86 Always     exotic::exocet::find;
    "tridagon"            "Tridagon"                   Extreme 97 Always     exotic::tridagon::find;
    "forcing-chain"       "Forcing chain"              Extreme 84 Always     nets::forcing_chain;
    "forcing-net"         "Forcing net"                Extreme 87 Always     nets::forcing_net;
    "nested-net"          "Nested net"                 Extreme 97 LastResort nets::nested_net;
};
