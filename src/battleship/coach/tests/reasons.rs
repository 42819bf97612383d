//! Every kind of reason, checked against brute force.

use std::collections::BTreeMap;

use rand::seq::IteratorRandom;

use super::brute_force::BruteForce;
use super::*;
use crate::battleship::rules::{CellSet, Depth, SIDE, Ship, ShipKind};

const KINDS_OF_STRENGTH: usize = 8;
const KINDS_OF_FAULT: usize = 15;

fn border() -> CellSet {
    let is_at_edge = |cell: &Cell| [cell.row(), cell.column()].iter().any(|line| line % SIDE <= 1);
    Rules::Plus.cells().filter(is_at_edge).collect()
}

impl BruteForce<'_> {
    fn afloat(&self) -> Vec<ShipKind> {
        self.board.afloat().map(|class| class.kind).collect()
    }

    fn live(&self, aim: Cell) -> CellSet {
        self.water_reached(self.board.new_cells(aim)) & self.board.new_cells(aim)
    }

    fn is_chance_of_depth(&self, depth: Depth, chance: u8) -> bool {
        let exact = 100 * self.places_on(depth.cells().collect()) / self.places.len();
        exact.abs_diff(chance.into()) <= 1
    }

    fn must_cross(&self, kind: ShipKind, cells: CellSet) -> bool {
        self.places.iter().all(|ship| ship.kind() != kind || ship.cells().intersects(cells))
    }

    /// How many fleets have a damaged ship on the likeliest cell of the blast.
    fn follow_ups(&self, aim: Cell) -> Option<usize> {
        let fleets = self.fleets()?;
        let open = self.board.open_hits();
        let on = |cell| {
            fleets
                .iter()
                .flatten()
                .filter(|ship| ship.intersects(open) && ship.contains(cell))
                .count()
        };
        self.board.new_cells(aim).iter().map(on).max()
    }

    /// Whether each cell is at the range of this shot, and every fleet has a ship on one of them.
    fn is_whole_ring(&self, shot: usize, cells: CellSet) -> bool {
        let shot = &self.board.shots()[shot];
        cells.iter().all(|cell| Some(cell.distance(shot.aim)) == shot.range)
            && !self.has_fleet_of(|ship| !ship.cells().intersects(cells))
    }

    fn confirms(&self, reason: Reason, aim: Cell, best: Cell, is_admirals: bool) -> bool {
        let board = self.board;
        let Reason { promising, wasted, .. } = reason;
        let blast = board.rules().blast_cells(aim);
        let new_cells = board.new_cells(aim);
        let live = self.live(aim);
        let by_hits = self.water_reached(board.open_hits());
        let is_alone = self.afloat() == [ShipKind::Submarine];
        let is_drawn_truly = !(promising | wasted).is_empty()
            && promising.iter().all(|cell| self.places_on([cell].into_iter().collect()) > 0)
            && !promising.intersects(board.struck())
            && (wasted - (blast - live)).is_empty();
        let is_true = match reason.point {
            Argument::For(strength) => match strength {
                Strength::SureToSink => {
                    !self.has_fleet_of(|ship| !(ship.cells() - board.hits() - new_cells).is_empty())
                }
                Strength::FollowsDamagedShip => {
                    by_hits.intersects(new_cells) && promising == by_hits
                }
                Strength::SearchesRing { shot } => {
                    self.is_whole_ring(shot, promising) && promising.intersects(new_cells)
                }
                Strength::CoversMostPlaces => {
                    let most = board
                        .legal_aims()
                        .map(|other| self.places_on(board.new_cells(other)))
                        .max();
                    most == Some(self.places_on(new_cells))
                }
                Strength::SearchesBorder => is_admirals && live.intersects(border()),
                Strength::SearchesLikelierDepth { depth, chance } => {
                    let is_exact = is_admirals || self.is_chance_of_depth(depth, chance);
                    is_alone && depth == aim.depth() && chance > 50 && is_exact
                }
                Strength::KeepsToPattern { smallest } => {
                    promising.contains(aim) && self.must_cross(smallest.kind, promising)
                }
                Strength::WastesNothing => live.len() == 9,
            },
            Argument::Against(fault) => match fault {
                Fault::DivedWithOnlyCarrierLeft => {
                    self.afloat() == [ShipKind::Carrier] && aim.depth() == Depth::Subsea
                }
                Fault::DivedBeforeFindingCarrier => {
                    let is_unfound = self.afloat()[0] == ShipKind::Carrier && by_hits.is_empty();
                    is_unfound && aim.depth() == Depth::Subsea
                }
                Fault::StayedOnSurface { subsea_chance: chance } => {
                    let is_exact = is_admirals || self.is_chance_of_depth(Depth::Subsea, chance);
                    is_alone && aim.depth() == Depth::Surface && chance > 50 && is_exact
                }
                Fault::IgnoredDamagedShip => {
                    !by_hits.intersects(new_cells) && by_hits.intersects(self.live(best))
                }
                Fault::WrongDirection => {
                    let counts = self.follow_ups(aim).zip(self.follow_ups(best));
                    by_hits.intersects(promising)
                        && (is_admirals || counts.is_none_or(|(ours, theirs)| ours < theirs))
                }
                Fault::GapTooSmall => !self
                    .alone
                    .iter()
                    .flatten()
                    .any(|ship: &Ship| ship.cells().intersects(new_cells)),
                Fault::InsideRing { shot } => {
                    let shot = &board.shots()[shot];
                    live.is_empty()
                        && new_cells.iter().all(|cell| Some(cell.distance(shot.aim)) < shot.range)
                }
                Fault::MissedRing { shot } => {
                    self.is_whole_ring(shot, promising)
                        && !promising.intersects(new_cells)
                        && promising.intersects(self.live(best))
                }
                Fault::NoShipCouldBeThere => live.is_empty(),
                Fault::StruckOldCells { blast: cells, old } => {
                    cells == blast.len() && old == (blast & board.struck()).len()
                }
                Fault::CutByEdge { blast: cells } => cells == blast.len() && cells < 9,
                Fault::FewUsefulCells { blast: cells, useful } => {
                    cells == blast.len() && useful == live.len() && useful < self.live(best).len()
                }
                Fault::TestedFewPlaces { taken, best: most } => {
                    taken == self.places_on(new_cells)
                        && most == self.places_on(board.new_cells(best))
                }
                Fault::IgnoredBorder => {
                    is_admirals
                        && !live.intersects(border())
                        && self.live(best).intersects(border())
                }
                Fault::OffPattern { smallest } => {
                    !promising.contains(aim) && self.must_cross(smallest.kind, promising)
                }
            },
        };
        is_true && is_drawn_truly
    }
}

