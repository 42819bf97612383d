//! Puzzles: answering, climbing, reloading, and where they come from.

use super::prelude::*;
use crate::app::pages::puzzles::{Credit, Msg as Puzzles, PuzzleState};
use crate::battleship::rules::Cell;
use crate::battleship::testing::{at, fleet};
use crate::notation::Link;
use crate::text;

const PUZZLES: &str = "#/puzzles";

impl Tab {
    fn right_shot(&self) -> Cell {
        self.puzzles().puzzle.answers().iter().next().unwrap()
    }

    fn wrong_shot(&self) -> Cell {
        let puzzle = self.puzzles().puzzle;
        puzzle.board().legal_aims().find(|&aim| !puzzle.answers().contains(aim)).unwrap()
    }

    fn close_shot(&self) -> Option<Cell> {
        let puzzle = self.puzzles().puzzle;
        puzzle.board().legal_aims().find(|&aim| puzzle.mark(aim).unwrap().is_close())
    }

    pub(super) fn solve(&mut self) -> &mut Self {
        let aim = self.at(PUZZLES).act(Puzzles::Next).right_shot();
        self.act(Puzzles::Fire(Pressed(aim)))
    }

    fn credit(&self) -> Option<Credit> {
        if let PuzzleState::Answered(_, credit) = self.puzzles().stage {
            Some(credit)
        } else {
            None
        }
    }

    /// The steps climbed, and the puzzles solved.
    pub(super) fn standing(&self) -> (u8, u32) {
        (self.profile().puzzles.rank.steps(), self.profile().puzzles.solved())
    }
}

#[test]
fn solving_climbs_to_harder_puzzles_and_leaves_no_game_behind() {
    let mut tab = Browser::default().guest();
    let credits = [(); 3].map(|()| tab.solve().credit().unwrap());
    assert_eq!(credits, [Credit::Solved, Credit::Solved, Credit::NewLevel(2)]);
    assert_eq!((tab.puzzles().puzzle.fleets(), tab.standing()), (1, (3, 3)));
    assert!(tab.act(Puzzles::Next).puzzles().puzzle.fleets() > 1);
    assert!(tab.browser.games(Owner::Guest).is_empty() && !tab.profile().has_games());
    assert_eq!(tab.profile().memory, Default::default());
}

#[test]
fn a_wrong_answer_stands_through_a_reload_and_in_another_tab() {
    let mut tab = Browser::default().guest();
    let asked = tab.solve().act(Puzzles::Next).puzzles();
    assert!(tab.act(Puzzles::Next).reload().puzzles() == asked, "it was skipped or re-rolled");
    let mut other = tab.twin();
    let right = tab.right_shot();
    let wrong = tab.wrong_shot();
    tab.act(Puzzles::Fire(Pressed(wrong))).reload().act(Puzzles::Fire(Pressed(right)));
    other.act(Puzzles::Fire(Pressed(right))).assert_refused(Field::Move, "another tab");
    for tab in [tab, other] {
        assert_eq!((tab.credit(), tab.standing()), (Some(Credit::Wrong), (0, 1)));
    }
}

#[test]
fn a_close_answer_neither_climbs_nor_falls() {
    let mut tab = Browser::default().guest();
    let close = (0..20).find_map(|_| tab.solve().act(Puzzles::Next).close_shot()).unwrap();
    let before = tab.standing();
    assert_eq!(
        (tab.act(Puzzles::Fire(Pressed(close))).credit(), tab.standing()),
        (Some(Credit::Close), before)
    );
}

#[test]
fn a_refused_shot_is_no_answer_and_a_hint_earns_nothing() {
    let mut tab = Browser::default().guest();
    let old = tab.go(PUZZLES).puzzles().puzzle.board().shots()[0].aim;
    tab.act(Puzzles::Fire(Pressed(old))).assert_refused(Field::Position, "no new cell");
    tab.act(Puzzles::Fire(typed("11,1,1")));
    assert_eq!((tab.refusal().unwrap().field, tab.credit()), (Field::Position, None));
    assert!(matches!(
        tab.act(Puzzles::Hint).reload().puzzles().stage,
        PuzzleState::Asking(Some(_))
    ));
    assert_eq!((tab.solve().credit(), tab.standing()), (Some(Credit::RightWithHint), (0, 0)));
}

#[test]
fn a_mistake_in_a_finished_battle_is_the_next_puzzle_once() {
    let mut tab = Browser::default().guest();
    let ships = fleet("Carrier 5,3,1 horizontal; Submarine 1,1,0 horizontal");
    let link = format!("#/c/{}", Link::Fleet(ships).to_notation());
    tab.go(&link).fire("2,2,0").fire("5,3,1").fire("9,9,1");
    assert_eq!(tab.solve().puzzles().mistake, None, "the hunt is not over");

    tab.go(&link).win().go(PUZZLES).act(Puzzles::Next);
    let view = tab.act(Puzzles::Fire(Pressed(at("2,9,1")))).puzzles();
    let PuzzleState::Answered(marking, _) = view.stage else { panic!("it was not answered") };
    assert_eq!(view.mistake, Some(at("9,9,1")));
    assert_eq!(
        text::puzzles::explanation(&view.puzzle, &marking),
        "A damaged ship is still afloat, and this shot cannot reach it. The last ship fits in \
         only one place. A shot at 4,5,1 is sure to sink it, and yours is not."
    );
    assert_eq!(tab.act(Puzzles::Next).puzzles().mistake, None);
}

#[test]
fn progress_travels_in_a_backup_and_from_guest_to_account_without_doubling() {
    let mut tab = Browser::default().guest();
    let backup = tab.solve().solve().export();
    let mut elsewhere = Browser::elsewhere().guest();
    elsewhere.solve().import(&backup).import(&backup);
    assert_eq!(elsewhere.go(PUZZLES).standing(), (2, 3));
    assert_eq!(elsewhere.solve().import(&backup).go(PUZZLES).standing(), (3, 4));

    tab.play_rps("rq").register("mira", PASSWORD, true);
    assert_eq!((tab.go(PUZZLES).name(), tab.standing()), (Some("mira".into()), (2, 2)));
}

#[test]
fn a_kept_position_that_is_no_puzzle_gives_way_to_a_new_one() {
    for moves in ["", "1,1 1,1", "hint"] {
        let mut tab = Browser::default().guest();
        let mut backup: serde_json::Value = serde_json::from_str(&tab.solve().export()).unwrap();
        backup["profile"]["puzzles"]["current"]["moves"] = moves.into();
        let mut elsewhere = Browser::elsewhere().guest();
        assert_eq!(elsewhere.import(&backup.to_string()).solve().standing(), (2, 2));
    }
}
