//! A battle: who fights it, its cells and shots, and how it ended.

use super::joining::list_of_positions;
use super::{Wording, list, locale, t};
use crate::accounts::UserName;
use crate::app::pages::battle::Tutorial;
use crate::battleship::coach::Decider;
use crate::battleship::game::{Controller, Setup, SetupKind};
use crate::battleship::opponents::BattleshipOpponent;
use crate::battleship::rules::{CellState, Depth, Rules, Seat, Shot, ShotError};
use crate::notation::{write_position, write_row_and_column};

impl Wording for Rules {
    fn words(&self) -> String {
        match self {
            Self::Plus => t!("game-plus"),
            Self::Classic => t!("game-classic"),
        }
    }
}

impl Wording for BattleshipOpponent {
    fn words(&self) -> String {
        match self {
            Self::Cadet => t!("cadet"),
            Self::Captain => t!("captain"),
            Self::Admiral => t!("admiral"),
        }
    }
}

pub(crate) fn playing_style(opponent: BattleshipOpponent) -> String {
    match opponent {
        BattleshipOpponent::Cadet => t!("cadet-style"),
        BattleshipOpponent::Captain => t!("captain-style"),
        BattleshipOpponent::Admiral => t!("admiral-style"),
    }
}

impl Wording for SetupKind {
    fn words(&self) -> String {
        match self {
            Self::Computer => t!("game-plus"),
            Self::PassAndPlay => t!("setup-pass-and-play"),
            Self::Challenge => t!("setup-challenge"),
            Self::FriendHunt => t!("setup-friend-hunt"),
            Self::Duel => t!("setup-duel"),
            Self::Daily => t!("setup-daily"),
            Self::Practice => t!("setup-practice"),
        }
    }
}

/// Whom or what `seat` plays, for a game's title bar.
pub(crate) fn occasion(setup: &Setup, seat: Seat) -> String {
    match setup {
        Setup::Computer(opponent) => t!("against", opponent = opponent.words()),
        Setup::PassAndPlay(_) => name_of(setup, seat),
        Setup::Daily { day, .. } => t!("chip-daily", day = locale::day(*day)),
        Setup::Duel(..) => t!("against", opponent = side(setup, Seat::Second)),
        Setup::Challenge(_) | Setup::FriendHunt | Setup::Practice { .. } => {
            SetupKind::from(setup).words()
        }
    }
}

/// The side that is fired at, where that is no computer.
pub(crate) fn side(setup: &Setup, seat: Seat) -> String {
    match setup.duel() {
        Some((viewer, duel)) => duel.pairing.rival(viewer).words(),
        None if setup.is_shared() => name_of(setup, seat),
        None => SetupKind::from(setup).words(),
    }
}

pub(crate) fn name_of(setup: &Setup, seat: Seat) -> String {
    match (setup.controller(seat), setup) {
        (Controller::Player, _) => t!("you"),
        (Controller::Opponent(opponent), _) => opponent.words(),
        (Controller::Neighbour, Setup::PassAndPlay(names)) if names[seat as usize].is_some() => {
            names[seat as usize].iter().map(UserName::words).collect()
        }
        (Controller::Neighbour, _) => t!("player-number", number = seat as u8 + 1),
        (Controller::Rival, _) => side(setup, seat),
        (Controller::Nobody, _) => t!("the-fleet"),
    }
}

pub(crate) fn headline(setup: &Setup, winner: Seat) -> String {
    match setup.controller(winner) {
        Controller::Player if setup.is_hunt() => t!("fleet-sunk"),
        Controller::Rival if setup.is_hunt() => t!("fleet-sunk-by", name = name_of(setup, winner)),
        Controller::Player => t!("you-win"),
        Controller::Opponent(_) => t!("computer-wins"),
        Controller::Neighbour | Controller::Rival => t!("name-wins", name = name_of(setup, winner)),
        Controller::Nobody => t!("fleet-got-away"),
    }
}

