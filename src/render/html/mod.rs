//! Pages to print or post. Each is one file, with no script and nothing to fetch.

pub mod exercises;
pub mod handout;
pub mod sheet;
#[cfg(test)]
mod tests;
mod worked;

use maud::{DOCTYPE, Markup, PreEscaped, html};

const STYLE: &str = include_str!("style.css");

/// The whole file.
fn document<'a>(title: &str, parts: impl IntoIterator<Item = &'a Markup>) -> String {
    let page = html! {
        (DOCTYPE)
        html lang="en" {
            head {
                meta charset="utf-8";
                meta name="viewport" content="width=device-width, initial-scale=1";
                title { (title) }
                style { "\n" (PreEscaped(STYLE)) }
            }
            body { @for part in parts { "\n" (part) } }
        }
    };
    page.into_string() + "\n"
}
