//! A game against the computer: the rounds played, and the weapon sealed for the next.

mod setup;

use rand::Rng;

pub(crate) use self::setup::{MIND_TEST_ROUNDS, RUN_TO_CRACK, RpsSetup};
use crate::ordering::sort_by_key;
use crate::rps::opponents::{Mind, Reason, WeaponChoice};
use crate::rps::rules::{Outcome, Round, Score, Weapon};
use crate::seal::Nonce;

/// How many of the latest rounds keep their nonces. A nonce takes 16 times as much storage as a
/// round, so older ones are dropped.
const SEALS_KEPT: usize = 10;

/// The computer's choice for a round that the player has not played yet, with the nonce of its
/// seal.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Secret {
    pub(crate) choice: WeaponChoice,
    pub(crate) nonce: Nonce,
}

impl Secret {
    pub(crate) fn choose(mind: &Mind, rng: &mut impl Rng) -> Self {
        Self { choice: mind.choose(rng), nonce: Nonce::random(rng) }
    }
}

/// The computer's choice for the next round, if there is one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum NextRound {
    Sealed(Secret),
    /// The player quit instead. The secret is kept, so that its seal can be opened.
    Abandoned(Secret),
    /// The game is over, and no seal is left to open.
    Nothing,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct RpsGame {
    setup: RpsSetup,
    rounds: Vec<Round>,
    score: Score,
    /// These are the nonces of the latest rounds, oldest first.
    nonces: Vec<Nonce>,
    last_reason: Option<Reason>,
    next: NextRound,
}

impl RpsGame {
    pub(crate) fn new(setup: RpsSetup, first: Secret) -> Self {
        Self {
            setup,
            rounds: Vec::new(),
            score: Score::default(),
            nonces: Vec::new(),
            last_reason: None,
            next: NextRound::Sealed(first),
        }
    }

    /// Rebuilds a saved game. `None` if it could not have been played.
    pub(crate) fn restore(
        setup: RpsSetup,
        rounds: Vec<Round>,
        nonces: Vec<Nonce>,
        last_reason: Option<Reason>,
        next: NextRound,
    ) -> Option<Self> {
        let mut score = Score::default();
        for &round in &rounds {
            if setup.is_played_out(&score) {
                return None;
            }
            score.count(round);
        }
        let runs_past_end = next != NextRound::Nothing && setup.is_played_out(&score);
        if runs_past_end || nonces.len() > rounds.len() {
            return None;
        }
        Some(Self { setup, rounds, score, nonces, last_reason, next })
    }

    /// Plays one round against the sealed weapon. Unless that ends the game, `seal_next` is called
    /// with the round and returns the computer's next choice. So the computer always chooses before
    /// the player.
    pub(crate) fn play(&mut self, weapon: Weapon, seal_next: impl FnOnce(Round) -> Secret) {
        let NextRound::Sealed(Secret { choice, nonce }) = self.next.clone() else {
            return;
        };
        let round = Round { player: weapon, computer: choice.weapon };
        self.rounds.push(round);
        self.score.count(round);
        self.last_reason = choice.reason;
        self.nonces.push(nonce);
        self.nonces.drain(..self.nonces.len().saturating_sub(SEALS_KEPT));
        self.next = if self.setup.is_played_out(&self.score) {
            NextRound::Nothing
        } else {
            NextRound::Sealed(seal_next(round))
        };
    }

    pub(crate) fn quit(&mut self) {
        if let NextRound::Sealed(secret) = &self.next {
            self.next = NextRound::Abandoned(secret.clone());
        }
    }

    /// A match is lost by quitting, once it has had a round.
    pub(crate) fn is_lost_by_quitting(&self) -> bool {
        !self.setup.is_open_ended() && !self.rounds.is_empty()
    }

    fn is_over(&self) -> bool {
        !matches!(self.next, NextRound::Sealed(_))
    }

    /// `None` while the game goes on.
    pub(crate) fn outcome(&self) -> Option<Outcome> {
        if !self.is_over() {
            return None;
        }
        if self.was_quit_early() {
            return Some(Outcome::Loss);
        }
        Some(self.score.outcome())
    }

