//! Aims at random, among the shots that the rules allow. Cadet aims like this.

use rand::Rng;
use rand::seq::IndexedRandom;

use crate::battleship::rules::{Cell, TargetingBoard};

pub(super) fn aim(board: &TargetingBoard, rng: &mut impl Rng) -> Option<Cell> {
    board.legal_aims().collect::<Vec<_>>().choose(rng).copied()
}

#[cfg(test)]
mod tests {
    use crate::battleship::opponents::{BattleshipOpponent, Gunner};
    use crate::battleship::rules::{CellSet, Rules, TargetingBoard};

    #[test]
    fn the_default_opponent_may_open_anywhere() {
        let board = TargetingBoard::new(Rules::Plus);
        let opening =
            |seed| Gunner::new(BattleshipOpponent::default(), Rules::Plus, &[], seed).aim(&board);
        assert_eq!((0..3000).filter_map(opening).collect::<CellSet>().len(), 200);
    }
}