pub(crate) fn decider(setup: &Setup, loser: Seat, decider: Decider) -> String {
    let (who, name) = (person(setup, loser), name_of(setup, loser));
    match decider {
        Decider::NeverHit => t!("decider-never-hit", who = who, name = name),
        Decider::NeverFound(ship, depth) => t!(
            "decider-never-found",
            who = who,
            name = name,
            ship = ship.words(),
            depth = depth.number()
        ),
        Decider::FellShort(hits) => t!("decider-fell-short", who = who, name = name, hits = hits),
        Decider::Slower { shots, winners_shots } => {
            t!("decider-slower", who = who, name = name, shots = winners_shots, slower = shots)
        }
        Decider::FiredSecond { shots } => t!("decider-fired-second", shots = shots),
    }
}

/// For a message that speaks to the player, or of anyone else.
fn person(setup: &Setup, seat: Seat) -> &'static str {
    if setup.controller(seat) == Controller::Player { "you" } else { "other" }
}

/// A word or two, for the board where the shot fell.
pub(crate) fn stamp(shot: &Shot) -> String {
    match shot.hits.len() {
        _ if !shot.sunk.is_empty() => t!("stamp-sunk", ships = ships_sunk(shot)),
        hits => t!("stamp-hits", hits = hits),
    }
}

impl Wording for Tutorial {
    fn words(&self) -> String {
        match self {
            Self::Blast => t!("lesson-blast"),
            Self::Depths => t!("lesson-depths"),
            Self::Submarine => t!("lesson-submarine"),
        }
    }
}

pub(crate) fn resignation(setup: &Setup, seat: Seat) -> String {
    if setup.controller(seat) == Controller::Player {
        t!("report-you-resigned")
    } else {
        t!("report-resigned", name = name_of(setup, seat))
    }
}

/// A shot as a sentence, with its stress.
pub(crate) fn report(setup: &Setup, rules: Rules, shooter: Seat, shot: &Shot) -> String {
    // A single-cell shot has no cells to add to its position.
    let result = match (shot.is_hit(), shot.sunk.is_empty(), rules.blast_radius() > 0) {
        (false, ..) => "miss",
        (true, true, false) => "hit",
        (true, true, true) => "hit-cells",
        (true, false, false) => "sunk",
        (true, false, true) => "sunk-cells",
    };
    t!(
        "report-shot",
        who = person(setup, shooter),
        shooter = name_of(setup, shooter),
        position = write_position(rules, shot.aim),
        result = result,
        cells = list_of_positions(shot.hits.iter().map(write_row_and_column)),
        ships = ships_sunk(shot),
    )
}

/// Such as `8,4,0 hit`.
pub(crate) fn log_entry(rules: Rules, shot: &Shot) -> String {
    let result = match shot.is_hit() {
        _ if !shot.sunk.is_empty() => t!("sunk", ships = ships_sunk(shot)),
        true => t!("cell-hit"),
        false => t!("cell-miss"),
    };
    t!("log-entry", position = write_position(rules, shot.aim), result = result)
}

fn ships_sunk(shot: &Shot) -> String {
    list(shot.sunk.iter().map(|ship| ship.kind().words()))
}

impl Wording for ShotError {
    fn words(&self) -> String {
        match self {
            Self::NothingNew => t!("shot-nothing-new"),
            Self::NoSuchDepth => t!("shot-no-subsea"),
            Self::Over => t!("shot-over"),
        }
    }
}

impl Wording for Depth {
    fn words(&self) -> String {
        match self {
            Self::Surface => t!("surface"),
            Self::Subsea => t!("subsea"),
        }
    }
}

impl Wording for CellState {
    fn words(&self) -> String {
        match self {
            Self::Unknown => t!("cell-unknown"),
            Self::Water => t!("cell-water"),
            Self::Miss => t!("cell-miss"),
            Self::Hit => t!("cell-hit"),
            Self::Ship(kind) => kind.words(),
            Self::ShipHit(kind) => t!("cell-ship-hit", ship = kind.words()),
            Self::Sunk(kind) => t!("sunk", ships = kind.words()),
        }
    }
}
