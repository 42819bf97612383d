//! Duels by link, between browsers that know nothing of each other.

use super::prelude::*;
use crate::app::duels::{DuelEnding, DuelStatus};
use crate::app::pages::battle::ToSend;
use crate::app::pages::rounds::OtherSide;
use crate::notation::Link;
use crate::people::Role;
use crate::rps::rules::{Outcome, Weapon};
use crate::text::duels::rivalry;

/// None of these shots strikes `FLEET`.
pub(super) const MISSES: [&str; 3] = ["5,5,0", "5,8,0", "5,2,0"];

fn address(link: &Link) -> String {
    Route::Link(link.to_notation()).to_string()
}

pub(super) fn ending(tab: &Tab) -> DuelEnding {
    match tab.page() {
        OpenPage::Battle(_) => match tab.battle().ending.unwrap().to_send {
            Some(ToSend::Duel(ending)) => *ending,
            _ => panic!("not a duel"),
        },
        _ => match tab.rounds().against {
            OtherSide::Friend { ending, .. } => *ending.unwrap(),
            _ => panic!("not a duel"),
        },
    }
}

/// The link that the page offers.
pub(super) fn link(tab: &Tab) -> String {
    match tab.page() {
        OpenPage::Sent(_) => address(&tab.sent().link),
        _ => address(&Link::Duel(Box::new(ending(tab).duel), None)),
    }
}

pub(super) fn hide(tab: &mut Tab, name: &str) -> String {
    link(tab.place(FLEET).act(Placing::CreateLink(name.into())))
}

pub(super) fn host() -> (Tab, String) {
    let mut tab = Browser::default().guest();
    let challenge = hide(tab.go("#/challenge"), "Mira");
    (tab, challenge)
}

/// Wastes so many shots, and then hits with every one until the game is over.
pub(super) fn fight(tab: &mut Tab, misses: usize) -> &mut Tab {
    MISSES[..misses].iter().fold(tab.settle(), |tab, aim| tab.fire(aim));
    while !tab.game().is_over() {
        tab.act(Battle::Fire(Pressed(tab.next_hit())));
    }
    tab
}

pub(super) fn reply(friend: &mut Tab, challenge: &str, name: &str, misses: usize) -> String {
    hide(fight(friend.go(challenge), misses).act(DuelMsg::Answer), name)
}

pub(super) fn stranger(device: u64) -> Tab {
    Browser::device(device).open("#/")
}

pub(super) fn scores(tab: &mut Tab) -> Vec<String> {
    let friends = tab.go("#/friends").settle().friends();
    let rivals = friends
        .waiting
        .iter()
        .chain(&friends.rivals)
        .filter(|rival| rival.record != Default::default());
    rivals.map(|rival| rivalry(&rival.person, rival.record)).collect()
}

fn remove_first_rival(tab: &mut Tab) -> &mut Tab {
    let rival = tab.go("#/friends").friends().waiting[0].person.id;
    tab.act(Friends::RemoveRival(rival))
}

#[test]
fn the_friend_wins_on_equal_shots_and_the_host_in_the_rematch() {
    let (mut mira, challenge) = host();
    let mut ana = stranger(2);
    let answer = reply(&mut ana, &challenge, "Ana", 1);
    assert_eq!(fight(mira.go(&answer), 1).headline(), "Ana wins");
    let result = hide(mira.act(DuelMsg::Rematch), "Mira");
    assert_eq!((ana.go(&result).shots(), ana.battle().ending.is_some()), ([0, 0], false));
    assert_eq!(ana.settle().headline(), "You win");

    let rematch = ana.act(DuelMsg::Rematch).address();
    let answer = reply(&mut ana, &rematch, "Ana", 1);
    let result = link(fight(mira.go(&answer), 1));
    assert_eq!(ana.go(&result).act(Battle::SkipToEnd).headline(), "Mira wins");
    assert_eq!(scores(&mut mira), ["You and Ana are tied at 1–1."]);
    assert_eq!(scores(&mut ana), ["You and Mira are tied at 1–1."]);
}

#[test]
fn a_friend_who_sank_the_fleet_and_lost_is_told_by_how_much() {
    let told = |tab: &Tab, loser| {
        let decider = tab.battle().ending.unwrap().decider.unwrap();
        crate::text::battle::decider(tab.game().facts(), loser, decider)
    };
    let (mut mira, challenge) = host();
    let mut ana = stranger(2);
    let answer = reply(&mut ana, &challenge, "Ana", 1);
    fight(mira.go(&answer), 0);
    assert_eq!(told(&mira, Seat::Second), "The win took 4 shots to Ana’s 5.");
    let result = hide(mira.act(DuelMsg::Rematch), "Mira");
    assert_eq!(told(ana.go(&result).settle(), Seat::First), "The win took 4 shots to your 5.");

    let rematch = ana.act(DuelMsg::Rematch).address();
    let answer = reply(&mut ana, &rematch, "Ana", 0);
    fight(mira.go(&answer), 0);
    assert_eq!(told(&mira, Seat::Second), "Both took 4 shots, so the first to fire won.");
}

