//! A disk that cannot be written.

use std::fs;

use super::*;
use crate::course::skills::{Attempt, Skills};
use crate::tui::session::housekeeping::close;

impl Tutor {
    /// Puts a file where the store's folder should be.
    fn break_disk(&mut self) -> &mut Self {
        let data = self.home.path().join("data");
        let _ = fs::rename(&data, self.home.path().join("away"));
        fs::write(data, "").unwrap();
        self
    }

    fn mend_disk(&mut self) -> &mut Self {
        let data = self.home.path().join("data");
        fs::remove_file(&data).unwrap();
        let _ = fs::rename(self.home.path().join("away"), data);
        self
    }

    fn has_quit(&mut self) -> bool {
        self.app.take_request().is_some()
    }
}

#[test]
fn unsaved_work_stays_in_sight_until_it_is_saved_and_each_new_failure_is_told() {
    let mut tutor = Tutor::open("singletons");
    let answers = tutor.press("Tab").answers();
    for answers in answers.chunks(2).take(2) {
        tutor.break_disk().write(answers[0]).shows("not being saved");
        tutor.write(answers[1]).lacks("not being saved").shows("NOT SAVED");
        tutor.mend_disk().press("→").lacks("NOT SAVED");
    }
    tutor.another("singletons", Purpose::Puzzle).press("Tab").shows("47 left");
    assert!(tutor.press("q").has_quit());
}

#[test]
fn quitting_asks_first_in_every_way() {
    let mut tutor = Tutor::open("singletons");
    tutor.break_disk().press("Tab 1 q").shows("Quit without saving?").press("Esc");
    assert!(!tutor.press_with(KeyModifiers::CONTROL, "c").has_quit());
    assert!(tutor.press_with(KeyModifiers::CONTROL, "c").has_quit());
    assert_eq!(close(&mut tutor.app.session), None);

    assert!(Tutor::open("singletons").break_disk().press("Tab 1 q End Enter").has_quit());
}

#[test]
fn all_that_is_owed_is_saved_in_another_folder_and_a_game_there_opens_whole() {
    let mut tutor = Tutor::open("singletons");
    let technique = crate::logic::Technique::elimination();
    let skills = &mut tutor.break_disk().app.session.skills;
    skills.record(|skills, now| skills.note(technique, Attempt::Unaided, now));
    tutor.press("Tab 1 2 t").paste("1..4.41.2..3.32.").shows("NOT SAVED");
    tutor.run("type in").press("5 q Enter").shows("which folder");
    let mut save_in = |name: &str| {
        let folder = tutor.home.path().join(name);
        tutor.press_with(KeyModifiers::CONTROL, "u").paste(folder.to_str().unwrap()).press("Enter");
        (tutor.has("NOT SAVED"), folder)
    };
    assert!(save_in("data/inside").0);
    let (is_unsaved, folder) = save_in("spare");
    assert!(!is_unsaved && tutor.press("q").has_quit());

    assert_eq!(Skills::load(&Store::at(&folder)).unwrap().tally(technique).unaided, 1);
    assert!(folder.join("typing.json").exists());
    let files = fs::read_dir(folder.join("games")).unwrap().map(|entry| entry.unwrap().path());
    let file = files.into_iter().find(|path| path.extension().unwrap() == "json").unwrap();
    let home = Rc::new(tempfile::tempdir().unwrap());
    let mut later = Tutor::start(&Input::File(file), Purpose::Puzzle, home);
    later.press("Tab").shows("trying").press("t Del u").shows("your 1");
}

#[test]
fn a_tutor_that_is_ended_from_outside_saves_where_it_can() {
    let mut tutor = Tutor::open("singletons");
    let words = close(&mut tutor.break_disk().press("Tab 1").app.session).unwrap();
    let folder = words.strip_prefix("Saved in ").unwrap().split(". To go on").next().unwrap();
    assert_eq!(Store::at(folder.as_ref()).games(None).count(), 1);
    fs::remove_dir_all(folder).unwrap();
}
