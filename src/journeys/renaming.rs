//! The catalogue has no say in what is stored, sealed or linked.

use super::prelude::*;
use crate::storage::testing::Contents;
use crate::text::{LANGUAGES, use_catalogue};

/// What a few games tell the player, and all that they leave behind.
fn play(catalogue: &str) -> (String, (Contents, Vec<Option<String>>, String)) {
    use_catalogue("en", catalogue);
    let mut tab = Browser::default().guest();
    let (_, round) = round_seals(&tab.play_rps("rpsq").rps()).next().unwrap();
    let fleet = fleet_seal(&tab.start_battle().win().game()).unwrap();
    let told = tab.go("#/challenge").act(Edit::Place(typed("1,1,1"))).notice();
    tab.act(Edit::Place(typed("5,5,0"))).act(Placing::Finish);
    let link = Some(tab.sent().link.to_notation());
    let backup = tab.go("#/daily").win().export();
    (told, (tab.browser.backend.contents(), vec![round.text, fleet.text, link], backup))
}

#[test]
fn renaming_the_carrier_or_anything_else_changes_no_stored_byte_seal_or_link() {
    let names = ["Carrier", "Rock", "Paper", "Scissors", "horizontal", "Cadet", "Second Guess"];
    let english = LANGUAGES[0].read_catalogue().unwrap();
    let renamed = names.iter().fold(english.clone(), |catalogue, name| {
        let line = format!(" = {name}\n");
        assert!(catalogue.contains(&line), "{name}");
        catalogue.replace(&line, &format!(" = Grand {name}\n"))
    });
    let [(told, kept), (told_renamed, kept_renamed)] = [&*english, &renamed].map(play);
    assert!(told.starts_with("Carrier placed at 1,1,1, horizontal."));
    assert!(told_renamed.starts_with("Grand Carrier placed at 1,1,1, Grand horizontal."));
    assert!(kept.1.iter().all(Option::is_some));
    assert_eq!(kept, kept_renamed);
}

#[test]
fn what_is_stored_sealed_and_linked_is_the_same_in_every_language() {
    let (english, kept) = play(&LANGUAGES[0].read_catalogue().unwrap());
    for language in &LANGUAGES[1..] {
        let (told, kept_there) = play(&language.read_catalogue().unwrap());
        assert!(told != english && kept_there == kept, "{}", language.tag);
    }
}
