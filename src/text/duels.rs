//! The words for duels by link: who sent what, how each stands, and why a link does not open.

use std::cmp::Ordering;

use super::{Wording, list, sentences, t};
use crate::accounts::UserName;
use crate::app::duels::{ChallengeScore, DuelListing, DuelStatus};
use crate::app::pages::who::Watched;
use crate::battleship::game::{BattleDuel, DuelPart, Seating};
use crate::duels::{Duel, DuelGame, DuelPhase, Hidden};
use crate::notation::{LONGEST_MESSAGE, Link, LinkError, MOST_LINKS};
use crate::people::{Pairing, Person, Role};
use crate::storage::WinRecord;

const MOST_RIVALS_NAMED: usize = 2;

/// A name can come from a stranger, so any character that would reverse the text after it is removed.
impl Wording for UserName {
    fn words(&self) -> String {
        self.to_string().replace(changes_text_direction, "")
    }
}

/// These are Unicode's directional embeddings, overrides and isolates.
fn changes_text_direction(character: char) -> bool {
    matches!(character, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

impl Wording for Person {
    fn words(&self) -> String {
        self.name.as_ref().map_or_else(|| t!("unnamed-friend"), UserName::words)
    }
}

impl Wording for DuelGame {
    fn words(&self) -> String {
        match self {
            Self::Battleship(rules) => rules.words(),
            Self::Rps => t!("game-rps"),
        }
    }
}

/// Says who sent the link, what happened and what to do now. Only a duel has an introduction.
pub(crate) fn introduction(seating: &Seating) -> Option<String> {
    let Seating::Duel { rival, part } = seating else { return None };
    let name = rival.words();
    Some(match part {
        DuelPart::Hunt => t!("intro-hunt", name = name),
        DuelPart::Battle => t!("intro-reply", name = name),
        DuelPart::OwnHuntReplay | DuelPart::RivalsHuntReplay | DuelPart::BattleReplay => {
            t!("intro-watch", name = name)
        }
    })
}

/// This sentence is sent with a link. It gives no score, since that may be still to play or watch.
pub(crate) fn invitation(link: &Link) -> String {
    let (duel, rematch) = match link {
        Link::Fleet(_) => return t!("invite-fleet", name = t!("unnamed-friend")),
        Link::Hunt(_) => return t!("invite-hunted", name = t!("unnamed-friend")),
        Link::Challenge(challenge) => {
            let name = challenge.host.words();
            return match challenge.hidden {
                Hidden::Fleet { .. } => t!("invite-fleet", name = name),
                Hidden::Throws(_) => t!("invite-throws", name = name),
            };
        }
        Link::Duel(duel, rematch) => (duel, rematch),
    };
    let name = duel.pairing().person(duel.sender()).words();
    match duel.phase() {
        DuelPhase::Challenged | DuelPhase::Hunted => t!("invite-hunted", name = name),
        DuelPhase::Replied => t!("invite-reply", name = name),
        DuelPhase::Decided if rematch.is_some() => t!("invite-rematch", name = name),
        DuelPhase::Decided => t!("invite-result", name = name),
    }
}

/// Says what the player has to do once their part is played.
pub(crate) fn next_step(viewer: Role, duel: &Duel) -> Option<String> {
    let name = duel.pairing().rival(viewer).words();
    let is_sender = duel.sender() == viewer;
    match duel.phase() {
        DuelPhase::Hunted if is_sender => Some(t!("next-answer", name = name)),
        DuelPhase::Hunted => Some(t!("next-hunt-seen", name = name)),
        DuelPhase::Replied if is_sender => Some(t!("next-send-reply", name = name)),
        DuelPhase::Decided if is_sender => Some(t!("next-send-result", name = name)),
        DuelPhase::Decided if matches!(duel, Duel::Rps(_)) => {
            Some(t!("next-match-seen", name = name))
        }
        DuelPhase::Challenged | DuelPhase::Replied | DuelPhase::Decided => None,
    }
}

/// Says who used hints in a battle that is over.
pub(crate) fn hints_used(viewer: Role, duel: &BattleDuel) -> String {
    let name = duel.pairing.rival(viewer).words();
    let used = |role| duel.shots(role).is_some_and(|shots| shots.hints > 0);
    match (used(viewer), used(viewer.other())) {
        (false, false) => t!("hints-by-nobody"),
        (true, false) => t!("hints-by-you"),
        (false, true) => t!("hints-by-rival", name = name),
        (true, true) => t!("hints-by-both"),
    }
}

/// Names a player for a spectator. A number stands in for a name that is missing, or that both have.
pub(crate) fn watched_name(pairing: &Pairing, role: Role) -> String {
    match &pairing.person(role).name {
        Some(name) if pairing.host.name != pairing.friend.name => name.words(),
        _ => t!("watch-player", number = if role == Role::Host { 1 } else { 2 }),
    }
}

pub(crate) fn watched_result(pairing: &Pairing, watched: &Watched) -> String {
    let name = |role| watched_name(pairing, role);
    match *watched {
        Watched::Waiting => t!("watch-waiting", name = name(Role::Host)),
        Watched::Hunt { is_sunk: true, .. } => t!("watch-sunk", name = name(Role::Friend)),
        Watched::Hunt { is_sunk: false, .. } => t!("watch-gave-up", name = name(Role::Friend)),
        Watched::Battle { winner, .. } | Watched::Match { winner: Some(winner), .. } => {
            t!("name-wins", name = name(winner))
        }
        Watched::Match { winner: None, .. } => t!("score-draw"),
    }
}

pub(crate) fn rivalry(rival: &Person, WinRecord { won, lost, tied }: WinRecord) -> String {
    let name = rival.words();
    let score = match won.cmp(&lost) {
        Ordering::Greater => t!("rivalry-ahead", name = name, most = won, fewest = lost),
        Ordering::Less => t!("rivalry-behind", name = name, most = lost, fewest = won),
        Ordering::Equal => t!("rivalry-level", name = name, most = won),
    };
    if tied == 0 { score } else { sentences([score, t!("rivalry-draws", ties = tied)]) }
}

/// Names the rivals who are waiting if they are few, and otherwise counts their duels.
pub(crate) fn your_move(duels: &[DuelListing]) -> String {
    let are_few = (1..=MOST_RIVALS_NAMED).contains(&duels.len());
    if are_few && duels.iter().all(|duel| duel.rival.name.is_some()) {
        let mut names: Vec<String> = duels.iter().map(|duel| duel.rival.words()).collect();
        names.dedup();
        t!("your-move-against", names = list(names))
    } else {
        t!("your-move-in", duels = duels.len())
    }
}

impl Wording for DuelStatus {
    fn words(&self) -> String {
        match self {
            Self::YourMove => t!("standing-your-move"),
            Self::Hunted => t!("standing-hunted"),
            Self::TheirMove => t!("standing-their-move"),
            Self::Decided(outcome) => {
                t!("standing-decided", outcome = super::rps::outcome_case(*outcome))
            }
        }
    }
}

impl Wording for ChallengeScore {
    fn words(&self) -> String {
        match *self {
            Self::Sunk { shots, hints: 0 } => t!("shot-count", shots = shots),
            Self::Sunk { shots, hints } => {
                t!("hunt-score-with-hints", score = t!("shot-count", shots = shots), hints = hints)
            }
            Self::Rounds { wins, losses } => t!("listing-score", wins = wins, losses = losses),
            Self::GaveUp => t!("feat-gave-up"),
        }
    }
}

impl Wording for LinkError {
    fn words(&self) -> String {
        match self {
            Self::NoCode => t!("link-no-code"),
            Self::Cut => t!("link-cut"),
            Self::Altered => t!("link-altered"),
            Self::CutOrAltered => t!("link-damaged"),
            Self::Impossible => t!("link-impossible"),
            Self::TooLong => t!("link-too-long", most = LONGEST_MESSAGE),
            Self::TooMany => t!("link-too-many", most = MOST_LINKS),
            Self::Newer => t!("link-newer"),
        }
    }
}
