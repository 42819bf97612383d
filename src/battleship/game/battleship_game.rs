//! A game whose fleets are hidden, and the moves made in it.

use rand::Rng;

use super::{BattleDuel, Controller, Setup, Shots};
use crate::battleship::opponents::{BattleshipOpponent, Gunner};
use crate::battleship::rules::{Battle, Cell, Fleet, FleetBoard, Rules, Seat, ShotError};
use crate::people::Role;
use crate::seal::Nonce;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Move {
    /// By the seat whose turn it is.
    Fire(Cell),
    Hint,
    Resign(Seat),
}

/// What is hidden before the first shot.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Fleets {
    /// Of the first seat. A hunter has none.
    pub(crate) first: Option<Fleet>,
    pub(crate) second: Fleet,
    /// With which a computer sealed the second.
    pub(crate) nonce: Option<Nonce>,
    /// The player's earlier fleets that the computer goes by, oldest first. There are none unless
    /// it has seen a habit in them.
    pub(crate) recalled: Vec<Fleet>,
    pub(crate) dealt: Dealt,
}

/// Which seats were dealt their fleets. A dealt fleet was laid at random for a person, who then
/// left it as it was. It is luck and not their hiding, so no one learns from it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Dealt {
    pub(crate) first: bool,
    pub(crate) second: bool,
}

/// A person's fleet, and how it came to lie where it does.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct LaidFleet {
    pub(crate) fleet: Fleet,
    pub(crate) is_dealt: bool,
}

impl Dealt {
    pub(crate) fn includes(self, seat: Seat) -> bool {
        match seat {
            Seat::First => self.first,
            Seat::Second => self.second,
        }
    }
}

impl Fleets {
    /// The opponent hides and seals its fleet, and is not shown the player's. `earlier` is those
    /// that the player has hidden before.
    pub(super) fn against(
        opponent: BattleshipOpponent,
        own: LaidFleet,
        earlier: &[Fleet],
        rng: &mut impl Rng,
    ) -> Self {
        let rules = own.fleet.rules();
        let nonce = Nonce::fresh(rng);
        // The player's habits say nothing about a fleet that was dealt.
        let goes_by_habit =
            !own.is_dealt && Gunner::new(opponent, rules, earlier, nonce.seed()).has_habit();
        Self {
            first: Some(own.fleet),
            second: opponent.hide(rules, rng),
            nonce: Some(nonce),
            recalled: if goes_by_habit { earlier.to_vec() } else { Vec::new() },
            dealt: Dealt { first: own.is_dealt, second: false },
        }
    }

    /// The fleets of two people.
    pub(super) fn between(first: LaidFleet, second: LaidFleet) -> Self {
        let dealt = Dealt { first: first.is_dealt, second: second.is_dealt };
        Self { dealt, ..Self::unsealed(Some(first.fleet), second.fleet) }
    }

    /// Of people, who seal nothing.
    pub(crate) fn unsealed(first: Option<Fleet>, second: Fleet) -> Self {
        Self { first, second, nonce: None, recalled: Vec::new(), dealt: Dealt::default() }
    }

