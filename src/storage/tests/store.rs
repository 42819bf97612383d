//! Writes that the shelf has no room for.

use crate::storage::testing::{Fault, SPOILERS, TestShelf};
use crate::storage::{Preferences, Theme};

#[test]
fn a_new_key_waits_for_the_writes_before_it_and_a_replacement_does_not() {
    let shelf = TestShelf::default();
    let mut store = shelf.store();
    store.write("tries", "1".into());
    shelf.leave_room(100);
    store.write("account", "x".repeat(100));
    store.write("game", "g".into());
    store.write("tries", "2".into());
    assert_eq!(shelf.contents(), [("second-guess:tries".into(), "2".into())].into());
    assert_eq!(store.keys_after(""), ["tries", "account", "game"]);
    shelf.mend();
    store.flush();
    assert_eq!((store.has_unsaved(), shelf.contents().len()), (false, 3));
}

#[test]
fn a_removed_key_is_not_saved_later() {
    let shelf = TestShelf::default();
    let mut store = shelf.store();
    shelf.fail_after(0, Fault::Hiccup);
    store.write("game", "g".into());
    store.remove("game");
    store.flush();
    assert_eq!((store.read("game"), store.has_unsaved()), (None, false));
}

#[test]
fn a_successor_that_is_spoilt_in_turn_has_its_own() {
    let shelf = TestShelf::default();
    let dark = Preferences { theme: Theme::Dark, ..Preferences::default() };
    for (key, (spoil, _)) in [":preferences", ":~preferences"].into_iter().zip(SPOILERS) {
        shelf.store().save_preferences(&dark);
        shelf.edit(key, spoil);
        assert!(shelf.store().preferences().is_err());
    }
    shelf.store().save_preferences(&dark);
    assert_eq!(shelf.store().preferences(), Ok(dark));
    assert_eq!(shelf.key_with("~~"), "second-guess:~~preferences");
}
