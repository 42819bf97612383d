//! A battle, with who is fighting it.

mod placing;
mod report;

pub(crate) use self::placing::{Placed, Placing, Rival};
use crate::battleship::opponents::{BattleshipOpponent, Gunner};
use crate::battleship::rules::{Battle, Cell, Fleet, FleetBoard, Seat};
use crate::calendar::Day;
use crate::seal::{Nonce, Seal};

/// Who hid the fleet that the first seat fires at.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Mode {
    Computer {
        opponent: BattleshipOpponent,
        nonce: Nonce,
    },
    PassAndPlay,
    Challenge,
    Daily(Day),
    /// Another try at part of a finished game, which counts for nothing.
    Practice {
        hider: Option<BattleshipOpponent>,
    },
}

impl Mode {
    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Computer { opponent, .. } => opponent.name(),
            Self::PassAndPlay => "Pass and play",
            Self::Challenge => "Friend’s challenge",
            Self::Daily(_) => "Daily hunt",
            Self::Practice { .. } => "Practice",
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct BattleshipGame {
    mode: Mode,
    pub(crate) battle: Battle,
    pub(crate) hints: u32,
}

impl BattleshipGame {
    pub(super) fn duel(mode: Mode, first: Fleet, second: Fleet) -> Self {
        Self { mode, battle: Battle::duel(first, second), hints: 0 }
    }

    /// The game in which `aims` were fired in turn, unless the rules forbid one of them, or the
    /// mode does not go with the fleets: only a duel has a fleet of the first seat's `own`.
    pub(crate) fn replay(
        mode: Mode,
        own: Option<Fleet>,
        quarry: Fleet,
        aims: &[Cell],
    ) -> Option<Self> {
        let mut battle = match (mode, own) {
            (Mode::Computer { .. } | Mode::PassAndPlay, own) => Battle::duel(own?, quarry),
            (_, None) => Battle::hunt(quarry),
            (_, Some(_)) => return None,
        };
        aims.iter().try_for_each(|&aim| battle.fire(aim)).ok()?;
        Some(Self { mode, battle, hints: 0 })
    }

    /// A hunt of what `seat` fired at, from just after so many of its shots.
    pub(crate) fn practice(&self, seat: Seat, shots: usize) -> Option<Self> {
        let target = self.battle.target_of(seat)?;
        let aims: Vec<Cell> =
            target.targeting().shots().get(..shots)?.iter().map(|s| s.aim).collect();
        Self::replay(
            Mode::Practice { hider: self.hider(seat) },
            None,
            target.fleet().clone(),
            &aims,
        )
    }

    pub(crate) fn mode(&self) -> Mode {
        self.mode
    }

    /// The opponent that hid what `seat` fires at, unless a person or the calendar did.
    pub(crate) fn hider(&self, seat: Seat) -> Option<BattleshipOpponent> {
        match (self.mode, seat) {
            (Mode::Computer { opponent, .. }, Seat::First) => Some(opponent),
            (Mode::Practice { hider }, _) => hider,
            _ => None,
        }
    }

    /// The first seat's fleet, in a duel.
    pub(crate) fn own_fleet(&self) -> Option<&Fleet> {
        self.battle.target_of(Seat::Second).map(FleetBoard::fleet)
    }

    pub(crate) fn is_over(&self) -> bool {
        self.battle.winner().is_some()
    }

    /// Two people at one device are still keeping their fleets from each other.
    pub(crate) fn is_shared(&self) -> bool {
        self.mode == Mode::PassAndPlay && !self.is_over()
    }

    /// Against par.
    pub(crate) fn is_scored(&self) -> bool {
        matches!(self.mode, Mode::Challenge | Mode::Daily(_))
    }

    pub(crate) fn awaits_computer(&self) -> bool {
        matches!(self.mode, Mode::Computer { .. }) && self.battle.turn() == Some(Seat::Second)
    }

    /// Fires for the computer, if it is its turn. The aim follows from the sealed nonce, so a
    /// reload cannot roll it again. `earlier` is the fleets that the player has hidden before.
    pub(crate) fn reply(&mut self, earlier: &[Fleet]) {
        if let Mode::Computer { opponent, nonce } = self.mode
            && self.awaits_computer()
            && let Some(board) = self.battle.target_of(Seat::Second).map(FleetBoard::targeting)
            && let Some(aim) =
                Gunner::new(opponent, board.rules(), earlier, nonce.seed()).aim(board)
        {
            // An opponent only ever picks from the legal aims.
            _ = self.battle.fire(aim);
        }
    }

    /// The computer's seal on its fleet, which opens when the battle ends.
    pub(crate) fn seal(&self) -> Option<Seal> {
        let Mode::Computer { nonce, .. } = self.mode else {
            return None;
        };
        let secret = format!("fleet: {}", self.battle.quarry().fleet().as_draft().write());
        Some(if self.is_over() { Seal::open(&secret, nonce) } else { Seal::closed(&secret, nonce) })
    }

