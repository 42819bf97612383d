//! Every rule set can be chosen, played against every opponent, saved and reviewed.

use strum::VariantArray;

use super::prelude::*;
use crate::battleship::opponents::{BattleshipOpponent, Gunner};

#[test]
fn every_rule_set_is_played_to_the_end_against_every_opponent() {
    for &rules in Rules::OFFERED {
        for &opponent in BattleshipOpponent::VARIANTS {
            let mut tab = Browser::default().guest();
            tab.go(BATTLESHIP).act(NewGame::Choose(Pick::Rules(rules)));
            tab.act(NewGame::Choose(Pick::BattleshipOpponent(opponent))).act(NewGame::Start);
            tab.act(Edit::Random).act(Placing::Finish);
            let player = Gunner::new(BattleshipOpponent::Captain, rules, &[], 1);
            while !tab.game().is_over() {
                let aim = player.aim(tab.target().targeting()).unwrap();
                tab.act(Battle::Fire(Pressed(aim))).settle();
            }
            let game = tab.game();
            assert_eq!((game.rules(), game.facts().opponent()), (rules, Some(opponent)));
            assert_eq!(tab.reload().game(), game);
            let shots = tab.shots();
            let address = tab.address() + "/review";
            let review = tab.go(&address).settle().review().replay;
            assert_eq!(review.verdicts.len(), shots[0]);
            assert!(review.summary.is_some(), "{rules:?} against {opponent:?}");
        }
    }
}
