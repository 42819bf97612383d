//! Pass and play, and challenges by link.

use super::prelude::*;
use crate::notation::Link;

fn passing() -> Tab {
    let mut tab = Browser::default().guest();
    tab.start(Slot::PassAndPlay);
    for fleet in [FLEET, ["5,5,1", "6,5,1"]] {
        assert!(tab.placing().is_hidden && tab.placing().placing.draft.ships().is_empty());
        tab.act(Action::Reveal).place(fleet).act(Move::FinishFleet);
    }
    tab
}

/// The address of a link to `FLEET`.
fn challenge(tab: &mut Tab) -> String {
    tab.go("#/challenge").place(FLEET).act(Move::FinishFleet);
    format!("#/c/{}", Link::Challenge(tab.placing().placing.linked_fleet().unwrap()).write())
}

#[test]
fn a_hand_over_stands_between_turns_and_takes_no_shot() {
    let mut tab = passing();
    for (seat, position) in
        [(Seat::First, "5,6,1"), (Seat::Second, "5,6,1"), (Seat::First, "5,8,1")]
    {
        let shots = tab.shots();
        assert_eq!((tab.battle().is_hidden, tab.battle().viewer()), (true, seat));
        assert_eq!(tab.fire(position).shots(), shots);
        tab.act(Action::Reveal).fire(position);
    }
    assert_eq!((tab.game().headline(), tab.battle().is_hidden), ("Player 1 wins", false));
}

#[test]
fn a_reload_back_or_leaving_the_page_hides_the_fleets() {
    let mut tab = passing();
    let address = tab.address();
    assert!(tab.act(Action::Reveal).reload().battle().is_hidden);
    assert!(tab.act(Action::Reveal).go("#/").go(&address).battle().is_hidden);
    assert!(tab.act(Action::Reveal).act(Action::Conceal).battle().is_hidden);
    assert!(!tab.start(Slot::Battleship).act(Action::Conceal).placing().is_hidden);
    assert!(!tab.start_battle().act(Action::Conceal).battle().is_hidden);
}

#[test]
fn whoever_resigns_loses_and_it_is_nobodys_record() {
    let mut tab = passing();
    tab.act(Action::Reveal).fire("1,1,1").act(Action::Reveal).act(Move::Resign);
    let history = tab.go("#/history").history();
    assert_eq!(history.finished[0].detail, "Player 1 wins, 1 shot, resigned");
    assert_eq!((history.records.len(), history.still_to_grade()), (0, 0));
    assert_eq!(tab.state().profile.lessons, Default::default());
}

#[test]
fn a_friend_hunts_the_fleet_at_once_and_the_result_replays_the_hunt() {
    let mut sender = Browser::default().guest();
    let mut friend = Browser::elsewhere().open(&(challenge(&mut sender) + ")."));
    assert_eq!(friend.battle().target().fleet().as_draft(), &sender.placing().placing.draft);
    assert!(friend.fire("5,5,0").reload().win().battle().par.is_some());
    let result = Link::Result(friend.game().clone().into()).write();
    sender.go("#/").act(Action::OpenLink(format!(" {result}\n")));
    assert_eq!((&sender.review().game, sender.review().par), (friend.game(), friend.battle().par));
    assert_eq!(sender.go("#/history").history().total, 0);
    assert_eq!(friend.go("#/history").history().finished[0].rival, "Friend’s challenge");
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
    tab.act(Action::OpenLink(" ".into())).assert_refused(Field::Link, "Paste");
    tab.act(Action::OpenLink("hello".into())).assert_refused(Field::Link, "altered");
    assert!(tab.browser.backend.contents().is_empty());
}

#[test]
fn a_link_goes_when_its_fleet_moves_and_the_next_challenge_starts_empty() {
    let mut tab = Browser::default().guest();
    challenge(&mut tab);
    assert!(tab.reload().placing().placing.linked_fleet().is_some());
    let draft = tab.act(Placement::Random).placing().placing.clone();
    assert_eq!((draft.linked_fleet(), &tab.go("#/challenge").placing().placing), (None, &draft));
    assert!(
        tab.act(Move::FinishFleet).go("#/challenge").placing().placing.draft.ships().is_empty()
    );
    assert_eq!(tab.browser.games(Owner::Guest).len(), 1);
}
