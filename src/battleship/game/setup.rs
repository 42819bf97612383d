//! The ways to play Battleship, and the one place that decides what each of them means.

use strum::{EnumDiscriminants, VariantArray};

use super::{BattleDuel, Daily, MissionTerms, Seating, SetupFacts, Table};
use crate::battleship::opponents::BattleshipOpponent;
use crate::battleship::rules::Rules;
use crate::mission_name::MissionName;
use crate::people::{DuelId, Role};

/// A way to play, as it is saved with the game. A duel's setup holds the rival's fleet and the
/// shots still to come, so a view is given the `SetupFacts` instead.
#[derive(Clone, Debug, PartialEq, Eq, EnumDiscriminants)]
#[strum_discriminants(name(SetupKind), derive(PartialOrd, Ord, VariantArray))]
pub(crate) enum Setup {
    Computer(BattleshipOpponent),
    PassAndPlay(Table),
    /// The player hides a fleet to send as a link, and no shot is fired here.
    Challenge(LinkPurpose),
    /// The player hunts a fleet that came in a version 1 link.
    FriendHunt,
    /// The player has this role in the duel, which is kept as it stood when this game began.
    Duel(Role, Box<BattleDuel>),
    Daily {
        daily: Daily,
        /// The hunt was begun after its day, and so does not count toward a streak.
        is_late: bool,
    },
    /// The player has another try at part of a finished game.
    Practice {
        hider: Option<BattleshipOpponent>,
        /// The player continues from shots that an opponent or a rival fired.
        is_taken_over: bool,
    },
    Mission(MissionName, MissionTerms),
}

/// Why the player is hiding a fleet to send as a link.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum LinkPurpose {
    Challenge,
    Reply(DuelId),
    Rematch(DuelId),
}

impl Setup {
    /// Returns the properties of this setup. A new setup needs one more arm here.
    pub(crate) fn facts(&self) -> SetupFacts {
        let usual = |seating| SetupFacts::usual(self.into(), seating);
        match self {
            Self::Computer(opponent) => SetupFacts {
                second_fleets_hider: Some(*opponent),
                is_sealed: true,
                has_rematch: true,
                ..usual(Seating::AgainstComputer(*opponent))
            },
            Self::PassAndPlay(table) => {
                SetupFacts { has_rematch: true, ..usual(Seating::SharedDevice(table.clone())) }
            }
            Self::Challenge(purpose) => {
                SetupFacts { is_in_history: false, ..usual(Seating::ForLink(*purpose)) }
            }
            Self::FriendHunt => {
                SetupFacts { required_rules: Some(Rules::Plus), ..usual(Seating::Alone) }
            }
            Self::Duel(viewer, duel) => SetupFacts {
                opener: duel.opening_seat(*viewer),
                required_rules: Some(duel.fleet.rules()),
                ..usual(Seating::Duel {
                    rival: duel.pairing.rival(*viewer).clone(),
                    part: duel.part_for(*viewer),
                })
            },
            Self::Daily { daily, .. } => SetupFacts {
                daily: Some(*daily),
                required_rules: Some(daily.kind.rules()),
                ..usual(Seating::Alone)
            },
            Self::Practice { hider, is_taken_over } => SetupFacts {
                second_fleets_hider: *hider,
                is_in_history: false,
                // A review grades one shooter, so it would blame the player for the other side's
                // shots.
                has_review: !is_taken_over,
                ..usual(Seating::Alone)
            },
            Self::Mission(name, terms) => {
                let seating = match terms {
                    MissionTerms::Hunt { .. } => Seating::Alone,
                    MissionTerms::Hide(_) => Seating::Raided,
                };
                let is_hunt = seating == Seating::Alone;
                SetupFacts {
                    mission: Some(*name),
                    is_in_history: false,
                    has_review: is_hunt && terms.inherited_shots() == 0,
                    is_sealed: is_hunt,
                    shot_limit: Some(terms.shot_limit()),
                    inherited_shots: terms.inherited_shots(),
                    ..usual(seating)
                }
            }
        }
    }

    /// The terms hold the whole route of a raid, so they must not reach the UI either.
    pub(crate) fn mission_terms(&self) -> Option<&MissionTerms> {
        let Self::Mission(_, terms) = self else { return None };
        Some(terms)
    }

    /// Returns the player's role and the duel, if this is a duel. The duel includes the hidden
    /// fleets, so it must not reach the UI while the game goes on.
    pub(crate) fn duel(&self) -> Option<(Role, &BattleDuel)> {
        let Self::Duel(viewer, duel) = self else { return None };
        Some((*viewer, duel))
    }
}
