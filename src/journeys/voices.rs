//! What the opponents say is true, and there is little of it.

use strum::VariantArray;

use super::prelude::*;
use crate::app::presence::{BattleRemark, Mood, RoundRemark};
use crate::battleship::opponents::BattleshipOpponent;
use crate::rps::opponents::RpsOpponent;
use crate::rps::rules::Outcome;
use crate::text::voices;

/// About as many characters as fit on one line of a phone.
const LONGEST_LINE: usize = 48;

/// A random fleet with one ship moved, so that it counts as placed.
fn placed_battle(tab: &mut Tab) -> &mut Tab {
    let dealt = tab.start(BATTLESHIP).act(Edit::Random).placing().draft;
    let mut starts = dealt.rules().cells();
    while tab.placing().draft == dealt {
        tab.act(Edit::Place(Pressed(starts.next().unwrap())));
    }
    tab.act(Placing::Finish)
}

#[test]
fn every_remark_in_a_battle_is_borne_out_by_the_shots() {
    let mut turns = 0;
    let mut remarks = 0;
    for (opponent, rules) in
        BattleshipOpponent::VARIANTS.iter().copied().zip([Rules::Classic, Rules::Plus, Rules::Plus])
    {
        let mut tab = Browser::default().guest();
        tab.choose(Choices { battleship_opponent: opponent, rules, ..Choices::default() });
        for games in 0..3 {
            let greeting = placed_battle(&mut tab).act(Battle::SkipTutorial).battle().presence;
            assert_eq!(greeting.unwrap().remark, Some(BattleRemark::Greeting(games)));
            while !tab.game().is_over() {
                let aim = tab.target().targeting().legal_aims().last().unwrap();
                let remark = tab.act(Battle::Fire(Pressed(aim))).battle().presence.unwrap().remark;
                let game = tab.game();
                turns += 1;
                let Some(remark) = remark else { continue };
                remarks += 1;
                let [own, replies] = Seat::BOTH.map(|seat| game.battle().shots_fired_by(seat));
                let sank = |seat, kind| {
                    game.battle()
                        .last_shot(seat)
                        .unwrap()
                        .sunk
                        .iter()
                        .any(|ship| ship.kind() == kind)
                };
                let first_hit = replies.iter().position(|shot| shot.is_hit());
                let is_true = match remark {
                    BattleRemark::Greeting(_) => false,
                    BattleRemark::FirstHit => first_hit == Some(replies.len() - 1),
                    BattleRemark::Sank(kind) => sank(Seat::Second, kind),
                    BattleRemark::Lost(kind) => sank(Seat::First, kind),
                    BattleRemark::MissedInARow(shots) => {
                        replies.iter().rev().take(shots).filter(|it| !it.is_hit()).count() == shots
                    }
                    BattleRemark::Won(shots) => {
                        (game.battle().winner(), shots) == (Some(Seat::Second), replies.len())
                    }
                    BattleRemark::Beaten(shots) => {
                        (game.battle().winner(), shots) == (Some(Seat::First), own.len())
                    }
                };
                assert!(is_true, "{remark:?} in {game:?}");
                assert!(voices::in_battle(opponent, remark).chars().count() <= LONGEST_LINE);
            }
        }
    }
    assert!(remarks > 9 && remarks * 3 < turns, "{remarks} remarks in {turns} turns");
}

#[test]
fn a_claim_to_have_foreseen_a_weapon_is_made_only_by_one_who_did() {
    for &opponent in RpsOpponent::VARIANTS {
        let mut tab = Browser::default().guest();
        tab.choose(Choices { rps_opponent: opponent, ..Choices::default() }).start(RPS);
        let mut remarks = Vec::new();
        for key in "rrrrrrrrsrrp".repeat(4).chars() {
            let view = tab.act(Rounds::Enter(key)).rounds();
            let (round, Some(remark)) =
                (*view.latest_rounds.last().unwrap(), tab.computer().presence.remark)
            else {
                continue;
            };
            let is_true = match remark {
                RoundRemark::Foresaw(weapon) => {
                    (round.player, round.computer) == (weapon, weapon.beaten_by())
                }
                RoundRemark::Misjudged(weapon) => {
                    round.player != weapon && round.outcome() == Outcome::Win
                }
                RoundRemark::WasLucky => {
                    round.outcome() == Outcome::Loss
                        && (opponent != RpsOpponent::MindReader
                            || tab.computer().last_reason.is_some())
                }
                RoundRemark::Greeting(_) | RoundRemark::Won | RoundRemark::Beaten => false,
            };
            assert!(is_true, "{remark:?} after {round:?}");
            assert!(voices::in_rounds(opponent, remark).chars().count() <= LONGEST_LINE);
            remarks.push(remark);
        }
        assert!((1..=16).contains(&remarks.len()), "{remarks:?}");
        let has_foreseen = remarks.iter().any(|remark| matches!(remark, RoundRemark::Foresaw(_)));
        assert_eq!(has_foreseen, opponent != RpsOpponent::Dice);
    }
}

#[test]
fn a_silenced_opponent_keeps_its_face() {
    let mut tab = Browser::default().guest();
    assert!(tab.start(RPS).computer().presence.remark.is_some());
    tab.act(AppMsg::Switch(Switches { voices: false, ..Switches::default() }));
    assert_eq!(tab.computer().presence.remark, None);
    let presence = tab.start_battle().win().battle().presence.unwrap();
    assert_eq!((presence.mood, presence.remark), (Mood::Beaten, None));
}
