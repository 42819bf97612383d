//! One step past a plain duel: a second challenge, a link tapped again, a third person.

use super::duels::{MISSES, ending, fight, hide, host, link, reply, scores, stranger};
use super::prelude::*;
use crate::app::duels::DuelStatus;
use crate::app::pages::who::Watched;
use crate::people::Role;
use crate::rps::rules::Weapon;

#[test]
fn the_address_of_a_ready_challenge_is_the_challenge() {
    let (mut mira, challenge) = host();
    assert_eq!((mira.address(), mira.notice()), (challenge.clone(), String::new()));
    assert_eq!(stranger(2).go(&mira.address()).shots(), [0, 0]);
    let id = mira.reload().sent().id;
    assert_eq!(mira.go(&Route::Game(id.clone()).to_string()).address(), challenge);

    mira.twin().go("#/friends").act(Friends::RemoveChallenge(id));
    assert!(mira.send(AppMsg::Sync).friends().sent.is_empty());
}

#[test]
fn a_fleet_a_name_and_throws_are_there_after_a_look_at_another_game() {
    let mut tab = Browser::default().guest();
    tab.go("#/challenge").place(FLEET).act(AppMsg::RememberName("Mira".into()));
    tab.go("#/challenge/classic").act(Edit::Random);
    tab.go("#/challenge/rps").act(Throws::Throw(Weapon::Rock));
    assert_eq!(tab.back().placing().draft.ships().len(), 5);
    let placing = tab.back().placing();
    assert_eq!(
        (placing.draft.ships().len(), placing.name.unwrap().to_string()),
        (2, "Mira".into())
    );
    assert_eq!(tab.go("#/challenge/classic").placing().draft.ships().len(), 5);
    tab.go("#/challenge/rps").reload().act(Throws::CreateLink("".into()));
    tab.assert_refused(Field::Move, "4 more");
}

#[test]
fn back_to_the_fleet_of_a_challenge_that_was_sent_starts_another() {
    let mut tab = Browser::default().guest();
    let placing = tab.go("#/challenge").address();
    hide(&mut tab, "Mira");
    assert_eq!(tab.go(&placing).placing().draft.ships().len(), 0);
}

#[test]
fn a_result_to_send_comes_before_the_rivals_other_challenge() {
    let (mut mira, challenge) = host();
    let mut ana = stranger(2);
    let answer = reply(&mut ana, &challenge, "Ana", 1);
    mira.go(&hide(ana.go("#/challenge"), "Ana"));
    let ended = ending(fight(mira.go(&answer), 0));
    assert!(ended.offer.is_some() && !ended.leads_to_rematch());
    assert!(ending(ana.go(&link(&mira)).settle()).leads_to_rematch());
}

#[test]
fn a_rematchs_link_leads_to_the_rematch_once_that_is_begun() {
    let (mut mira, challenge) = host();
    let mut ana = stranger(2);
    fight(mira.go(&reply(&mut ana, &challenge, "Ana", 1)), 0);
    let rematch = hide(mira.act(DuelMsg::Rematch), "Mira");
    let first = ana.go(&rematch).settle().id();
    assert_eq!(ana.go(&rematch).id(), first);

    let second = ana.act(DuelMsg::Rematch).fire(MISSES[0]).id();
    assert_eq!(ana.go(&rematch).id(), second);
    let answer = hide(fight(&mut ana, 0).act(DuelMsg::Answer), "Ana");
    assert_eq!(link(ana.go(&rematch)), answer);
    assert_eq!(link(mira.go("#/").go(&rematch)), rematch);
}

#[test]
fn a_name_added_to_a_result_reaches_the_host() {
    let (mut mira, challenge) = host();
    let mut ana = stranger(2);
    let unsigned = link(fight(ana.go(&challenge), 1));
    assert_eq!(mira.go(&unsigned).headline(), "Fleet sunk by Mystery friend");
    for name in ["An", "Ana"] {
        let signed = link(ana.act(DuelMsg::Sign(name.into())));
        assert_eq!(mira.go(&signed).headline(), format!("Fleet sunk by {name}"));
    }
    assert_eq!(mira.go(&unsigned).headline(), "Fleet sunk by Ana");
}

#[test]
fn a_third_person_can_just_watch_and_then_take_the_challenge() {
    let (mut mira, challenge) = host();
    let answer = reply(&mut stranger(2), &challenge, "Ana", 2);
    let result = link(fight(mira.go(&answer), 0));
    let mut third = stranger(3);
    assert!(third.go(&answer).act(Who::Watch).who().watched == Some(Watched::Waiting));
    assert!(third.go(&result).who().watched.is_none());
    let Some(Watched::Battle { winner, attacks }) = third.act(Who::Watch).who().watched else {
        panic!("there is no battle to watch")
    };
    assert_eq!(winner, Role::Host);
    let shots: Vec<usize> = attacks.iter().map(|attack| attack.shots).collect();
    assert_eq!(shots, mira.shots());
    assert!(third.browser.backend.contents().is_empty());
    assert_eq!(third.go(&challenge).shots(), [0, 0]);
}

#[test]
fn the_guests_answer_to_the_accounts_challenge_becomes_one_duel() {
    for is_fought_first in [false, true] {
        let mut tab = Browser::default().member("mira");
        let challenge = hide(tab.go("#/challenge"), "Mira");
        let answer = reply(tab.log_out().play_as_guest(), &challenge, "Bo", 2);
        tab.log_in("mira", PASSWORD);
        if is_fought_first {
            fight(tab.go(&answer), 0);
        }
        let friends = tab.set(Settings::AdoptGuestGames).go("#/friends").friends();
        let rivals = [friends.waiting, friends.rivals].concat();
        assert_eq!((rivals.len(), rivals[0].duels, friends.sent[0].answers), (1, 1, Some(1)));
        assert_eq!(rivals[0].duel.status == DuelStatus::YourMove, !is_fought_first);
        assert_eq!(scores(fight(tab.go(&answer), 0)), ["You lead Bo 1–0."]);
    }
}

#[test]
fn so_does_the_accounts_answer_to_the_guests_challenge() {
    let (mut tab, challenge) = host();
    reply(tab.register("ana", PASSWORD, false), &challenge, "Bo", 2);
    let friends = tab.set(Settings::AdoptGuestGames).go("#/friends").friends();
    let rivals = [friends.waiting, friends.rivals].concat();
    assert_eq!((rivals.len(), rivals[0].duels, friends.sent[0].answers), (1, 1, Some(1)));
}