#[test]
fn a_friend_who_resigned_the_hunt_resigns_at_that_turn() {
    let (mut mira, challenge) = host();
    let mut ana = stranger(2);
    ana.go(&challenge).fire(MISSES[0]).act(Battle::Resign).act(DuelMsg::Answer);
    assert!(!mira.go(&hide(&mut ana, "")).settle().game().is_over());
    assert_eq!(mira.fire(MISSES[0]).battle().ending.unwrap().resigned, Some(Seat::Second));
}

#[test]
fn answers_are_ranked_but_not_before_their_battles_are_fought() {
    let (mut mira, challenge) = host();
    let ranking = |tab: &mut Tab| {
        let answers = tab.go(&challenge).sent().answers.into_iter();
        Vec::from_iter(answers.map(|it| (it.rank, it.duel.rival.words(), it.duel.score.is_some())))
    };
    for (device, name, misses) in [(2, "Ana", 2), (3, "Bo", 1), (4, "Cy", 1)] {
        let mut friend = stranger(device);
        fight(friend.go(&challenge), misses).act(DuelMsg::Sign(name.into()));
        assert_eq!(mira.go(&link(&friend)).headline(), format!("Fleet sunk by {name}"));
    }
    let battle = mira.go(&reply(&mut stranger(5), &challenge, "Di", 0)).address();
    let row = |place, name: &str| (Some(place), name.to_owned(), true);
    assert_eq!(ranking(&mut mira)[2..], [row(3, "Ana"), (None, "Di".into(), false)]);
    assert_eq!(mira.go("#/").games().your_move[0].rival.words(), "Di");
    fight(mira.go(&battle), 3);
    let places: Vec<_> = ranking(&mut mira).into_iter().map(|row| row.0.unwrap()).collect();
    assert_eq!((places, ranking(&mut mira).remove(0)), (vec![1, 2, 2, 4], row(1, "Di")));
    assert!(mira.go("#/").games().your_move.is_empty());
}

#[test]
fn ones_own_challenge_starts_no_hunt_even_after_it_was_removed() {
    let (mut mira, challenge) = host();
    let id = mira.sent().id;
    assert!(
        mira.go("#/friends").act(Friends::RemoveChallenge(id.clone())).friends().sent.is_empty()
    );
    assert_eq!(mira.go(&challenge).sent().id, id);
    assert!(mira.notice().contains("your own challenge"));
    assert_eq!(mira.browser.games(Owner::Guest).len(), 1);
}

#[test]
fn links_opened_twice_or_out_of_order_count_once() {
    let (mut mira, challenge) = host();
    let mut ana = stranger(2);
    let hunted = link(fight(ana.go(&challenge), 2));
    let answer = hide(ana.act(DuelMsg::Answer), "Ana");
    mira.go(&answer).settle().fire(MISSES[0]);
    assert_eq!((mira.go(&hunted).shots(), mira.go(&answer).shots()), ([1, 2], [1, 2]));
    let result = link(fight(&mut mira, 0));
    for tab in [&mut mira, &mut ana] {
        for address in [&result, &answer, &hunted, &result] {
            assert_eq!(ending(tab.go(address).settle()).record.tied, 0);
        }
    }
    assert_eq!(ana.go(&challenge).headline(), "Mira wins");
    assert_eq!(
        [scores(&mut mira), scores(&mut ana)],
        [["You lead Ana 1–0."], ["Mira leads you 1–0."]]
    );
}

#[test]
fn a_second_hunt_of_the_same_fleet_does_not_replace_the_first() {
    let (mut mira, challenge) = host();
    let mut ana = stranger(2);
    mira.go(&link(fight(ana.go(&challenge), 3)));
    remove_first_rival(&mut ana);
    assert_eq!(mira.go(&reply(&mut ana, &challenge, "Ana", 0)).shots()[1], 0);
}

