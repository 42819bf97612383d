//! A game whose fleets are in place, and the moves made in it.

use rand::Rng;

use super::{BattleDuel, Controller, Fleets, LaidFleet, MissionTerms, Setup, SetupFacts, Shots};
use crate::battleship::opponents::{BattleshipOpponent, Hider, Thought};
use crate::battleship::rules::{Battle, Cell, Fleet, Rules, Seat, ShotError};
use crate::people::Role;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Move {
    /// The seat whose turn it is fires.
    Fire(Cell),
    Hint,
    Resign(Seat),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct BattleshipGame {
    setup: Setup,
    fleets: Fleets,
    moves: Vec<Move>,
    /// This is derived from `setup`.
    facts: SetupFacts,
    /// This is derived from `fleets` and `moves`.
    battle: Battle,
}

impl Move {
    pub(crate) fn aim(self) -> Option<Cell> {
        let Self::Fire(aim) = self else { return None };
        Some(aim)
    }
}

impl BattleshipGame {
    /// Rebuilds a game from its moves. Returns `None` if the fleets do not match the setup, or if a
    /// move is illegal.
    pub(crate) fn replay(
        setup: Setup,
        fleets: Fleets,
        moves: impl IntoIterator<Item = Move>,
    ) -> Option<Self> {
        if !fleets.fit(&setup.facts()) {
            return None;
        }
        if let Some((viewer, duel)) = setup.duel()
            && duel.fleets(viewer) != fleets
        {
            return None;
        }
        let mut game = Self::begin(setup, fleets);
        for next in moves {
            let contradicts_link = game.recorded_move().is_some_and(|recorded| recorded != next);
            if contradicts_link {
                return None;
            }
            game.play(next).ok()?;
        }
        Some(game)
    }

    /// Begins a battle in which the player's fleet is placed at random.
    pub(crate) fn dealt(opponent: BattleshipOpponent, rules: Rules, rng: &mut impl Rng) -> Self {
        let own = LaidFleet { fleet: Fleet::random(rules, rng), is_dealt: true };
        Self::begin(Setup::Computer(opponent), Fleets::against(opponent, own, &[], rng))
    }

    /// The caller must have checked that the fleets match the setup.
    pub(super) fn begin(setup: Setup, fleets: Fleets) -> Self {
        let facts = setup.facts();
        let battle = match fleets.first.clone() {
            Some(first) => Battle::between(first, fleets.second.clone()).opened_by(facts.opener),
            None => Battle::hunt_in(fleets.sea, fleets.second.clone(), facts.shot_limit),
        };
        Self { setup, fleets, moves: Vec::new(), facts, battle }
    }

    /// A move that is refused changes nothing.
    pub(crate) fn play(&mut self, next: Move) -> Result<(), ShotError> {
        match next {
            Move::Fire(aim) => self.battle.fire(aim)?,
            Move::Hint if self.is_over() => return Err(ShotError::Over),
            Move::Hint => {}
            Move::Resign(seat) => self.battle.resign(seat)?,
        }
        self.moves.push(next);
        Ok(())
    }

    /// Says whether the next move is the computer's, a raider's, or one that came in a link.
    pub(crate) fn awaits_reply(&self) -> bool {
        self.scripted_move().is_some() || self.opponent_to_move().is_some()
    }

    /// Returns the move that `awaits_reply` waits for. The computer's move is seeded by the nonce,
    /// so reloading the page cannot change it.
    pub(crate) fn reply(&self) -> Option<Move> {
        match self.start_thinking() {
            Some(thought) => thought.aim().map(Move::Fire),
            None => self.scripted_move(),
        }
    }

    /// Begins to work out the computer's reply, if it is to move.
    pub(crate) fn start_thinking(&self) -> Option<Thought> {
        let gunner = self.fleets.gunner(self.opponent_to_move()?)?;
        Some(gunner.think(self.battle.target_of(Seat::Second)?.targeting()))
    }

    fn opponent_to_move(&self) -> Option<BattleshipOpponent> {
        match self.battle.turn()? {
            Seat::First => None,
            Seat::Second => self.facts.opponent(),
        }
    }

    /// Gives the next move, if it came in a link.
    fn recorded_move(&self) -> Option<Move> {
        let (viewer, duel) = self.setup.duel()?;
        duel.recorded_move(viewer, &self.battle)
    }

    /// Gives the next move, if it came in a link or is a raider's.
    fn scripted_move(&self) -> Option<Move> {
        match self.setup.mission_terms() {
            Some(MissionTerms::Hide(raid)) if !self.is_over() => {
                raid.aim(self.battle.enemy_board().targeting()).map(Move::Fire)
            }
            _ => self.recorded_move(),
        }
    }

    /// Plays the scripted moves, until the game ends or the player must move.
    pub(crate) fn play_scripted(&mut self) -> Result<(), ShotError> {
        while let Some(next) = self.scripted_move() {
            self.play(next)?;
        }
        Ok(())
    }

    /// Gives the first seat's shots, if they came in a link.
    fn first_seats_recording(&self) -> Option<&Shots> {
        let (viewer, duel) = self.setup.duel()?;
        duel.shots(duel.role_in(Seat::First, viewer)?)
    }

    /// Gives the player's role and the duel as it stands now, if this is a duel.
    pub(crate) fn duel(&self) -> Option<(Role, BattleDuel)> {
        let (viewer, duel) = self.setup.duel()?;
        Some((viewer, duel.after(viewer, self)))
    }

    /// Begins a practice hunt of the fleet that `seat` fired at, with that seat's first `shots`
    /// shots already played.
    pub(crate) fn practice(&self, seat: Seat, shots: usize) -> Option<Self> {
        let target = self.battle.target_of(seat)?;
        let moves =
            target.targeting().shots().get(..shots)?.iter().map(|shot| Move::Fire(shot.aim));
        let is_other_side =
            matches!(self.facts.controller(seat), Controller::Opponent(_) | Controller::Rival);
        let is_taken_over = is_other_side && shots > 0;
        let setup = Setup::Practice { hider: self.facts.hider(seat), is_taken_over };
        let mut fleets = Fleets::hunted(target.fleet().clone());
        fleets.dealt.second = self.fleets.dealt.includes(seat.other());
        fleets.hiding_table = self.fleets.hiding_table;
        fleets.sea = self.fleets.sea;
        Self::replay(setup, fleets, moves)
    }

    /// Gives the same fleets and moves under another setup, if they are valid for it.
    pub(crate) fn with_setup(&self, setup: Setup) -> Option<Self> {
        Self::replay(setup, self.fleets.clone(), self.moves.clone())
    }

    /// A game is begun once a shot has been fired or someone has resigned. A hint does not count.
    pub(crate) fn is_begun(&self) -> bool {
        self.moves_without_hints().next().is_some()
    }

    /// Whether this is the same game as `earlier`, with the same moves and perhaps more. Hints are
    /// ignored.
    pub(crate) fn continues(&self, earlier: &Self) -> bool {
        let moves: Vec<Move> = self.moves_without_hints().collect();
        let earlier_moves: Vec<Move> = earlier.moves_without_hints().collect();
        self.setup == earlier.setup
            && self.fleets == earlier.fleets
            && moves.starts_with(&earlier_moves)
    }

    fn moves_without_hints(&self) -> impl Iterator<Item = Move> {
        self.moves.iter().copied().filter(|&made| made != Move::Hint)
    }

    pub(crate) fn setup(&self) -> &Setup {
        &self.setup
    }

    pub(crate) fn facts(&self) -> &SetupFacts {
        &self.facts
    }

    pub(crate) fn fleets(&self) -> &Fleets {
        &self.fleets
    }

    /// The opponent that hid the fleet at which `shooter` fires, if one did.
    pub(crate) fn hider(&self, shooter: Seat) -> Option<Hider> {
        Some(Hider { opponent: self.facts.hider(shooter)?, table: self.fleets.hiding_table })
    }

    pub(crate) fn moves(&self) -> &[Move] {
        &self.moves
    }

    pub(crate) fn battle(&self) -> &Battle {
        &self.battle
    }

    pub(crate) fn rules(&self) -> Rules {
        self.battle.rules()
    }

    /// Gives the aims of both seats, in the order fired.
    pub(crate) fn aims(&self) -> impl Iterator<Item = Cell> {
        self.moves.iter().copied().filter_map(Move::aim)
    }

    pub(crate) fn hints(&self) -> usize {
        match self.first_seats_recording() {
            Some(shots) => shots.hints.into(),
            None => self.moves.iter().filter(|&&made| made == Move::Hint).count(),
        }
    }

    /// Whether the player played this game themselves, to its end and with no hint. Only such a
    /// game earns a goal or moves the rating.
    pub(crate) fn is_fair_test(&self) -> bool {
        self.is_over()
            && self.facts.is_in_history
            && self.facts.controller(Seat::First) == Controller::Player
            && self.hints() == 0
            && self.battle.resigned().is_none()
    }

    /// Says whether the first seat has won.
    pub(crate) fn is_won(&self) -> bool {
        self.battle.winner() == Some(Seat::First)
    }

    pub(crate) fn is_over(&self) -> bool {
        self.battle.winner().is_some()
    }
}
