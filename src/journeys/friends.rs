//! Pass and play, and challenges by link.

use super::prelude::*;
use crate::app::pages::battle::Stage;
use crate::notation::Link;

fn passing() -> Tab {
    let mut tab = Browser::default().guest();
    tab.start(PASS_AND_PLAY);
    for fleet in [FLEET, ["5,5,1", "6,5,1"]] {
        assert!(tab.placing().is_handing_over && tab.placing().draft.ships().is_empty());
        tab.act(Placing::Ready).place(fleet).act(Placing::Finish);
    }
    tab
}

fn is_handing_over(tab: &Tab) -> bool {
    matches!(tab.battle().stage, Stage::HandOver(_))
}

/// The address of a link to `FLEET`.
fn challenge(tab: &mut Tab) -> String {
    tab.go("#/challenge").place(FLEET).act(Placing::Finish);
    format!("#/c/{}", tab.placing().link.unwrap().write())
}

#[test]
fn a_hand_over_stands_between_turns_and_takes_no_shot() {
    let mut tab = passing();
    for (seat, position) in
        [(Seat::First, "5,6,1"), (Seat::Second, "5,6,1"), (Seat::First, "5,8,1")]
    {
        let shots = tab.shots();
        assert_eq!((is_handing_over(&tab), tab.battle().viewer), (true, seat));
        assert_eq!(tab.fire(position).shots(), shots);
        tab.act(Battle::Ready).fire(position);
    }
    assert_eq!((tab.headline(), is_handing_over(&tab)), ("Player 1 wins".into(), false));
}

#[test]
fn a_reload_back_or_leaving_the_page_hides_the_fleets() {
    let mut tab = passing();
    let address = tab.address();
    assert!(is_handing_over(tab.act(Battle::Ready).reload()));
    assert!(is_handing_over(tab.act(Battle::Ready).go("#/").go(&address)));
    assert!(is_handing_over(tab.act(Battle::Ready).act(AppMsg::Conceal)));
    assert!(!tab.start(BATTLESHIP).act(AppMsg::Conceal).placing().is_handing_over);
    assert!(!is_handing_over(tab.start_battle().act(AppMsg::Conceal)));
}

#[test]
fn whoever_resigns_loses_and_it_is_nobodys_record() {
    let mut tab = passing();
    tab.act(Battle::Ready).fire("1,1,1").act(Battle::Ready).act(Battle::Resign);
    let history = tab.go("#/history").history();
    assert_eq!(history.finished[0].progress.words(), "Player 1 wins, 1 shot, resigned");
    assert_eq!((history.records.len(), tab.history_view().accuracies.waiting), (0, 0));
    assert_eq!(tab.profile().memory, Default::default());
}

#[test]
fn a_friend_hunts_the_fleet_at_once_and_the_result_replays_the_hunt() {
    let mut sender = Browser::default().guest();
    let mut friend = Browser::elsewhere().open(&(challenge(&mut sender) + ")."));
    assert_eq!(friend.target().fleet().as_draft(), &sender.placing().draft);
    assert!(friend.fire("5,5,0").reload().win().battle().ending.unwrap().score.is_some());
    let result = Link::Result(friend.game().into()).write();
    sender.go("#/").act(Games::OpenLink(format!(" {result}\n")));
    assert_eq!(sender.review().shots, friend.target().targeting().shots());
    assert_eq!(sender.review().score, friend.battle().ending.unwrap().score);
    assert_eq!(sender.go("#/history").history().total, 0);
    assert_eq!(friend.go("#/history").history().finished[0].against.words(), "Friend’s challenge");
}

#[test]
fn opening_a_link_destroys_no_game_and_opening_it_again_resumes() {
    let link = challenge(&mut Browser::elsewhere().guest());
    let mut tab = Browser::default().guest();
    tab.start_battle().go(&link).fire("5,5,0").go("#/c/1de29e6d2eab76f").go("#/daily");
    assert_eq!(tab.go(&link).shots(), [1, 0]);
    assert_eq!(tab.go("#/history").history().unfinished.len(), 4);
}

#[test]
fn a_cut_or_newer_link_says_so_and_starts_nothing() {
    let mut tab = Browser::default().open("#/c/1de29e6d2eab76");
    assert!(tab.missing().contains("cut short or altered"));
    assert!(tab.go("#/c").missing().contains("cut short or altered"));
    assert!(tab.go("#/c/2de29e6d2eab76f").missing().contains("newer version"));
    assert!(tab.browser.backend.contents().is_empty());
    let stored = tab.play_as_guest().browser.backend.contents();
    tab.act(Games::OpenLink(" ".into())).assert_refused(Field::Link, "Paste");
    tab.act(Games::OpenLink("hello".into())).assert_refused(Field::Link, "altered");
    assert_eq!(tab.browser.backend.contents(), stored);
}

#[test]
fn a_link_goes_when_its_fleet_moves_and_the_next_challenge_starts_empty() {
    let mut tab = Browser::default().guest();
    challenge(&mut tab);
    assert!(tab.reload().placing().link.is_some());
    let moved = tab.act(Edit::Random).placing();
    assert_eq!((moved.link, tab.go("#/challenge").placing().draft), (None, moved.draft));
    assert!(tab.act(Placing::Finish).go("#/challenge").placing().draft.ships().is_empty());
    assert_eq!(tab.browser.games(Owner::Guest).len(), 1);
}
