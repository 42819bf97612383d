//! The words for a battle: who fights it, its cells and shots, and how it ended.

use super::joining::list_of_positions;
use super::{Wording, list, locale, t, voyage};
use crate::app::pages::battle::{Ending, Tutorial};
use crate::battleship::coach::Decider;
use crate::battleship::game::{Controller, Seating, SetupFacts, SetupKind};
use crate::battleship::opponents::BattleshipOpponent;
use crate::battleship::rules::{CellState, Depth, Rules, Seat, Shot, ShotError};
use crate::notation::{write_position, write_row_and_column};
use crate::voyage::Mission;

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
            Self::Mission => t!("voyage"),
        }
    }
}

/// Says whom or what `seat` plays, for a game's title bar.
pub(crate) fn occasion(facts: &SetupFacts, seat: Seat) -> String {
    if let Some(daily) = facts.daily {
        return t!("chip-daily", name = daily.kind.words(), day = locale::day(daily.day));
    }
    match &facts.seating {
        Seating::AgainstComputer(opponent) => t!("against", opponent = opponent.words()),
        Seating::SharedDevice(_) => name_of(facts, seat),
        Seating::Duel { rival, .. } => t!("against", opponent = rival.words()),
        Seating::Alone | Seating::Raided | Seating::ForLink(_) => way_of_playing(facts),
    }
}

/// Names the computer that was played, or else the way of playing.
pub(crate) fn opponent_or_setup(facts: &SetupFacts) -> String {
    match facts.opponent() {
        Some(opponent) => opponent.words(),
        None => way_of_playing(facts),
    }
}

/// Names the side that `viewer` is up against, for the top of the stage.
pub(crate) fn enemy_of(facts: &SetupFacts, viewer: Seat) -> String {
    match &facts.seating {
        Seating::AgainstComputer(opponent) => opponent.words(),
        Seating::SharedDevice(_) => name_of(facts, viewer.other()),
        Seating::Duel { rival, .. } => rival.words(),
        Seating::Alone | Seating::Raided | Seating::ForLink(_) => way_of_playing(facts),
    }
}

pub(crate) fn name_of(facts: &SetupFacts, seat: Seat) -> String {
    match facts.controller(seat) {
        Controller::Player => t!("you"),
        Controller::Opponent(opponent) => opponent.words(),
        Controller::Neighbour => match facts.neighbours_name(seat) {
            Some(name) => name.words(),
            None => t!("player-number", number = seat as u8 + 1),
        },
        Controller::Rival => enemy_of(facts, seat.other()),
        Controller::Raider => voyage::raider(Mission::of_battle(facts)),
        Controller::Nobody => t!("the-fleet"),
    }
}

pub(crate) fn headline(facts: &SetupFacts, winner: Seat) -> String {
    match facts.controller(winner) {
        Controller::Player if facts.is_hunt() => t!("fleet-sunk"),
        Controller::Rival if facts.is_hunt() => t!("fleet-sunk-by", name = name_of(facts, winner)),
        Controller::Player => t!("you-win"),
        Controller::Opponent(_) => t!("computer-wins"),
        Controller::Neighbour | Controller::Rival => t!("name-wins", name = name_of(facts, winner)),
        Controller::Raider => t!("own-fleet-sunk"),
        Controller::Nobody if facts.seating == Seating::Raided => t!("own-fleet-got-away"),
        Controller::Nobody => t!("fleet-got-away"),
    }
}

/// Gives the one fact that goes under an ending's headline.
pub(crate) fn ending_fact(facts: &SetupFacts, ending: &Ending, shots_fired: usize) -> String {
    if let Some(score) = ending.score {
        score.words()
    } else if let Some(fact) = ending.decider {
        decider(facts, ending.loser(), fact)
    } else if let Some(seat) = ending.resigned {
        resignation(facts, seat)
    } else {
        t!("ending-after", shots = shots_fired)
    }
}

