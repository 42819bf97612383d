//! Getting to a review and about it, and practice. The coach's own tests judge what it says.

use super::prelude::*;
use crate::battleship::coach::{Factor, Foreknowledge, TrialOutcome};
use crate::battleship::opponents::BattleshipOpponent;
use crate::rps::coach::Habits;
use crate::rps::rules::Weapon;
use crate::testing::rng;
use crate::text;

fn reviewing() -> Tab {
    let mut tab = Browser::default().guest();
    let review = tab.start_battle().win().address() + "/review";
    tab.go(&review);
    tab
}

#[test]
fn a_review_is_worked_out_in_slices_and_its_accuracy_is_kept() {
    let mut tab = reviewing();
    assert_eq!((tab.review().replay.verdicts.len(), tab.app.delay()), (0, Some(0)));
    let review = tab.settle().review().replay;
    assert_eq!(review.verdicts.len(), review.shots.len());
    let id = &tab.browser.games(Owner::Guest)[0].id;
    assert_eq!(tab.profile().accuracy(id), Some(review.summary.as_ref().unwrap().accuracy));
    assert_eq!(tab.app.delay(), None);
}

#[test]
fn the_shot_on_the_board_is_in_the_address() {
    let mut tab = reviewing();
    assert!(
        tab.act(Review::ShowSeat(Seat::Second))
            .act(Review::Step(1))
            .address()
            .ends_with("/review/2/2")
    );
    assert_eq!((tab.review().replay.seat, tab.twin().review().replay.shot), (Seat::Second, 1));
    let review = tab.act(Review::ShowSeat(Seat::First)).act(Review::ShowShot(999)).review().replay;
    assert_eq!(review.shot + 1, review.shots.len());
}

#[test]
fn a_finished_game_of_rounds_has_a_review_of_its_own_habits_and_score() {
    let mut tab = Browser::default().guest();
    let short = tab.play_rps("rrrq").address() + "/review";
    let id = tab.play_rps(&"s".repeat(24)).press("q").id();
    let score = *tab.rps().score();
    let review = tab.go(&format!("#/game/{id}/review")).habits();
    let Habits::Found(habits) = review.habits else { panic!("24 rounds were not judged") };
    let evidence: Vec<_> = habits.iter().map(text::habits::evidence).collect();
    assert_eq!(
        evidence,
        ["You played Scissors 24 times out of 24. With random play, it would be about 8."]
    );
    let end = review.running_score.end();
    let lead = score.wins as isize - score.losses as isize;
    assert_eq!((review.id, end.round, end.lead), (id, 24, lead));
    assert_eq!(tab.go(&short).habits().habits, Habits::TooFewRounds { needed: 20 });
}

#[test]
fn a_review_of_rounds_owes_nothing_to_earlier_or_later_games() {
    let mut tab = Browser::default().guest();
    let rng = &mut rng(1);
    let random: String = (0..30).map(|_| Weapon::random(rng).letter()).collect();
    tab.play_rps(&"rps".repeat(10)).press("q");
    let review = tab.play_rps(&random).press("q").address() + "/review";
    for _ in 0..4 {
        assert_eq!(tab.go(&review).habits().habits, Habits::Found(Vec::new()));
        tab.play_rps(&"r".repeat(30)).press("q");
    }
}

#[test]
fn a_moment_is_tried_until_it_is_found_and_leads_on_and_back() {
    let mut tab = Browser::default().guest();
    tab.go("#/daily").fire("1,1,0").fire("1,10,0").act(Battle::Resign);
    let review = tab.address() + "/review";
    let games = tab.browser.games(Owner::Guest);
    let costly_shots = tab.go(&review).settle().review().overview.unwrap().costly_shots;
    let attempt = |tab: &mut Tab, msg| tab.act(msg).review().trial.unwrap().attempt;
    let played = &costly_shots[0].played;
    assert_eq!(attempt(&mut tab, Review::OpenTrial(0)), None);
    assert!(matches!(
        attempt(&mut tab, Review::Try(Pressed(played.aim))),
        Some(TrialOutcome::Poor(_))
    ));
    tab.act(Review::Try(typed("nowhere"))).assert_refused(Field::Position, "");
    assert!(matches!(
        attempt(&mut tab, Review::Try(Pressed(played.best))),
        Some(TrialOutcome::Found(_))
    ));
    assert_eq!(attempt(&mut tab, Review::OpenTrial(1)), None);
    assert!(matches!(attempt(&mut tab, Review::ShowAnswer), Some(TrialOutcome::Revealed(_))));
    assert!(tab.act(Review::CloseTrial).review().trial.is_none());
    assert_eq!(tab.act(Review::ShowCostlyShot(1)).review().replay.shot, costly_shots[1].shot_index);
    assert_eq!(tab.browser.games(Owner::Guest), games);
}

#[test]
fn rematches_with_one_fleet_teach_admiral_and_the_review_says_so() {
    let mut tab = Browser::default().guest();
    tab.choose(Choices { battleship_opponent: BattleshipOpponent::Admiral, ..Choices::default() });
    tab.start(BATTLESHIP);
    let mut headlines = Vec::new();
    for _ in 0..4 {
        tab.place(FLEET).act(Placing::Finish);
        let mut corners = ["1,1,0", "1,10,0", "10,1,0", "10,10,0"].into_iter();
        while !tab.game().is_over() {
            match corners.next() {
                Some(corner) => tab.fire(corner),
                None => tab.act(Battle::Resign),
            };
        }
        let review = tab.address() + "/review";
        let view = tab.go(&review).settle().act(Review::ShowSeat(Seat::Second)).review();
        let is_remembered =
            matches!(view.overview.unwrap().takeaway.factor, Factor::Remembered { .. });
        headlines.push((is_remembered, view.replay.foreknowledge));
        tab.act(Review::Rematch);
    }
    assert_eq!(headlines[0], (false, Some(Foreknowledge::Wary)));
    assert_eq!(headlines[3], (true, Some(Foreknowledge::Remembered)));
}

#[test]
fn practice_leads_back_to_its_review() {
    let mut tab = reviewing();
    let review = tab.act(Review::ShowShot(1)).address();
    let way_back = tab.act(Review::Retry(1)).win().battle().way_back;
    assert_eq!(way_back.unwrap().to_string(), review);
    assert_eq!(tab.start_battle().battle().way_back, None);
}

#[test]
fn practice_resumes_from_a_shot_and_counts_for_nothing() {
    let mut tab = reviewing();
    let review = tab.address();
    let profile = tab.profile().clone();
    let original = tab.browser.games(Owner::Guest).remove(0);
    for _ in 0..2 {
        assert_eq!(tab.go(&review).act(Review::Retry(1)).reload().shots(), [1, 0]);
        assert_eq!(tab.win().battle().ending.unwrap().score, None);
    }
    let games = tab.browser.games(Owner::Guest);
    assert!(games.len() == 2 && games.contains(&original));
    let history = tab.go("#/history").history();
    assert_eq!((history.total, tab.records()), (1, vec!["Cadet 1 0 0".into()]));
    let after = tab.profile();
    assert_eq!((after.games_finished, &after.memory), (1, &profile.memory));
}
