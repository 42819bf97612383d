//! Par: the shots that one fixed, greedy shooter takes to sink a fleet.
//!
//! Shared links and daily hunts are scored against it, so it can never change. It counts in whole
//! numbers only, and is the `greedy` of `bench/battleship`.

use crate::battleship::odds::{Berths, count_hits};
use crate::battleship::rules::{Cell, Fleet, FleetBoard, Rules, TargetingBoard};

pub(crate) fn par(fleet: &Fleet) -> usize {
    play_out(fleet.clone(), &greedy_aim).targeting().shots().len()
}

/// Fires until the fleet is sunk, or the shooter has no legal aim.
pub(crate) fn play_out(
    fleet: Fleet,
    shooter: &dyn Fn(&TargetingBoard) -> Option<Cell>,
) -> FleetBoard {
    let mut target = FleetBoard::new(fleet);
    while shooter(target.targeting()).is_some_and(|aim| target.fire(aim).is_ok()) {}
    target
}

/// The first of the best aims, in reading order.
pub(crate) fn greedy_aim(board: &TargetingBoard) -> Option<Cell> {
    let scores = match board.rules() {
        // The most fleets hit, then the most cells hit.
        Rules::Plus => count_hits(board)?,
        Rules::Classic => density(board),
    };
    let (mut best, mut most) = (None, (0, 0));
    for (&aim, score) in Berths::of(board.rules()).aims.iter().zip(scores) {
        if score > most {
            (best, most) = (Some(aim), score);
        }
    }
    best
}

/// For each cell, the berths that cross it. A berth counts fifty times over for each open hit.
fn density(board: &TargetingBoard) -> Vec<(u64, u64)> {
    let (berths, open) = (Berths::of(board.rules()), board.open_hits());
    let mut scores = vec![(0, 0); berths.aims.len()];
    for class in board.afloat() {
        for berth in &berths.all[berths.of_ship(class.kind)] {
            let cells = berth.ship.cells();
            if !cells.meets(board.struck() - open) {
                for cell in (cells - open).iter() {
                    scores[cell.index()].0 += 50_u64.pow((cells & open).len() as u32);
                }
            }
        }
    }
    scores
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::battleship::odds::survey::{every_plus_fleet, play_all};
    use crate::notation::read_fleet;

    // Every figure here was given by the referee's `greedy`, which shares no code with ours.

    #[test]
    fn golden_pars() {
        let plus = [
            ("Carrier 1,1,1 horizontal; Submarine 2,1,1 vertical", 9),
            ("Carrier 2,5,1 horizontal; Submarine 1,4,0 vertical", 7),
            ("Carrier 6,2,1 horizontal; Submarine 4,7,0 vertical", 5),
            ("Carrier 7,10,1 vertical; Submarine 8,10,0 vertical", 17),
            ("Carrier 1,1,1 horizontal; Submarine 7,4,1 horizontal", 21),
            ("Carrier 4,1,1 horizontal; Submarine 6,3,1 horizontal", 2),
        ];
        let classic = [
            (
                "Carrier 4,7 vertical; Battleship 5,5 vertical; Cruiser 6,6 vertical; \
                 Submarine 4,9 vertical; Destroyer 4,1 vertical",
                57,
            ),
            (
                "Carrier 5,8 vertical; Battleship 7,4 vertical; Cruiser 7,5 horizontal; \
                 Submarine 4,5 vertical; Destroyer 3,6 horizontal",
                29,
            ),
            (
                "Carrier 5,10 vertical; Battleship 1,8 vertical; Cruiser 3,5 horizontal; \
                 Submarine 2,2 horizontal; Destroyer 9,2 vertical",
                38,
            ),
            (
                "Carrier 10,5 horizontal; Battleship 1,1 vertical; Cruiser 8,10 vertical; \
                 Submarine 3,10 vertical; Destroyer 7,1 vertical",
                53,
            ),
        ];
        for (rules, golden) in [(Rules::Plus, &plus[..]), (Rules::Classic, &classic[..])] {
            for &(fleet, shots) in golden {
                assert_eq!(par(&read_fleet(rules, fleet).unwrap()), shots, "{fleet}");
            }
        }
    }

    #[test]
    fn golden_count_of_the_fleets_with_each_par() {
        let mut fleets = [0; 22];
        let games = every_plus_fleet().map(FleetBoard::new).collect();
        play_all(games, &greedy_aim, &mut |game| fleets[game.targeting().shots().len()] += 1)
            .unwrap();
        let golden = [
            0, 0, 196, 1469, 2848, 3654, 4188, 4176, 4176, 3801, 3181, 2635, 2396, 2176, 1958,
            1750, 1594, 1229, 629, 472, 157, 51,
        ];
        assert_eq!(fleets, golden);
    }
}