#[test]
fn every_kind_of_reason_is_true_by_brute_force() {
    use BattleshipOpponent::{Admiral, Cadet, Captain};
    let rng = &mut rng(11);
    let mut seen = BTreeMap::<String, usize>::new();
    let mut hints = 0;
    let mut explained = 0;
    for (rules, games, stride) in
        [(Rules::Plus, 16, 2), (Rules::Classic, 8, 4), (Rules::Sonar, 12, 2)]
    {
        for seed in 0..games {
            let hider = if seed % 4 == 3 { Admiral } else { Cadet };
            let game = game_by(if seed % 4 == 0 { Cadet } else { Captain }, rules, seed);
            for shots in (1..game.targeting().shots().len()).step_by(stride) {
                let board = &game.targeting().after(shots);
                let truth = BruteForce::of(board);
                let known = Knowledge::new(board, Some(hider.hider()));
                let Hint { aim: best, reason, .. } = hint(board, Some(hider.hider())).unwrap();
                hints += 1;
                explained += usize::from(reason.is_some());
                let others = board.legal_aims().sample(rng, 6).into_iter().flat_map(|aim| {
                    [(aim, known.reason_for(aim)), (aim, known.reason_against(aim, best))]
                });
                for (aim, reason) in others.chain([(best, reason)]) {
                    let Some(reason) = reason else { continue };
                    let is_true = truth.confirms(reason, aim, best, hider == Admiral);
                    assert!(is_true, "{rules:?} {seed}, shot {shots} at {aim:?}: {reason:?}");
                    let kind = format!("{:?}", reason.point);
                    *seen.entry(kind.split([' ', ')']).take(1).collect()).or_default() += 1;
                }
            }
        }
    }
    println!("{explained} of {hints} hints had a reason; checked {seen:#?}");
    assert_eq!(seen.len(), KINDS_OF_STRENGTH + KINDS_OF_FAULT, "{seen:#?}");
    assert!(explained * 10 >= hints * 8, "{explained} of {hints}");
}

#[test]
fn a_shot_with_nothing_to_be_said_for_it_gets_no_reason() {
    let game = game_of(FLEET, "2,2,1");
    assert_eq!(Knowledge::new(game.targeting(), None).reason_for(at("2,3,1")), None);
}
