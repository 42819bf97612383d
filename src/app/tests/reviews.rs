//! Getting to a review and about it, and practice. The coach's own tests judge what it says.

use super::prelude::*;

fn reviewing() -> Tab {
    let mut tab = Browser::default().guest();
    let review = tab.start_battle().win().address() + "/review";
    tab.go(&review);
    tab
}

#[test]
fn a_review_is_worked_out_in_slices_and_the_history_need_not_do_it_again() {
    let mut tab = reviewing();
    assert_eq!((tab.review().verdicts.len(), tab.app.delay()), (0, Some(0)));
    let review = tab.settle().review().clone();
    assert_eq!(review.verdicts.len(), review.targeting().shots().len());
    assert_eq!(tab.go("#/history").history().accuracies, [review.summary.unwrap().accuracy]);
    assert_eq!(tab.app.delay(), None);
}

#[test]
fn the_shot_on_the_board_is_in_the_address() {
    let mut tab = reviewing();
    assert!(tab.act(Action::ShowShot(Seat::Second, 1)).address().ends_with("/review/2/2"));
    assert_eq!((tab.review().seat, tab.twin().review().shot), (Seat::Second, 1));
    let review = tab.act(Action::ShowShot(Seat::First, 999)).review();
    assert_eq!(review.shot + 1, review.targeting().shots().len());
}

#[test]
fn a_finished_game_of_rounds_has_a_review_of_habits() {
    let mut tab = Browser::default().guest();
    let review = tab.play_rps("rrrq").address() + "/review";
    assert!(matches!(tab.go(&review).screen(), Screen::Habits(..)));
}

#[test]
fn practice_resumes_from_a_shot_and_counts_for_nothing() {
    let mut tab = reviewing();
    let (review, profile) = (tab.address(), tab.state().profile.clone());
    let original = tab.browser.games(Owner::Guest).remove(0);
    for _ in 0..2 {
        assert_eq!(tab.go(&review).act(Action::Retry(1)).reload().shots(), [1, 0]);
        assert_eq!(tab.win().battle().par, None);
    }
    let games = tab.browser.games(Owner::Guest);
    assert!(games.len() == 2 && games.contains(&original));
    let history = tab.go("#/history").history();
    assert_eq!((history.total, history.records[0].counts), (1, [1, 0, 0]));
    let after = &tab.state().profile;
    assert_eq!((after.games_finished, &after.lessons), (1, &profile.lessons));
}
