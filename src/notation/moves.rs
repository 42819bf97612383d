//! Writes and reads the moves of a game, in the order in which they were made.

use strum::VariantArray;

use super::position::write_with_depth;
use super::{Notation, read_position, write_row_and_column};
use crate::battleship::game::Move;
use crate::battleship::rules::{Depth, Rules, Seat};
use crate::rps::rules::{Round, Weapon};

/// A shot at the surface leaves its depth out, so that it reads alike under any rules.
impl Notation for Move {
    fn to_notation(&self) -> String {
        match *self {
            Self::Fire(aim) if aim.depth() == Depth::Surface => write_row_and_column(aim),
            Self::Fire(aim) => write_with_depth(aim),
            Self::Hint => "hint".into(),
            Self::Resign(Seat::First) => "resign-1".into(),
            Self::Resign(Seat::Second) => "resign-2".into(),
        }
    }

    fn read(text: &str) -> Option<Self> {
        match text {
            "hint" => Some(Self::Hint),
            "resign-1" => Some(Self::Resign(Seat::First)),
            "resign-2" => Some(Self::Resign(Seat::Second)),
            aim => Rules::VARIANTS
                .iter()
                .find_map(|&rules| read_position(rules, aim).ok())
                .map(Self::Fire),
        }
    }
}

impl Notation for Vec<Move> {
    fn to_notation(&self) -> String {
        self.iter().map(Move::to_notation).collect::<Vec<_>>().join(" ")
    }

    fn read(text: &str) -> Option<Self> {
        text.split_terminator(' ').map(Move::read).collect()
    }
}

/// Rounds are the player's weapons and then the computer's, a letter each: `RPS SPP`.
impl Notation for Vec<Round> {
    fn to_notation(&self) -> String {
        let player: String = self.iter().map(|round| round.player.letter()).collect();
        let computer: String = self.iter().map(|round| round.computer.letter()).collect();
        format!("{player} {computer}")
    }

    fn read(text: &str) -> Option<Self> {
        let (player, computer) = text.split_once(' ')?;
        read_rounds(player, computer)
    }
}

pub(crate) fn read_rounds(player: &str, computer: &str) -> Option<Vec<Round>> {
    let read = |(player, computer): (char, char)| {
        Some(Round {
            player: Weapon::from_letter(player)?,
            computer: Weapon::from_letter(computer)?,
        })
    };
    if player.len() != computer.len() {
        return None;
    }
    player.chars().zip(computer.chars()).map(read).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::battleship::testing::at;

    #[test]
    fn the_form_of_moves_never_changes() {
        let [first, second] = Seat::BOTH.map(Move::Resign);
        let moves =
            vec![Move::Fire(at("3,7,1")), Move::Hint, Move::Fire(at("10,1,0")), first, second];
        assert_eq!(moves.to_notation(), "3,7 hint 10,1,0 resign-1 resign-2");
        assert_eq!(Notation::read(&moves.to_notation()), Some(moves));
    }

    #[test]
    fn rounds_need_two_words_of_one_length() {
        let rounds = vec![Round { player: Weapon::Rock, computer: Weapon::Scissors }];
        assert_eq!((rounds.to_notation(), read_rounds("R", "S")), ("R S".into(), Some(rounds)));
        assert_eq!(read_rounds("RP", "S"), None);
        assert_eq!(read_rounds("RP", "é"), None);
    }
}
