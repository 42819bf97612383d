//! The ladder: goals, and the record against each opponent.

use super::prelude::*;
use crate::battleship::opponents::BattleshipOpponent::{self, Admiral, Cadet, Captain};
use crate::goals::Goal::{self, *};
use crate::rps::opponents::RpsOpponent::{Dice, MindReader, Tally};
use crate::rps::rules::MatchLength::{FirstToFive, FirstToTen};
use crate::rps::rules::Weapon;
use crate::storage::testing::V1;
use crate::testing::rng;

fn earned(tab: &mut Tab) -> Vec<Goal> {
    tab.go("#/").settle().games().ladder.earned.into_iter().collect()
}

fn records(tab: &mut Tab) -> Vec<String> {
    let records = tab.go("#/").games().ladder.records().into_iter();
    records
        .map(|(rival, it)| format!("{} {} {} {}", rival.words(), it.won, it.lost, it.tied))
        .collect()
}

/// The test peeks at the sealed weapon.
fn win_round(tab: &mut Tab) {
    let sealed = tab.rps().secrets().1.unwrap().choice.weapon;
    tab.act(Rounds::Enter(sealed.beaten_by().letter()));
}

fn against(opponent: BattleshipOpponent) -> Tab {
    let mut tab = Browser::default().guest();
    tab.choose(Choices { battleship_opponent: opponent, ..Choices::default() });
    tab
}

#[test]
fn each_plain_goal_is_earned_in_the_game_that_it_names() {
    let battle = |battleship_opponent, rules| {
        (BATTLESHIP, Choices { battleship_opponent, rules, ..Choices::default() })
    };
    let rounds = |rps_opponent, match_length| {
        (RPS, Choices { rps_opponent, match_length, ..Choices::default() })
    };
    for (goal, (address, choices)) in [
        (FirstWin, battle(Cadet, Rules::Plus)),
        (BeatCaptain, battle(Captain, Rules::Plus)),
        (Unscathed, battle(Captain, Rules::Plus)),
        (WinClassic, battle(Captain, Rules::Classic)),
        (BeatAdmiral, battle(Admiral, Rules::Plus)),
        (SinkDaily, ("#/sonar", Choices::default())),
        (UnderPar, ("#/sonar", Choices::default())),
        (BeatTally, rounds(Tally, FirstToFive)),
        (ShutOutTally, rounds(Tally, FirstToFive)),
        (BeatDice, rounds(Dice, FirstToFive)),
        (BeatMindReader, rounds(MindReader, FirstToFive)),
        (LongMatch, rounds(MindReader, FirstToTen)),
    ] {
        let mut tab = Browser::default().guest();
        tab.choose(choices).start(address);
        if address == BATTLESHIP {
            tab.act(Edit::Random).act(Placing::Finish);
        }
        let news = if address != RPS {
            tab.win().battle().earned
        } else {
            while tab.rounds().outcome.is_none() {
                win_round(&mut tab);
            }
            tab.rounds().earned
        };
        assert!(news.contains(&goal), "{goal:?}: {news:?}");
        assert_eq!((earned(&mut tab), tab.notice()), (news, String::new()));
    }
}

#[test]
fn a_goal_is_announced_once() {
    let mut tab = Browser::default().guest();
    assert_eq!(tab.start_battle().win().battle().earned, [FirstWin]);
    assert_eq!(tab.reload().battle().earned, []);
    assert_eq!(tab.start_battle().win().battle().earned, []);
    assert_eq!(records(&mut tab), ["Cadet 2 0 0"]);
}

#[test]
fn hints_practice_pass_and_play_and_quitting_when_ahead_earn_nothing() {
    let mut tab = against(Captain);
    let id = tab.start_battle().act(Battle::Hint).win().id();
    tab.go(&Route::review(id).to_string()).settle().act(Review::Retry(0)).win();
    tab.go("#/daily").act(Battle::Hint).win();
    tab.choose(Choices { rps_opponent: MindReader, ..Choices::default() });
    for address in [RPS, "#/quick/match"] {
        tab.start(address);
        (0..4).for_each(|_| win_round(&mut tab));
        tab.press("q");
    }
    assert_eq!(earned(&mut tab), []);
    assert_eq!(records(&mut tab), ["Mind Reader 0 1 0", "Captain 1 0 0"]);
}

