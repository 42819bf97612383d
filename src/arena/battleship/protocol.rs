//! The referee's protocol: the arena prints a shot, and reads a line of JSON back.

use std::io::{self, Write};

use rand::{Rng, RngExt};
use serde::{Deserialize, Serialize};

use super::{Adapting, Failure, Player};
use crate::battleship::odds::Berths;
use crate::battleship::opponents::Gunner;
use crate::battleship::rules::{Cell, CellSet, Fleet, Rules, SIDE, Ship, Shot, TargetingBoard};
use crate::notation::Notation;
use crate::text::Wording;

/// A position is a row, a column and a depth.
type Position = [u8; 3];

#[derive(Deserialize)]
struct Answer {
    hits: Vec<Position>,
    sunk: Vec<NamedShip>,
    over: bool,
    range: Option<u8>,
}

#[derive(Deserialize, Serialize)]
struct NamedShip {
    ship: String,
    cells: Vec<Position>,
}

pub(super) fn play(
    player: &Player,
    Adapting { learn, wary }: Adapting,
    rng: &mut impl Rng,
    output: &mut impl Write,
) -> Result<(), Failure> {
    let mut answers = io::stdin().lines().zip(1..);
    let mut earlier = Vec::new();
    loop {
        let seed = rng.random();
        let search =
            if wary { player.opponent.draw_search(player.rules, &earlier, rng) } else { None };
        let mut board = TargetingBoard::new(player.rules);
        while !board.is_cleared() {
            // The web app builds a gunner for each move, and the referee should time the same work.
            let plan =
                search.and_then(|search| player.opponent.tactics(player.rules)?.plan(search));
            let gunner = Gunner::following(plan, player.opponent, player.rules, &earlier, seed);
            let aim = gunner.aim(&board).ok_or("no fleet fits the answers so far")?;
            let [row, column, depth] = position(aim);
            writeln!(output, "{row},{column},{depth}")?;
            output.flush()?;
            let Some((line, number)) = answers.next() else { return Ok(()) };
            let recorded =
                line.map_err(Failure::from).and_then(|line| record(&mut board, aim, &line));
            recorded.map_err(|cause| format!("answer {number}: {cause}"))?;
        }
        if learn {
            let fleet = Fleet::from_ships(player.rules, board.sunk().iter().copied());
            earlier.push(fleet.map_err(|error| error.words())?);
        }
    }
}

pub(super) fn write_fleet(fleet: &Fleet) -> serde_json::Result<String> {
    let named = |ship: &Ship| NamedShip {
        ship: ship.kind().to_notation(),
        cells: ship.cells().iter().map(position).collect(),
    };
    serde_json::to_string(&fleet.ships().iter().map(named).collect::<Vec<_>>())
}

fn position(cell: Cell) -> Position {
    [cell.row(), cell.column(), cell.depth().number()]
}

/// Checks the referee's answer to a shot at `aim`, and records it on the board.
fn record(board: &mut TargetingBoard, aim: Cell, line: &str) -> Result<(), Failure> {
    let answer: Answer = serde_json::from_str(line)
        .map_err(|cause| format!("expected JSON with \"hits\", \"sunk\" and \"over\": {cause}"))?;
    let hits = read_cells(board.rules(), &answer.hits)?;
    if !(hits - board.new_cells(aim)).is_empty() {
        return Err("a hit is not among the cells that this shot was the first to strike".into());
    }
    let mut open_hits = board.open_hits() | hits;
    let mut sunk = Vec::new();
    let mut afloat: Vec<_> = board.afloat().collect();
    for NamedShip { ship: name, cells } in &answer.sunk {
        let place = afloat.iter().position(|class| class.kind.to_notation() == *name);
        let class = afloat.remove(place.ok_or(format!("no ship called {name:?} is afloat"))?);
        let cells = read_cells(board.rules(), cells)?;
        let berths = Berths::of(board.rules());
        let mut ships = berths.of_ship(class.kind).map(|berth| berths.all[berth].ship);
        let ship = ships.find(|ship| ship.cells() == cells && (cells - open_hits).is_empty());
        sunk.push(ship.ok_or(format!("the {name} cannot have sunk on those cells"))?);
        open_hits = open_hits - cells;
    }
    if open_hits.len() > afloat.iter().map(|class| usize::from(class.length) - 1).sum() {
        return Err("there are more hits than the ships afloat could take".into());
    }
    if answer.over != afloat.is_empty() {
        return Err("\"over\" must be true when the last ship sinks, and only then".into());
    }
    let range = match answer.range {
        _ if answer.over || !board.rules().tells_range() => None,
        Some(range @ ..SIDE) => Some(range),
        _ => return Err("expected a \"range\" from 0 to 9, since a ship is still afloat".into()),
    };
    board.record(Shot { aim, hits, sunk, range });
    Ok(())
}

fn read_cells(rules: Rules, positions: &[Position]) -> Result<CellSet, String> {
    let read = |&[row, column, depth]: &Position| {
        let depth_named = rules.depths().iter().find(|named| named.number() == depth);
        let cell = depth_named.and_then(|&depth| Cell::new(row, column, depth));
        cell.ok_or(format!("{row},{column},{depth} is not on the board"))
    };
    positions.iter().map(read).collect()
}
