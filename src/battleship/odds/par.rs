//! Par, as in golf: the number of shots that a deterministic reference algorithm needs to sink a
//! fleet. The algorithm is greedy: it always fires where a hit is most likely.
//!
//! Links and daily hunts are scored against par, so the algorithm must never change. It uses only
//! integers, so every machine gets the same result. `bench/battleship` calls it `greedy`.

use super::{Berths, FleetCount, is_always_exact};
use crate::battleship::rules::{Cell, Fleet, FleetBoard, TargetingBoard};

/// In `density`, a berth's weight is multiplied by this for each open hit that it covers.
const WEIGHT_PER_HIT: u64 = 50;

pub(crate) fn par(fleet: &Fleet) -> usize {
    play_out(fleet.clone(), &greedy_aim).targeting().shots().len()
}

/// Fires until the fleet is sunk, or the shooter has no legal aim.
pub(crate) fn play_out(
    fleet: Fleet,
    shooter: &dyn Fn(&TargetingBoard) -> Option<Cell>,
) -> FleetBoard {
    let mut target = FleetBoard::new(fleet);
    while let Some(aim) = shooter(target.targeting()) {
        if target.fire(aim).is_err() {
            break;
        }
    }
    target
}

/// Takes the aim that hits the most fleets, and then the most cells. Under rules with too many
/// fleets to list, it uses `density` for the whole game.
pub(crate) fn greedy_aim(board: &TargetingBoard) -> Option<Cell> {
    let aims = &Berths::of(board.rules()).aims;
    if is_always_exact(board.rules()) {
        first_of_best(aims, FleetCount::of(board)?.hits_by_aim())
    } else {
        let by_cell = density(board);
        let of_blast = |&aim: &Cell| {
            board.new_cells(aim).iter().map(|cell| by_cell[cell.index()]).sum::<u64>()
        };
        first_of_best(aims, aims.iter().map(of_blast).collect())
    }
}

/// Returns `None` if no aim scores above zero.
fn first_of_best<Score: Ord + Default>(aims: &[Cell], scores: Vec<Score>) -> Option<Cell> {
    let mut best = None;
    let mut most = Score::default();
    for (&aim, score) in aims.iter().zip(scores) {
        if score > most {
            best = Some(aim);
            most = score;
        }
    }
    best
}

/// Counts the berths that cross each cell, by `Cell::index`.
fn density(board: &TargetingBoard) -> Vec<u64> {
    let berths = Berths::of(board.rules());
    let open_hits = board.open_hits();
    let ruled_out = board.ruled_out();
    let mut by_cell = vec![0; Cell::COUNT];
    for class in board.afloat() {
        for berth in &berths.all[berths.of_ship(class.kind)] {
            let cells = berth.ship.cells();
            if !cells.intersects(ruled_out) {
                let weight = WEIGHT_PER_HIT.pow((cells & open_hits).len() as u32);
                for cell in &berth.cells {
                    by_cell[cell.index()] += weight;
                }
            }
        }
    }
    by_cell
}

#[cfg(test)]
mod tests {
    use strum::VariantArray;

    use super::*;
    use crate::battleship::odds::survey::{every_fleet, play_all};
    use crate::battleship::rules::Rules;
    use crate::notation::read_fleet;
    use crate::testing::rng;

    // Every golden figure here was given by the referee's `greedy`, which shares no code with ours.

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
        let games = every_fleet(Rules::Plus).map(FleetBoard::new).collect();
        play_all(games, &greedy_aim, &mut |game| fleets[game.targeting().shots().len()] += 1)
            .unwrap();
        let golden = [
            0, 0, 196, 1469, 2848, 3654, 4188, 4176, 4176, 3801, 3181, 2635, 2396, 2176, 1958,
            1750, 1594, 1229, 629, 472, 157, 51,
        ];
        assert_eq!(fleets, golden);
    }

    #[test]
    fn each_rule_set_knows_its_mean_par() {
        const FLEETS: usize = 500;
        let rng = &mut rng(1);
        for &rules in Rules::VARIANTS {
            let games = (0..FLEETS).map(|_| FleetBoard::new(Fleet::random(rules, rng))).collect();
            let mut shots = 0;
            play_all(games, &greedy_aim, &mut |game| shots += game.targeting().shots().len())
                .unwrap();
            let measured = 10 * shots / FLEETS;
            let stated = rules.yardsticks().mean_par_tenths;
            assert!(measured.abs_diff(stated) <= stated / 16, "{rules:?} has {measured} tenths");
        }
    }
}
