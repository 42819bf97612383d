//! Writes that the backend has no room for.

use crate::storage::testing::{Fault, SPOILERS, TestBackend};
use crate::storage::{Preferences, Theme};

#[test]
fn a_new_key_waits_for_the_writes_before_it_and_a_replacement_does_not() {
    let backend = TestBackend::default();
    let mut store = backend.store();
    store.write("tries", "1".into());
    backend.leave_room(100);
    store.write("account", "x".repeat(100));
    store.write("game", "g".into());
    store.write("tries", "2".into());
    assert_eq!(backend.contents(), [("second-guess:tries".into(), "2".into())].into());
    assert_eq!(store.keys_after(""), ["tries", "account", "game"]);
    backend.mend();
    store.flush();
    assert_eq!((store.has_unsaved(), backend.contents().len()), (false, 3));
}

#[test]
fn a_removed_key_is_not_saved_later() {
    let backend = TestBackend::default();
    let mut store = backend.store();
    backend.fail_after(0, Fault::Hiccup);
    store.write("game", "g".into());
    store.remove("game");
    store.flush();
    assert_eq!((store.read("game"), store.has_unsaved()), (None, false));
}

#[test]
fn a_successor_that_is_spoilt_in_turn_has_its_own() {
    let backend = TestBackend::default();
    let dark = Preferences { theme: Theme::Dark, ..Preferences::default() };
    for (key, (spoil, _)) in [":preferences", ":~preferences"].into_iter().zip(SPOILERS) {
        backend.store().save_preferences(&dark);
        backend.edit(key, spoil);
        assert!(backend.store().preferences().is_err());
    }
    backend.store().save_preferences(&dark);
    assert_eq!(backend.store().preferences(), Ok(dark));
    assert_eq!(backend.key_with("~~"), "second-guess:~~preferences");
}
