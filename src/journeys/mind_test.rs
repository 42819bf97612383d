//! "Can you be random?"

use super::prelude::*;
use crate::app::pages::rounds::{MindTestView, OtherSide};
use crate::rps::opponents::RpsOpponent;
use crate::text::mind_test as words;

const RANDOM: &str = "#/random";

fn test(tab: &Tab) -> MindTestView {
    let OtherSide::MindTest(view) = tab.rounds().against else { panic!("at {}", tab.address()) };
    view
}

/// The test peeks at the sealed weapon, to lose just this many rounds.
fn be_guessed(tab: &mut Tab, times: usize) -> &mut Tab {
    for round in 0..50 {
        let sealed = tab.rps().secrets().1.unwrap().choice.weapon;
        tab.act(Rounds::Enter(if round < times { sealed.beats() } else { sealed }.letter()));
    }
    tab
}

#[test]
fn it_starts_with_no_account_resumes_and_keeps_its_card_through_a_reload() {
    let mut tab = Browser::default().open(RANDOM);
    tab.press(&"rps".repeat(16)).reload().press("r");
    assert_eq!((tab.address(), test(&tab).result), (RANDOM.into(), None));
    let result = test(tab.press("p")).result.unwrap();
    assert!(words::habit(&result).contains("You cycle Rock, Paper, Scissors"));
    assert_eq!(test(tab.press("r").reload()).result, Some(result));
    assert_eq!(tab.act(Rounds::Rematch).rounds().rounds_played, 0);
    assert_eq!(tab.browser.games(Owner::Guest).len(), 1);
}

#[test]
fn the_verdict_says_when_luck_explains_the_figure_and_the_best_is_kept() {
    let mut tab = Browser::default().open(RANDOM);
    for (guessed, verdict, best) in [
        (24, "read you", 24),
        (11, "within luck", 11),
        (23, "within luck", 11),
        (10, "outguessed", 10),
    ] {
        let MindTestView { result, fewest_guessed, .. } = test(be_guessed(&mut tab, guessed));
        assert!(words::verdict(&result.unwrap()).contains(verdict), "{guessed}");
        assert_eq!(fewest_guessed, Some(best));
        tab.act(Rounds::Rematch);
    }
    let mut elsewhere = Browser::elsewhere().open(RANDOM);
    be_guessed(&mut elsewhere, 30).import(&tab.export());
    assert_eq!(elsewhere.profile().fewest_guessed, Some(10));
}

#[test]
fn quitting_asks_first_and_gives_no_figure() {
    let mut tab = Browser::default().open(RANDOM);
    assert!(tab.press("r").act(Rounds::Enter('q')).rounds().asks_before_quitting);
    let MindTestView { result, fewest_guessed, .. } = test(tab.act(Rounds::Quit));
    assert_eq!((result, fewest_guessed), (None, None));
    assert_eq!(tab.go("#/").go(RANDOM).rounds().outcome, None);
}

#[test]
fn it_neither_uses_nor_feeds_mind_readers_memory_and_leaves_a_match_alone() {
    let mut tab = Browser::default().guest();
    tab.choose(Choices { rps_opponent: RpsOpponent::MindReader, ..Choices::default() });
    let unfinished = tab.play_rps(&"r".repeat(60)).press("q").play_rps("r").id();
    let before = (tab.profile().memory.clone(), tab.profile().ladder.clone());
    let mut openings = Vec::new();
    for _ in 0..30 {
        openings.push(tab.go(RANDOM).rps().secrets().1.unwrap().choice.clone());
        tab.press("q");
    }
    assert!(
        openings.iter().all(|choice| !matches!(
            choice.reason,
            Some(crate::rps::opponents::Reason::Habit { .. })
        ))
    );
    be_guessed(tab.go(RANDOM), 0);
    assert_eq!((tab.profile().memory.clone(), tab.profile().ladder.clone()), before);
    assert_eq!(tab.go(RPS).id(), unfinished);
    assert_eq!(tab.go("#/history").history().total, 1);
}

#[test]
fn the_shared_text_leads_a_friend_to_the_same_test() {
    let mut tab = Browser::default().open(RANDOM);
    let result = test(be_guessed(&mut tab, 15)).result.unwrap();
    let report = words::report(&result, Some(format!("https://example.org/{RANDOM}")));
    assert!(report.contains("15 of my 50"), "{report}");
    assert_eq!(Browser::elsewhere().guest().act(Games::OpenLink(report)).address(), RANDOM);
}
