//! What limits where a fleet can lie, besides the rules. Only missions have any such limit.

use super::{CellSet, Depth, Fleet, Ship, Symmetry};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Sea {
    /// An island fills its cells at both depths.
    pub(crate) islands: CellSet,
    /// The coach knows the habit, but the player has to work it out.
    pub(crate) habit: Option<HidingHabit>,
}

/// A way of hiding to which a captain always keeps.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum HidingHabit {
    /// Every ship lies wholly on these cells.
    Within(CellSet),
    /// The shorter ship dives, and lies under the longer ship's image in this symmetry.
    Shadow(Symmetry),
}

impl Sea {
    pub(crate) fn allows_ship(self, cells: CellSet) -> bool {
        let keeps_to_habit = match self.habit {
            Some(HidingHabit::Within(area)) => (cells - area).is_empty(),
            Some(HidingHabit::Shadow(_)) | None => true,
        };
        keeps_to_habit && !cells.intersects(self.islands)
    }

    /// Where the shorter ship must lie, given the cells of the longer. It is `None` if the two have
    /// nothing to do with each other.
    pub(crate) fn shadow_of(self, longer: CellSet) -> Option<CellSet> {
        let Some(HidingHabit::Shadow(symmetry)) = self.habit else { return None };
        Some(longer.iter().map(|cell| symmetry.cell(cell).at_depth(Depth::Subsea)).collect())
    }

    pub(crate) fn allows_pair(self, one: &Ship, other: &Ship) -> bool {
        let mut pair = [one.cells(), other.cells()];
        if pair[0].len() < pair[1].len() {
            pair.reverse();
        }
        let [longer, shorter] = pair;
        self.shadow_of(longer).is_none_or(|shadow| (shorter - shadow).is_empty())
    }

    pub(crate) fn allows(self, fleet: &Fleet) -> bool {
        let ships = fleet.ships();
        ships.iter().all(|ship| self.allows_ship(ship.cells()))
            && ships.windows(2).all(|pair| self.allows_pair(&pair[0], &pair[1]))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::battleship::odds::FleetCount;
    use crate::battleship::rules::{CellState, FleetBoard, Rules, ShotError, VisibleBoard};
    use crate::battleship::testing::{at, every_fleet, fleet};

    #[test]
    fn an_island_is_no_miss_and_a_shot_that_falls_wholly_on_one_is_refused() {
        let sea = Sea { islands: CellSet::nearer_than(2, at("9,9,1")), habit: None };
        let ships = fleet("Carrier 1,1,1 horizontal; Submarine 1,1,0 horizontal");
        let mut target = FleetBoard::in_sea(ships, sea);
        assert_eq!(target.fire(at("9,9,0")), Err(ShotError::NothingNew));
        target.fire(at("8,8,1")).unwrap();
        let board = VisibleBoard::enemy(target.targeting());
        let states = ["8,8,1", "7,7,1"].map(|cell| board.state(at(cell)));
        assert_eq!(states, [CellState::Island, CellState::Miss]);
    }

    #[test]
    fn the_odds_count_just_the_fleets_that_the_sea_allows() {
        let islands = CellSet::nearer_than(2, at("3,8,1"));
        let within = HidingHabit::Within(CellSet::nearer_than(4, at("4,5,1")));
        let shadows = [0, 2].map(|number| HidingHabit::Shadow(Symmetry::new(number)));
        for habit in [None, Some(within), Some(shadows[0]), Some(shadows[1])] {
            let sea = Sea { islands, habit };
            let allowed: Vec<_> = every_fleet(Rules::Plus).filter(|it| sea.allows(it)).collect();
            let hidden = &allowed[allowed.len() / 2];
            for first_to_sink in hidden.ships() {
                let mut games: Vec<_> =
                    allowed.iter().map(|it| FleetBoard::in_sea(it.clone(), sea)).collect();
                let mut target = FleetBoard::in_sea(hidden.clone(), sea);
                for aim in first_to_sink.cells().iter() {
                    _ = target.fire(aim);
                    games.iter_mut().for_each(|game| _ = game.fire(aim));
                    games.retain(|game| game.targeting() == target.targeting());
                    if !target.targeting().is_cleared() {
                        let counted = FleetCount::of(target.targeting()).unwrap().fleets();
                        assert_eq!(counted, games.len(), "{habit:?}");
                    }
                }
            }
        }
    }
}