/// Tells `viewer` what would come of resigning.
pub(crate) fn cost_of_resigning(facts: &SetupFacts, viewer: Seat) -> String {
    if facts.is_shared() {
        t!("resign-shared", loser = name_of(facts, viewer), winner = name_of(facts, viewer.other()))
    } else if facts.is_in_history {
        t!("resign-battle")
    } else if facts.mission.is_some() {
        t!("mission-leaving")
    } else {
        t!("resign-practice")
    }
}

pub(crate) fn decider(facts: &SetupFacts, loser: Seat, decider: Decider) -> String {
    let who = you_or_other(facts, loser);
    let name = name_of(facts, loser);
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

/// Names the case of `$who`: the player is called "you", and anyone else by name.
fn you_or_other(facts: &SetupFacts, seat: Seat) -> &'static str {
    if facts.controller(seat) == Controller::Player { "you" } else { "other" }
}

/// Gives a word or two, for the board where the shot fell.
pub(crate) fn stamp(shot: &Shot) -> String {
    if shot.sunk.is_empty() {
        t!("stamp-hits", hits = shot.hits.len())
    } else {
        t!("stamp-sunk", ships = ships_sunk(shot))
    }
}

impl Wording for Tutorial {
    fn words(&self) -> String {
        match self {
            Self::BlastShape => t!("lesson-blast"),
            Self::Depths => t!("lesson-depths"),
            Self::Submarine => t!("lesson-submarine"),
            Self::Range => t!("lesson-range"),
            Self::Ring => t!("lesson-ring"),
        }
    }
}

pub(crate) fn resignation(facts: &SetupFacts, seat: Seat) -> String {
    if facts.controller(seat) == Controller::Player {
        t!("report-you-resigned")
    } else {
        t!("report-resigned", name = name_of(facts, seat))
    }
}

/// Reports a shot, with its range if it has one.
pub(crate) fn report(facts: &SetupFacts, rules: Rules, shooter: Seat, shot: &Shot) -> String {
    // A single-cell shot has no cells to add to its position.
    let names_cells = rules.blast_radius() > 0;
    let result = if !shot.sunk.is_empty() {
        if names_cells { "sunk-cells" } else { "sunk" }
    } else if shot.is_hit() {
        if names_cells { "hit-cells" } else { "hit" }
    } else {
        "miss"
    };
    let report = t!(
        "report-shot",
        who = you_or_other(facts, shooter),
        shooter = name_of(facts, shooter),
        position = write_position(rules, shot.aim),
        result = result,
        cells = list_of_positions(shot.hits.iter().map(write_row_and_column)),
        ships = ships_sunk(shot),
    );
    match shot.range {
        Some(range) => t!("report-range", report = report, range = range),
        None => report,
    }
}

/// Gives a line of the log, such as `8,4,0 hit`.
pub(crate) fn log_entry(rules: Rules, shot: &Shot) -> String {
    let result = if !shot.sunk.is_empty() {
        t!("sunk", ships = ships_sunk(shot))
    } else if shot.is_hit() {
        t!("cell-hit")
    } else {
        t!("cell-miss")
    };
    let entry = t!("log-entry", position = write_position(rules, shot.aim), result = result);
    match shot.range {
        Some(range) => t!("log-range", entry = entry, range = range),
        None => entry,
    }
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
            Self::Island => t!("cell-island"),
            Self::Miss => t!("cell-miss"),
            Self::Hit => t!("cell-hit"),
            Self::Ship(kind) => kind.words(),
            Self::ShipHit(kind) => t!("cell-ship-hit", ship = kind.words()),
            Self::Sunk(kind) => t!("sunk", ships = kind.words()),
        }
    }
}

fn way_of_playing(facts: &SetupFacts) -> String {
    match facts.daily {
        Some(daily) => daily.kind.words(),
        None => facts.kind.words(),
    }
}
