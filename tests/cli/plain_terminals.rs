//! What the commands print does no harm on any terminal.

use super::{outcome, tutor};

/// Standard output and then standard error, under the locale.
fn printed(locale: &str, args: &[&str]) -> String {
    let (_, text, messages) = outcome(tutor(args).env("LC_ALL", locale));
    text + &messages
}

#[test]
#[cfg(unix)]
fn a_locale_without_unicode_gets_ascii() {
    for call in [
        "rate xy-wing",
        "explain chains almost-locked no-solution two-solutions",
        "explain --markdown xy-wing",
        "hint --all singletons",
        "check no-solution two-solutions",
        "solve --stats beyond-singles",
        "convert --to sdk 4x4",
        "generate --size 4 --level hard",
        "learn",
        "learn jellyfish",
        "--help",
    ] {
        let text = printed("C", &super::words(call));
        assert!(text.is_ascii() && !text.is_empty(), "{call}:\n{text}");
    }
    assert!(printed("C", &["rate", "xy-wing"]).contains("xy-wing x1"));
    assert!(printed("en_GB.utf8", &["rate", "xy-wing"]).contains("xy-wing ×1"));
}

#[test]
fn data_is_the_same_under_every_locale() {
    let game = r#"{"title": "Zoë's 4×4", "givens": "1..4.41.2..3.32."}"#;
    let (_, text, _) = outcome(tutor(&["convert", "--json"]).env("LC_ALL", "C").write_stdin(game));
    assert!(text.contains("Zoë's 4×4"));
}

#[test]
fn usage_errors_spell_out_escapes_and_direction_marks() {
    for (steering, spelled) in
        [("\x1b]2;x\x07", r"\u{1b}]2;x\u{7}"), ("\u{202e}", r"\u{202e}"), ("\r", r"\r")]
    {
        let value = format!("li{steering}ne");
        let flag = format!("--{value}");
        for args in [
            &["solve", "--to", &value][..],
            &["solve", &flag],
            &["4x4", &value],
            &["learn", &value],
            &["hint", "--techniques", &value],
        ] {
            let text = printed("C.UTF-8", args);
            assert!(!text.contains(steering) && text.contains(spelled), "{args:?}: {text:?}");
        }
    }
}

/// On Windows, every name that is made of dots alone is a folder.
#[test]
fn a_typed_puzzle_is_read_though_a_folder_has_its_name() {
    let (home, puzzle) = (tempfile::tempdir().unwrap(), "1004041020030320");
    std::fs::create_dir(home.path().join(puzzle)).unwrap();
    tutor(&["count", puzzle]).current_dir(&home).assert().stdout("1\n");
}
