//! Finds when the game last went as it is going now, and what each side played next.

use super::lean::Lean;
use crate::rps::rules::Round;

/// Only this many of the latest rounds are searched, so that a long game stays quick.
const SEARCHED: usize = 1000;
/// A longer match counts as no better, so that the more recent one wins.
const LONGEST_MATCH: u8 = 30;
/// Rounds are matched by the player's weapons, by the computer's, and by both.
const VIEWS: usize = 3;

#[derive(Default)]
pub(super) struct Echoes {
    rounds: Vec<Round>,
    /// For each round and view, how many rounds up to it match those up to the latest.
    lengths: Vec<[u8; VIEWS]>,
    /// For each view, the round that followed the longest match.
    sequels: [Option<Round>; VIEWS],
}

impl Echoes {
    pub(super) const HUNCHES: usize = 2 * VIEWS;

    pub(super) fn observe(&mut self, latest: Round) {
        if self.rounds.len() == SEARCHED {
            self.rounds.remove(0);
            self.lengths.remove(0);
        }
        self.rounds.push(latest);
        self.lengths.push([0; VIEWS]);
        let rounds = self.rounds.as_slice();
        let lengths = self.lengths.as_mut_slice();
        let mut longest = [0; VIEWS];
        self.sequels = [None; VIEWS];
        // Going backward leaves the lengths of the round before as they were until they are read.
        for place in (0..rounds.len() - 1).rev() {
            let is_same_player = rounds[place].player == latest.player;
            let is_same_computer = rounds[place].computer == latest.computer;
            let is_same = [is_same_player, is_same_computer, is_same_player && is_same_computer];
            let before = if place > 0 { lengths[place - 1] } else { [0; VIEWS] };
            for view in 0..VIEWS {
                let length = u8::from(is_same[view]) * (before[view] + 1).min(LONGEST_MATCH);
                lengths[place][view] = length;
                if length > longest[view] {
                    longest[view] = length;
                    self.sequels[view] = Some(rounds[place + 1]);
                }
            }
        }
    }

    /// For each view, the player's weapon and the computer's in the round that followed.
    pub(super) fn hunches(&self) -> Vec<Lean> {
        let weapons = |sequel: &Option<Round>| match sequel {
            Some(round) => [round.player, round.computer].map(|it| Lean::only(it).centred()),
            None => [Lean::NONE; 2],
        };
        self.sequels.iter().flat_map(weapons).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::notation::read_rounds;
    use crate::rps::rules::Weapon;

    #[test]
    fn the_longest_match_wins_and_then_the_latest() {
        let mut echoes = Echoes::default();
        read_rounds("RPSSPRRP", "RRRRRRPR")
            .unwrap()
            .into_iter()
            .for_each(|round| echoes.observe(round));
        let [by_player, by_computer, by_both] = echoes.sequels.map(Option::unwrap);
        assert_eq!(
            (by_player.player, by_computer.computer, by_both.player),
            (Weapon::Scissors, Weapon::Paper, Weapon::Rock)
        );
    }
}
