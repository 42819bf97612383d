//! The sentence that goes with a link, and the reminder to send one.

use super::duels::{fight, hide, host, link, reply, stranger};
use super::prelude::*;
use crate::notation::Link;
use crate::text::duels::invitation;

fn owed_to(tab: &Tab) -> Vec<String> {
    tab.browser.open("#/").games().unsent.iter().map(|link| link.rival.words()).collect()
}

#[test]
fn each_link_is_owed_until_it_is_passed_on() {
    let (mut mira, challenge) = host();
    let mut ana = stranger(2);
    assert!(owed_to(&mira).is_empty() && owed_to(ana.go(&challenge)).is_empty());
    let hunted = link(fight(&mut ana, 1));
    assert_eq!(owed_to(&ana), ["Mira"]);
    assert!(owed_to(ana.send(AppMsg::PassedOn(hunted.clone()))).is_empty());
    assert!(owed_to(mira.go(&hunted)).is_empty());

    let answer = hide(ana.act(DuelMsg::Answer), "Ana");
    assert_eq!(owed_to(ana.send(AppMsg::PassedOn(challenge))), ["Mira"]);
    assert!(ana.twin().go("#/friends").friends().waiting[0].unsent.is_some());
    assert_eq!(owed_to(fight(mira.go(&answer), 0)), ["Ana"]);
    let rematch = hide(mira.act(DuelMsg::Rematch), "Mira");
    assert_eq!(owed_to(&mira), ["Ana"]);
    let waiting = mira.twin().go("#/friends").friends().waiting;
    assert_eq!(waiting[0].unsent, Some(mira.browser.open("#/").games().unsent[0].id.clone()));
    assert!(owed_to(mira.send(AppMsg::PassedOn(format!("Look:\n{rematch}")))).is_empty());

    // The result shows that Ana's reply arrived, however she sent it.
    assert!(owed_to(ana.go(&rematch).settle()).is_empty());
}

#[test]
fn the_reminder_follows_a_guest_into_an_account_and_can_be_dismissed() {
    let (_, challenge) = host();
    let mut ana = stranger(2);
    reply(&mut ana, &challenge, "Ana", 0);
    let id = ana.register("ana", PASSWORD, true).go("#/").games().unsent[0].id.clone();
    assert!(owed_to(ana.act(Games::DismissUnsent(id))).is_empty());
}

#[test]
fn an_invitation_names_its_sender_and_gives_nothing_away() {
    let sentences = |misses| {
        let (mut mira, challenge) = host();
        let answer = reply(&mut stranger(2), &challenge, "Ana", misses);
        let result = link(fight(mira.go(&answer), 1));
        [challenge, answer, result].map(|address| invitation(&Link::read(&address).unwrap()))
    };
    assert_eq!(sentences(0)[1], "Ana has answered your challenge. Your turn:");
    assert_eq!(sentences(0), sentences(3));
}

#[test]
fn removing_a_rival_removes_the_rematch_that_was_to_be_sent_to_them() {
    let (mut mira, challenge) = host();
    let answer = reply(&mut stranger(2), &challenge, "Ana", 0);
    hide(fight(mira.go(&answer), 0).act(DuelMsg::Rematch), "Mira");
    let ana = mira.go("#/friends").friends().waiting[0].person.id;
    assert_eq!(mira.act(Friends::RemoveRival(ana)).reload().friends().sent.len(), 1);
    assert!(owed_to(&mira).is_empty());
}
