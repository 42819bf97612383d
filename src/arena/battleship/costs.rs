//! What each formation costs a shooter, in shots.

use super::Failure;
use crate::battleship::odds::Formations;
use crate::battleship::odds::survey::{every_fleet, play_all};
use crate::battleship::rules::{Cell, Fleet, FleetBoard, Rules, TargetingBoard};
use crate::text::Wording;

/// For each formation, the mean shots over its fleets. That is also the mean for any one of them,
/// against a shooter that turns the board at random.
#[derive(Clone)]
pub(super) struct Costs(pub(super) Vec<f64>);

impl Costs {
    pub(super) fn worst(&self) -> f64 {
        self.0.iter().copied().fold(0.0, f64::max)
    }

    /// `chances` has the chance of each formation.
    pub(super) fn mean(&self, chances: &[f64]) -> f64 {
        self.0.iter().zip(chances).map(|(shots, chance)| shots * chance).sum()
    }
}

/// The costs of drawing one of `searches`, in proportion to `shares`.
pub(super) fn mix(searches: &[Costs], shares: &[f64]) -> Costs {
    let total: f64 = shares.iter().sum();
    let mut mixed = vec![0.0; searches.first().map_or(0, |costs| costs.0.len())];
    for (costs, share) in searches.iter().zip(shares) {
        for (sum, shots) in mixed.iter_mut().zip(&costs.0) {
            *sum += shots * share / total;
        }
    }
    Costs(mixed)
}

/// Plays shooters against every fleet.
pub(super) struct Survey {
    pub(super) rules: Rules,
    fleets: Vec<Fleet>,
}

impl Survey {
    pub(super) fn new(rules: Rules) -> Result<Self, Failure> {
        let fleets: Vec<Fleet> = every_fleet(rules).collect();
        if fleets.is_empty() {
            return Err(format!("{} has too many fleets to list", rules.words()).into());
        }
        Ok(Self { rules, fleets })
    }

    pub(super) fn fleets(&self) -> usize {
        self.fleets.len()
    }

    /// The chance of each formation when a fleet is placed at random.
    pub(super) fn random_chances(&self) -> Vec<f64> {
        let sizes = Formations::of(self.rules).sizes.iter();
        sizes.map(|&size| f64::from(size) / self.fleets() as f64).collect()
    }

    pub(super) fn costs(
        &self,
        shooter: &impl Fn(&TargetingBoard) -> Option<Cell>,
    ) -> Result<Costs, Failure> {
        self.watch(shooter, &mut |_| {})
    }

    /// Like `costs`, but also tells `finished` the shots of each game.
    pub(super) fn watch(
        &self,
        shooter: &impl Fn(&TargetingBoard) -> Option<Cell>,
        finished: &mut impl FnMut(usize),
    ) -> Result<Costs, Failure> {
        let formations = Formations::of(self.rules);
        let mut costs = vec![0.0; formations.sizes.len()];
        let games = self.fleets.iter().cloned().map(FleetBoard::new).collect();
        play_all(games, shooter, &mut |game| {
            let shots = game.targeting().shots().len();
            if let Some(formation) = formations.number(game.fleet()) {
                costs[formation] += shots as f64 / f64::from(formations.sizes[formation]);
            }
            finished(shots);
        })
        .ok_or("the shooter found no legal shot")?;
        Ok(Costs(costs))
    }
}
