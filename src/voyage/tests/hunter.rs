//! How the knowing player hunts. It looks at one ship at a time, as a person does, guesses the habit
//! from the wrecks, keeps to the named rules, and misjudges each shot by up to a fifth. It uses
//! neither the coach's odds nor the code that gives the stars.

use rand::RngExt;
use rand::rngs::StdRng;

use crate::battleship::rules::{
    Cell, CellSet, Depth, Fleet, Ship, ShipClass, Symmetry, VisibleBoard,
};
use crate::voyage::hunts::{HidingKind, edge, with_neighbours};
use crate::voyage::{AimingRule, Hunt};

pub(super) fn aim(hunt: &Hunt, board: &VisibleBoard, wrecks: &[Fleet], rng: &mut StdRng) -> Cell {
    let is_afloat = |class: &&ShipClass| board.ships.iter().all(|ship| ship.kind() != class.kind);
    let afloat = board.rules.classes().iter().filter(is_afloat);
    let habit = Guess::from_wrecks(hunt, board, wrecks);
    let places: Vec<_> = afloat.map(|&class| places_of(class, board, &habit)).collect();
    let mut best = None;
    for aim in board.rules.cells() {
        let new_cells = board.rules.blast_cells(aim) - board.struck;
        let chance_that = |happens: &dyn Fn(CellSet) -> bool| -> f64 {
            places
                .iter()
                .flatten()
                .filter(|(cells, _)| happens(*cells))
                .map(|(_, chance)| chance)
                .sum()
        };
        let hitting = chance_that(&|cells| cells.intersects(new_cells));
        let sinking = chance_that(&|cells| (cells - board.hits - new_cells).is_empty());
        let rules_kept = hunt.aiming.iter().filter(|&&rule| keeps_to(rule, aim, board)).count();
        let merit = (
            hitting > 0.0,
            rules_kept,
            (hitting + 4.0 * sinking.powi(4)) * rng.random_range(0.8..1.0),
        );
        if !new_cells.is_empty() && best.is_none_or(|(_, most)| merit > most) {
            best = Some((aim, merit));
        }
    }
    best.unwrap().0
}

/// The rules that are not here follow from aiming where a hit is likely.
fn keeps_to(rule: AimingRule, aim: Cell, board: &VisibleBoard) -> bool {
    let blast = board.rules.blast_cells(aim);
    let has_hit = !board.hits.is_empty();
    let is_carrier_sunk = board.ships.iter().any(|ship| ship.cells().len() == 4);
    match rule {
        AimingRule::FullBlasts => has_hit || (blast - board.struck).len() == 9,
        AimingRule::SpreadOut => has_hit || !with_neighbours(board.struck).intersects(blast),
        AimingRule::SurfaceFirst => is_carrier_sunk || aim.depth() == Depth::Surface,
        AimingRule::OnNewestRing => {
            board.pings.last().is_none_or(|ping| ping.ring().intersects(blast - board.struck))
        }
        _ => true,
    }
}

/// Lists where one ship could be, each place with how likely it seems.
fn places_of(class: ShipClass, board: &VisibleBoard, habit: &Guess) -> Vec<(CellSet, f64)> {
    let open_hits = board.ships.iter().fold(board.hits, |hits, wreck| hits - wreck.cells());
    let empty =
        board.pings.iter().fold(board.struck - open_hits, |empty, ping| empty | ping.inside());
    let rings: Vec<CellSet> = board
        .pings
        .iter()
        .map(|ping| ping.ring())
        .filter(|ring| !ring.intersects(board.hits))
        .collect();
    let weigh = |ship: Ship| {
        let cells = ship.cells();
        let rings_touched = rings.iter().filter(|ring| ring.intersects(cells)).count();
        let evidence =
            200_f64.powi((cells & open_hits).len() as i32) * 8_f64.powi(rings_touched as i32);
        (cells, evidence * habit.likelihood(&ship, board))
    };
    let fits =
        |ship: &Ship| !ship.cells().intersects(empty) && !(ship.cells() - open_hits).is_empty();
    let weighed: Vec<_> =
        class.placements().filter(fits).map(weigh).filter(|(_, weight)| *weight > 0.0).collect();
    let total: f64 = weighed.iter().map(|(_, weight)| weight).sum();
    // A ship that has been found is finished first.
    let urgency = |cells: CellSet| {
        if open_hits.is_empty() || cells.intersects(open_hits) { 1.0 } else { 0.3 }
    };
    weighed.into_iter().map(|(cells, weight)| (cells, urgency(cells) * weight / total)).collect()
}

/// The habit that the wrecks suggest.
enum Guess {
    /// The ships are in this area. Its bounds may be a little off.
    Area(CellSet),
    Shadow(Symmetry),
    Nothing,
}

impl Guess {
    fn from_wrecks(hunt: &Hunt, board: &VisibleBoard, wrecks: &[Fleet]) -> Self {
        let seen: CellSet = wrecks.iter().flat_map(|fleet| fleet.cells().iter()).collect();
        let explains = |symmetry: &Symmetry| {
            wrecks.iter().all(|fleet| is_shadow(*symmetry, &fleet.ships()[0], &fleet.ships()[1]))
        };
        let guess = |kind: &HidingKind| match kind {
            HidingKind::Edge => (seen - edge()).is_empty().then(|| Self::Area(edge())),
            HidingKind::Coast => {
                let coast = with_neighbours(board.islands);
                (seen - coast).is_empty().then_some(Self::Area(coast))
            }
            HidingKind::Harbour => {
                let spans = |line: fn(Cell) -> u8, cell| {
                    seen.iter().any(|it| line(it) <= line(cell))
                        && seen.iter().any(|it| line(it) >= line(cell))
                };
                let is_amid = |&cell: &Cell| spans(Cell::row, cell) && spans(Cell::column, cell);
                Some(Self::Area(board.rules.cells().filter(is_amid).collect()))
            }
            HidingKind::Below | HidingKind::Mirrored => {
                Symmetry::all().find(explains).map(Self::Shadow)
            }
        };
        hunt.habits.iter().find_map(guess).unwrap_or(Self::Nothing)
    }

    fn likelihood(&self, ship: &Ship, board: &VisibleBoard) -> f64 {
        match *self {
            Self::Area(area) => 0.01_f64.powi((ship.cells() - area).len() as i32),
            Self::Shadow(symmetry) if ship.cells().len() == 3 => f64::from(
                board.ships.first().is_some_and(|carrier| is_shadow(symmetry, carrier, ship)),
            ),
            Self::Shadow(_) | Self::Nothing => 1.0,
        }
    }
}

fn is_shadow(symmetry: Symmetry, carrier: &Ship, submarine: &Ship) -> bool {
    let image: CellSet =
        carrier.cells().iter().map(|cell| symmetry.cell(cell).at_depth(Depth::Subsea)).collect();
    (submarine.cells() - image).is_empty()
}