    /// Whether this is `earlier`, played on as far or further.
    pub(crate) fn continues(&self, earlier: &Self) -> bool {
        if earlier.is_over() {
            return self.mode == earlier.mode && self.battle == earlier.battle;
        }
        let mut aims = self.battle.aims();
        self.mode == earlier.mode
            && self.own_fleet() == earlier.own_fleet()
            && self.battle.quarry().fleet() == earlier.battle.quarry().fleet()
            && earlier.battle.aims().all(|aim| aims.next() == Some(aim))
    }

    /// How it ended, or nothing while it goes on.
    pub(crate) fn headline(&self) -> &'static str {
        match (self.battle.winner(), self.mode) {
            (None, _) => "",
            (Some(Seat::First), Mode::PassAndPlay) => "Player 1 wins",
            (Some(Seat::Second), Mode::PassAndPlay) => "Player 2 wins",
            (Some(Seat::First), _) => "You win",
            (Some(Seat::Second), Mode::Computer { .. }) => "Computer wins",
            (Some(Seat::Second), _) => "The fleet got away",
        }
    }

    pub(crate) fn name_of(&self, seat: Seat) -> &'static str {
        match (self.mode, seat) {
            (Mode::PassAndPlay, seat) => seat.player_name(),
            (_, Seat::First) => "You",
            (Mode::Computer { opponent, .. }, Seat::Second) => opponent.name(),
            (_, Seat::Second) => "The fleet",
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::battleship::testing::{CORNER_FLEET, at, fleet};

    fn duel(aims: &str) -> BattleshipGame {
        let nonce = Nonce::parse("000102030405060708090a0b0c0d0e0f").unwrap();
        let mode = Mode::Computer { opponent: BattleshipOpponent::Cadet, nonce };
        let aims: Vec<Cell> = aims.split_whitespace().map(at).collect();
        BattleshipGame::replay(mode, Some(fleet(CORNER_FLEET)), fleet(CORNER_FLEET), &aims).unwrap()
    }

    #[test]
    fn the_seal_opens_only_when_the_battle_ends() {
        let (closed, open) = (duel("").seal().unwrap(), duel("2,2,1 9,9,0 2,5,1").seal().unwrap());
        assert_eq!((closed.text, closed.hash), (None, open.hash));
        assert_eq!(
            open.text.unwrap(),
            "Second Guess fleet: Carrier 1,1,1 horizontal; Submarine 2,1,1 horizontal. \
             Nonce 000102030405060708090a0b0c0d0e0f"
        );
    }

    #[test]
    fn a_duel_needs_two_fleets_and_a_hunt_one() {
        let corner = || fleet(CORNER_FLEET);
        assert_eq!(BattleshipGame::replay(Mode::PassAndPlay, None, corner(), &[]), None);
        assert_eq!(BattleshipGame::replay(Mode::Challenge, Some(corner()), corner(), &[]), None);
    }

    #[test]
    fn a_game_continues_its_own_past_and_no_other() {
        let (short, long) = (duel("2,2,1"), duel("2,2,1 9,9,0 5,5,0"));
        assert!(long.continues(&short) && short.continues(&short));
        assert!(!short.continues(&long) && !long.continues(&duel("2,3,1")));
        let mut resigned = short.clone();
        resigned.battle.resign(Seat::First);
        assert!(resigned.continues(&short) && resigned.continues(&resigned));
        assert!(!long.continues(&resigned) && !short.continues(&resigned));
    }

    #[test]
    fn practice_is_a_hunt_from_part_way_through_one_seat() {
        let game = duel("2,2,1 9,9,0 2,5,1");
        let practice = game.practice(Seat::First, 1).unwrap();
        assert_eq!(practice.battle.aims().collect::<Vec<_>>(), [at("2,2,1")]);
        assert_eq!(practice.hider(Seat::First), Some(BattleshipOpponent::Cadet));
        assert_eq!(practice.own_fleet(), None);
        assert_eq!(game.practice(Seat::Second, 0).unwrap().hider(Seat::First), None);
    }

    #[test]
    fn the_same_shots_in_another_mode_or_at_another_fleet_are_another_game() {
        let other = "Carrier 5,5,1 vertical; Submarine 5,5,0 vertical";
        let (game, corner) = (duel(""), CORNER_FLEET);
        for (mode, own, quarry) in [
            (Mode::PassAndPlay, corner, corner),
            (game.mode, other, corner),
            (game.mode, corner, other),
        ] {
            assert!(!game.continues(&BattleshipGame::duel(mode, fleet(own), fleet(quarry))));
        }
    }

    #[test]
    fn each_mode_names_its_sides_and_its_winner() {
        let words = |mut game: BattleshipGame| {
            assert_eq!(game.headline(), "");
            game.battle.resign(Seat::First);
            [game.name_of(Seat::First), game.name_of(Seat::Second), game.headline()]
        };
        let corner = || fleet(CORNER_FLEET);
        let hunt = BattleshipGame::replay(Mode::Challenge, None, corner(), &[]).unwrap();
        let shared = BattleshipGame::duel(Mode::PassAndPlay, corner(), corner());
        assert_eq!(words(duel("")), ["You", "Cadet", "Computer wins"]);
        assert_eq!(words(hunt), ["You", "The fleet", "The fleet got away"]);
        assert_eq!(words(shared), ["Player 1", "Player 2", "Player 2 wins"]);
    }
}
