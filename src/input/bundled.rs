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
];

pub fn named(name: &str) -> Option<&'static Bundled> {
    PUZZLES.iter().find(|puzzle| puzzle.name == name)
}
