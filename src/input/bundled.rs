//! The puzzles that are built into the program.

pub struct Bundled {
    pub name: &'static str,
    pub text: &'static str,
}

impl Bundled {
    /// The comment on the first line of its file.
    pub fn about(&self) -> &'static str {
        self.text.lines().next().and_then(|line| line.strip_prefix("# ")).unwrap_or_default()
    }
}

macro_rules! bundle {
    ($($name:literal),* $(,)?) => {
        &[$(Bundled { name: $name, text: include_str!(concat!("../../puzzles/", $name, ".txt")) }),*]
    };
}

/// Every bundled puzzle. The tutor opens the first when it is given no input.
pub static PUZZLES: &[Bundled] = bundle![
    "singletons",
    "elimination",
    "beyond-singles",
    "pointing",
    "pairs",
    "x-wing",
    "xy-wing",
    "rectangle",
    "chains",
    "almost-locked",
    "forcing-nets",
    "nested-nets",
    "no-solution",
    "two-solutions",
    "4x4",
    "6x6",
    "8x8",
    "12x12",
    "16x16",
    "diagonal",
    "windoku",
    "jigsaw",
    "killer-6x6",
    "killer",
    "killer-hard",
];

pub fn named(name: &str) -> Option<&'static Bundled> {
    PUZZLES.iter().find(|puzzle| puzzle.name == name)
}

#[cfg(test)]
mod tests {
    use crate::solve::Ending;
    use crate::testing::{bundled, walkthrough};

    #[test]
    fn the_variants_have_the_rule_and_the_level_that_they_name() {
        for name in ["diagonal", "windoku", "jigsaw", "killer-6x6", "killer", "killer-hard"] {
            let (puzzle, about) = (bundled(name), super::named(name).unwrap().about());
            assert!(name.starts_with(&puzzle.rules().variant().name().unwrap()));
            let walk = walkthrough(&puzzle);
            assert_eq!(walk.ending, Some(Ending::Solved));
            assert!(about.to_lowercase().starts_with(walk.level().name()), "{name}");
        }
    }
}