    pub(crate) fn was_quit_early(&self) -> bool {
        self.is_over() && !self.setup.is_open_ended() && !self.setup.is_played_out(&self.score)
    }

    /// Whether this is the same game as `earlier`, with the same rounds and perhaps more.
    pub(crate) fn continues(&self, earlier: &Self) -> bool {
        if self.setup != earlier.setup {
            return false;
        }
        if earlier.is_over() {
            self.is_over() && self.rounds == earlier.rounds
        } else {
            self.rounds.starts_with(&earlier.rounds)
        }
    }

    /// Whether the game was quit before its first round, and so is not worth keeping.
    pub(crate) fn is_void(&self) -> bool {
        self.outcome().is_some() && self.rounds().is_empty()
    }

    /// Returns the weapon with which the winner won the most rounds, and the number of those
    /// rounds. Returns `None` if two weapons tie for the most.
    pub(crate) fn deciding_weapon(&self) -> Option<(Weapon, usize)> {
        if self.was_quit_early() {
            return None;
        }
        let winners_weapon: fn(&Round) -> Weapon = match self.outcome()? {
            Outcome::Win => |round| round.player,
            Outcome::Loss => |round| round.computer,
            Outcome::Tie => return None,
        };
        let outcome = self.score.outcome();
        let rounds_won = self.rounds.iter().filter(|round| round.outcome() == outcome);
        let wins_with =
            |weapon| rounds_won.clone().filter(|round| winners_weapon(round) == weapon).count();
        let mut counts = Weapon::ALL.map(|weapon| (weapon, wins_with(weapon))).to_vec();
        sort_by_key(&mut counts, |&(_, count)| count);
        let [_, (_, second_most), (best_weapon, most)] = counts[..] else { return None };
        (most > second_most).then_some((best_weapon, most))
    }

    pub(crate) fn setup(&self) -> &RpsSetup {
        &self.setup
    }

    pub(crate) fn rounds(&self) -> &[Round] {
        &self.rounds
    }

    pub(crate) fn score(&self) -> &Score {
        &self.score
    }

    /// The computer's reason for its weapon in the last round.
    pub(crate) fn last_reason(&self) -> Option<&Reason> {
        self.last_reason.as_ref()
    }

    /// The nonces of the latest rounds, oldest first, and the next round's secret.
    pub(crate) fn secrets(&self) -> (&[Nonce], Option<&Secret>) {
        match &self.next {
            NextRound::Sealed(secret) => (&self.nonces, Some(secret)),
            NextRound::Abandoned(_) | NextRound::Nothing => (&self.nonces, None),
        }
    }

    pub(crate) fn next_round(&self) -> &NextRound {
        &self.next
    }
}

#[cfg(test)]
mod tests {
    use strum::VariantArray;

    use super::*;
    use crate::notation::{read_rounds, round_seals};
    use crate::rps::opponents::RpsOpponent;
    use crate::rps::opponents::Tendency;
    use crate::rps::rules::MatchLength;
    use crate::testing::rng;

    fn reason(round: usize) -> Reason {
        Reason::Habit {
            expected: Weapon::Scissors,
            tendency: Tendency::Play,
            done: round,
            seen: round,
        }
    }

    fn rock(seed: usize) -> Secret {
        Secret {
            choice: WeaponChoice { weapon: Weapon::Rock, reason: Some(reason(seed)) },
            nonce: Nonce::random(&mut rng(seed as u64)),
        }
    }

    fn against_rock(length: MatchLength, letters: &str) -> RpsGame {
        let mut game = RpsGame::new(RpsSetup::Match(RpsOpponent::Tally, length), rock(0));
        for (index, letter) in letters.chars().enumerate() {
            game.play(Weapon::from_letter(letter).unwrap(), |_| rock(index + 1));
        }
        game
    }

    #[test]
    fn the_game_goes_on_after_wins_losses_and_ties_until_the_player_quits() {
        let mut game = against_rock(MatchLength::UntilQuit, &"RPS".repeat(50));
        assert_eq!(game.outcome(), None);
        game.quit();
        game.play(Weapon::Paper, |_| rock(0));
        assert_eq!((game.outcome(), game.rounds().len()), (Some(Outcome::Tie), 150));
    }