#[test]
fn a_device_that_knows_neither_asks_first_and_the_first_result_stands() {
    let (mut mira, challenge) = host();
    let mut ana = stranger(2);
    let mut phone = stranger(3);
    let answer = reply(&mut ana, &challenge, "Ana", 1);
    assert!(phone.go(&answer).browser.backend.contents().is_empty());
    assert_eq!(stranger(4).go(&answer).act(Who::SomeoneElse).address(), challenge);
    let lost = link(fight(phone.act(Who::IAm(Role::Host)), 3));
    let won = link(fight(mira.go(&answer), 0));
    assert_eq!(ana.go(&won).go(&lost).settle().headline(), "Mira wins");
    assert_eq!(mira.go(&lost).headline(), "You win");
    assert_eq!(scores(mira.import(&phone.export())), ["You lead Ana 1–0."]);
    assert_eq!(mira.friends().sent.len(), 1);
}

#[test]
fn a_backup_or_a_new_account_takes_the_duels_and_the_ids() {
    let (mut mira, challenge) = host();
    let mut phone = stranger(3);
    mira.register("mira", PASSWORD, true).go(&reply(&mut stranger(2), &challenge, "Ana", 1));
    phone.import(&mira.export()).log_in("mira", PASSWORD);
    assert_eq!(phone.games().your_move.len(), 1);
    assert!(phone.go(&challenge).notice().contains("your own challenge"));
}

#[test]
fn the_address_during_a_hunt_is_the_challenge_and_pruning_spares_a_duel() {
    let (_, challenge) = host();
    let mut ana = stranger(2);
    let id = ana.go(&challenge).fire(MISSES[0]).id();
    assert_eq!(ana.go(&Route::Game(id).to_string()).address(), challenge);
    assert_eq!(stranger(3).go(&ana.address()).shots(), [0, 0]);
    fight(&mut ana, 0).play_rps("rq").play_rps("rq").set(Settings::Prune);
    assert_eq!(ana.go("#/friends").friends().waiting[0].duel.status, DuelStatus::Hunted);
}

#[test]
fn five_throws_make_a_match_and_whoever_played_it_sends_the_rematch() {
    let throw = |tab: &mut Tab, name: &str| {
        tab.act(Throws::Throw(Weapon::Paper)).act(Throws::Undo);
        tab.act(Throws::CreateLink(name.into())).assert_refused(Field::Move, "5 more");
        (0..6).for_each(|_| _ = tab.act(Throws::Throw(Weapon::Rock)));
        link(tab.act(Throws::CreateLink(name.into())))
    };
    let mut mira = Browser::default().guest();
    let mut ana = stranger(2);
    ana.go(&throw(mira.go("#/challenge/rps"), "Mira")).press("pp").reload().press("srr");
    assert_eq!(ana.rounds().outcome, Some(Outcome::Win));
    let result = throw(ana.act(Rounds::Duel(DuelMsg::Rematch)), "Ana");
    assert_eq!(mira.go(&result).rounds().outcome, Some(Outcome::Loss));
    mira.act(Rounds::Duel(DuelMsg::Rematch)).press("psrrr");
    assert_eq!(ana.go(&link(&mira)).rounds().outcome, Some(Outcome::Tie));
    assert_eq!(scores(&mut ana), ["You lead Mira 1–0. One tie."]);
    assert_eq!(scores(&mut mira), ["Ana leads you 1–0. One tie."]);
    assert_eq!(ana.profile().memory, Default::default());
}

#[test]
fn a_wrong_answer_to_who_is_looking_goes_with_its_duel() {
    let (_, challenge) = host();
    let mut phone = stranger(3);
    let answer = reply(&mut stranger(2), &challenge, "Ana", 1);
    phone.go(&answer).act(Who::IAm(Role::Host));
    assert!(phone.go(&challenge).notice().contains("your own challenge"));
    assert_eq!(remove_first_rival(&mut phone).go(&challenge).shots(), [0, 0]);
}

#[test]
fn taking_the_games_of_a_guest_who_is_the_rival_leaves_ones_own_side_alone() {
    let mut tab = Browser::default().member("mira");
    let challenge = hide(tab.go("#/challenge"), "Mira");
    let answer = reply(tab.log_out().play_as_guest(), &challenge, "Bo", 1);
    tab.log_in("mira", PASSWORD)
        .go(&answer)
        .settle()
        .fire(MISSES[0])
        .set(Settings::AdoptGuestGames);
    assert_eq!(tab.go(&answer).shots(), [1, 2]);
}

#[test]
fn a_friends_hunt_is_no_mistake_of_the_hosts() {
    let (mut mira, challenge) = host();
    let mut ana = stranger(2);
    ana.go(&challenge).fire("1,2,1").fire("10,9,0").fire("6,6,1").fire("9,2,1").act(Battle::Resign);
    let is_own = |tab: &mut Tab| {
        tab.go("#/puzzles").settle().profile().puzzles.current.as_ref().unwrap().mistake.is_some()
    };
    assert_eq!((is_own(mira.go(&link(&ana))), is_own(&mut ana)), (false, true));
}