    pub(crate) fn hunted(fleet: Fleet) -> Self {
        Self::unsealed(None, fleet)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct BattleshipGame {
    setup: Setup,
    fleets: Fleets,
    moves: Vec<Move>,
    /// What the moves have come to.
    battle: Battle,
}

impl BattleshipGame {
    /// `None` if the fleets do not go with the setup, or the rules forbid a move.
    pub(crate) fn replay(
        setup: Setup,
        fleets: Fleets,
        moves: impl IntoIterator<Item = Move>,
    ) -> Option<Self> {
        let rules = fleets.second.rules();
        let fires = |seat| setup.controller(seat) != Controller::Nobody;
        let fits = fires(Seat::First)
            && setup.allows(rules)
            && fleets.first.as_ref().map(Fleet::rules) == fires(Seat::Second).then_some(rules)
            && fleets.nonce.is_some() == setup.opponent().is_some()
            && fleets.recalled.iter().all(|it| fleets.nonce.is_some() && it.rules() == rules)
            && setup.duel().is_none_or(|(viewer, duel)| duel.fleets(viewer) == fleets);
        let mut game = fits.then(|| Self::begin(setup, fleets))?;
        for next in moves {
            let agrees = game.recorded_move().is_none_or(|recorded| recorded == next);
            game.play(next).ok().filter(|()| agrees)?;
        }
        Some(game)
    }

    /// A battle in which the player's fleet lies at random.
    pub(crate) fn dealt(opponent: BattleshipOpponent, rules: Rules, rng: &mut impl Rng) -> Self {
        let own = LaidFleet { fleet: Fleet::random(rules, rng), is_dealt: true };
        Self::begin(Setup::Computer(opponent), Fleets::against(opponent, own, &[], rng))
    }

    /// For fleets that are known to go with the setup.
    pub(super) fn begin(setup: Setup, fleets: Fleets) -> Self {
        let battle = match fleets.first.clone() {
            Some(first) => Battle::duel(first, fleets.second.clone()).opened_by(setup.opener()),
            None => Battle::hunt(fleets.second.clone()),
        };
        Self { setup, fleets, moves: Vec::new(), battle }
    }

    /// A move that is refused changes nothing.
    pub(crate) fn play(&mut self, next: Move) -> Result<(), ShotError> {
        match next {
            Move::Fire(aim) => self.battle.fire(aim)?,
            Move::Hint => _ = self.battle.turn().ok_or(ShotError::Over)?,
            Move::Resign(seat) => self.battle.resign(seat)?,
        }
        self.moves.push(next);
        Ok(())
    }

    /// Whether the next move is one that no person at this device makes now.
    pub(crate) fn awaits_reply(&self) -> bool {
        self.recorded_move().is_some() || self.opponent_to_move().is_some()
    }

    /// The move that `awaits_reply` waits for. A computer's follows from the sealed nonce, so a
    /// reload cannot roll it again.
    pub(crate) fn reply(&self) -> Option<Move> {
        let Some(opponent) = self.opponent_to_move() else { return self.recorded_move() };
        let seed = self.fleets.nonce?.seed();
        let gunner = Gunner::new(opponent, self.rules(), &self.fleets.recalled, seed);
        gunner.aim(self.battle.target_of(Seat::Second)?.targeting()).map(Move::Fire)
    }

    fn opponent_to_move(&self) -> Option<BattleshipOpponent> {
        self.setup.opponent().filter(|_| self.battle.turn() == Some(Seat::Second))
    }

    fn recorded_move(&self) -> Option<Move> {
        self.setup.duel().and_then(|(viewer, duel)| duel.recorded_move(viewer, &self.battle))
    }

    /// Plays on for as long as the moves came in a link.
    pub(crate) fn play_recorded(&mut self) -> Result<(), ShotError> {
        while let Some(next) = self.recorded_move() {
            self.play(next)?;
        }
        Ok(())
    }

    /// Whether the first seat's moves came in a link too, so that there is only watching to do.
    pub(crate) fn is_watched(&self) -> bool {
        self.first_seats_link().is_some()
    }

    fn first_seats_link(&self) -> Option<&Shots> {
        let (viewer, duel) = self.setup.duel()?;
        duel.shots(duel.role_in(Seat::First, viewer)?)
    }

    /// The player's role and the duel as it stands now, if this is one.
    pub(crate) fn duel(&self) -> Option<(Role, BattleDuel)> {
        self.setup.duel().map(|(viewer, duel)| (viewer, duel.after(viewer, self)))
    }

    /// A hunt of what `seat` fired at, from just after so many of its shots.
    pub(crate) fn practice(&self, seat: Seat, shots: usize) -> Option<Self> {
        let target: &FleetBoard = self.battle.target_of(seat)?;
        let moves =
            target.targeting().shots().get(..shots)?.iter().map(|shot| Move::Fire(shot.aim));
        let is_other_side =
            matches!(self.setup.controller(seat), Controller::Opponent(_) | Controller::Rival);
        let is_taken_over = is_other_side && shots > 0;
        let setup = Setup::Practice { hider: self.setup.hider(seat), is_taken_over };
        let mut fleets = Fleets::hunted(target.fleet().clone());
        fleets.dealt.second = self.fleets.dealt.includes(seat.other());
        Self::replay(setup, fleets, moves)
    }

    /// The same fleets and moves under another setup, if they go with it.
    pub(crate) fn with_setup(&self, setup: Setup) -> Option<Self> {
        Self::replay(setup, self.fleets.clone(), self.moves.clone())
    }

    /// Whether a shot has been fired or someone has resigned. A hint begins nothing.
    pub(crate) fn is_begun(&self) -> bool {
        self.moves.iter().any(|&made| made != Move::Hint)
    }

    /// Whether this is `earlier`, played on as far or further. Hints make no difference.
    pub(crate) fn continues(&self, earlier: &Self) -> bool {
        let mut moves = self.moves.iter().filter(|&&next| next != Move::Hint);
        (&self.setup, &self.fleets) == (&earlier.setup, &earlier.fleets)
            && earlier.moves.iter().all(|made| *made == Move::Hint || moves.next() == Some(made))
    }

    pub(crate) fn setup(&self) -> &Setup {
        &self.setup
    }

    pub(crate) fn fleets(&self) -> &Fleets {
        &self.fleets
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

    /// Of both seats, in the order fired.
    pub(crate) fn aims(&self) -> impl Iterator<Item = Cell> {
        self.moves.iter().filter_map(|made| match *made {
            Move::Fire(aim) => Some(aim),
            Move::Hint | Move::Resign(_) => None,
        })
    }

    pub(crate) fn hints(&self) -> usize {
        let asked = self.moves.iter().filter(|&&made| made == Move::Hint).count();
        self.first_seats_link().map_or(asked, |shots| shots.hints.into())
    }

    /// By the first seat.
    pub(crate) fn is_won(&self) -> bool {
        self.battle.winner() == Some(Seat::First)
    }

    pub(crate) fn is_over(&self) -> bool {
        self.battle.winner().is_some()
    }
}