#[test]
fn sixty_rounds_count_only_with_no_habit() {
    let mut tab = Browser::default().guest();
    let rng = &mut rng(1);
    let random: String = (0..60).map(|_| Weapon::random(rng).letter()).collect();
    for keys in ["rps".repeat(20), random[1..].into()] {
        assert_eq!(tab.play_rps(&keys).press("q").rounds().earned, []);
    }
    assert_eq!(tab.play_rps(&random).press("q").rounds().earned, [NoHabit]);
}

#[test]
fn a_game_in_which_mind_reader_read_a_long_loop_is_not_one_with_no_habit() {
    // Neither loop favours any short run of weapons, and the second is too long for the coach.
    for (keys, lesson) in [
        ("rppsrssprrspsrp".repeat(5), "You keep repeating the same 15 weapons in order"),
        ("rrrprrsrpprpsrsprsspppspsssrrprsppss".repeat(4), "Mind Reader won by more than luck"),
    ] {
        let mut tab = Browser::default().guest();
        tab.choose(Choices { rps_opponent: MindReader, ..Choices::default() });
        assert_eq!(tab.play_rps(&keys).press("q").rounds().earned, []);
        let review = Route::review(tab.id()).to_string();
        assert_eq!(crate::text::habits::headline(&tab.go(&review).habits().habits), lesson);
    }
}

#[test]
fn admirals_memory_is_outlasted_only_once_it_has_one() {
    let mut tab = against(Admiral);
    assert!(!tab.start_battle().win().battle().earned.contains(&OutlastMemory));
    (0..4).for_each(|_| _ = tab.start_battle().act(Battle::Resign));
    tab.start(BATTLESHIP).place(["6,5,1", "3,4,0"]).act(Placing::Finish);
    assert_eq!(tab.win().battle().earned, [Unscathed, OutlastMemory]);
}

#[test]
fn accuracy_counts_once_the_game_is_reviewed() {
    let mut tab = Browser::default().open("#/daily");
    while !tab.game().is_over() {
        let best = crate::battleship::coach::hint(tab.target().targeting(), None).unwrap();
        tab.act(Battle::Fire(Pressed(best.aim)));
    }
    let review = Route::review(tab.id()).to_string();
    assert!(!earned(&mut tab).contains(&Accurate));
    assert!(tab.go(&review).settle().notice().contains("90% accuracy"));
    assert!(tab.review().goals_earned.contains(&Accurate));
    assert_eq!(tab.reload().settle().notice(), "");
    assert_eq!(tab.review().goals_earned, []);
}

#[test]
fn games_from_before_there_were_goals_earn_them_and_agree_with_the_history() {
    let mut tab = Browser::holding(V1.storage()).open("#/");
    assert!(tab.settle().notice().contains("Sink the daily fleet"));
    assert_eq!((earned(&mut tab), tab.notice()), (vec![SinkDaily, UnderPar], String::new()));
    assert_eq!(records(&mut tab), tab.go("#/history").records()[..4]);
}

#[test]
fn a_goal_outlasts_pruning_and_travels_in_a_backup_and_into_an_account() {
    let mut tab = Browser::default().guest();
    tab.start_battle().win().play_rps("rq");
    assert_eq!(records(&mut tab), ["Cadet 1 0 0"]);
    let mut whole = Browser::elsewhere().guest();
    assert_eq!(records(whole.play_rps("rq").go("#/").import(&tab.export())), ["Cadet 1 0 0"]);
    assert_eq!(tab.set(Settings::Prune).go("#/history").history().total, 1);
    assert_eq!(records(tab.import(&whole.export()).set(Settings::Prune)), ["Cadet 1 0 0"]);
    let mut pruned = Browser::elsewhere().guest();
    pruned.import(&tab.export());
    tab.register("mira", PASSWORD, true);
    for mut tab in [tab, whole, pruned] {
        assert_eq!((earned(&mut tab), tab.notice()), (vec![FirstWin], String::new()));
    }
}

#[test]
fn old_games_that_are_pruned_from_full_storage_still_count() {
    let mut roomy = Browser::holding(V1.storage()).open("#/");
    let full = Browser::holding(V1.storage());
    full.backend.leave_room(0);
    let mut tab = full.open("#/");
    assert_eq!(tab.settle().notice(), "");
    assert_eq!(records(tab.set(Settings::Prune).reload()), records(&mut roomy));
}