    #[test]
    fn the_score_counts_results_and_the_players_weapons() {
        let mut game = against_rock(MatchLength::UntilQuit, "PPPSSR");
        game.quit();
        let score = game.score();
        assert_eq!((score.wins, score.losses, score.ties), (3, 2, 1));
        assert_eq!(Weapon::ALL.map(|weapon| score.chosen(weapon)), [1, 3, 2]);
        assert_eq!(game.outcome(), Some(Outcome::Win));
    }

    #[test]
    fn a_match_ends_at_its_goal_and_ties_do_not_count() {
        for (length, wins) in MatchLength::VARIANTS[1..].iter().zip([3, 5, 10]) {
            let short = "PRS".repeat(wins - 1);
            let outcome = |last: &str| against_rock(*length, &format!("{short}{last}")).outcome();
            assert_eq!(outcome("R"), None);
            assert_eq!(outcome("P"), Some(Outcome::Win));
            assert_eq!(outcome("S"), Some(Outcome::Loss));
        }
    }

    #[test]
    fn quitting_a_match_while_ahead_is_a_loss() {
        let mut game = against_rock(MatchLength::FirstToThree, "PP");
        assert!(!game.was_quit_early());
        game.quit();
        assert_eq!(game.outcome(), Some(Outcome::Loss));
    }

    #[test]
    fn the_seal_shown_before_a_round_is_the_one_opened_after_it() {
        let mut game = against_rock(MatchLength::UntilQuit, "RP");
        let (number, before) = round_seals(&game).next().unwrap();
        assert_eq!((number, &before.text), (3, &None));
        game.play(Weapon::Scissors, |_| rock(9));
        let (number, after) = round_seals(&game).nth(1).unwrap();
        assert_eq!((number, after.hash), (3, before.hash));
        assert!(after.text.unwrap().starts_with("Second Guess round 3: Rock. Nonce "));
        assert_eq!(game.last_reason(), Some(&reason(2)));
    }

    #[test]
    fn quitting_opens_the_seal_of_the_round_that_was_not_played() {
        let mut game = against_rock(MatchLength::UntilQuit, "RP");
        let (_, before) = round_seals(&game).next().unwrap();
        game.quit();
        let (number, after) = round_seals(&game).next().unwrap();
        assert_eq!((number, after.hash), (3, before.hash));
        assert!(after.text.unwrap().starts_with("Second Guess round 3: Rock. Nonce "));
    }

    #[test]
    fn only_the_latest_seals_are_kept() {
        let game = against_rock(MatchLength::UntilQuit, &"R".repeat(25));
        let numbers: Vec<_> = round_seals(&game).map(|(number, _)| number).collect();
        assert_eq!(numbers, (16..=26).rev().collect::<Vec<_>>());
    }

    #[test]
    fn an_impossible_game_is_not_restored() {
        let restore = |letters: &str, nonces, secret| {
            let rounds = read_rounds(letters, &"R".repeat(letters.len())).unwrap();
            let nonces = vec![rock(0).nonce; nonces];
            RpsGame::restore(
                RpsSetup::Match(RpsOpponent::Tally, MatchLength::FirstToThree),
                rounds,
                nonces,
                None,
                secret,
            )
        };
        assert!(restore("PPP", 3, NextRound::Nothing).is_some());
        assert!(restore("PPPR", 3, NextRound::Nothing).is_none());
        assert!(restore("PPP", 3, NextRound::Sealed(rock(0))).is_none());
        assert!(restore("PPP", 4, NextRound::Nothing).is_none());
    }

    #[test]
    fn a_game_continues_its_own_past_and_no_other() {
        let game = |letters| against_rock(MatchLength::UntilQuit, letters);
        assert!(game("RP").continues(&game("R")) && game("R").continues(&game("R")));
        for other in [game("RPS"), game("P"), against_rock(MatchLength::FirstToThree, "R")] {
            assert!(!game("RP").continues(&other));
        }
        let mut short = game("R");
        let mut long = game("RP");
        short.quit();
        long.quit();
        assert!(short.continues(&game("R")) && short.continues(&short));
        assert!(!long.continues(&short) && !game("R").continues(&short));
    }
}
