//! The terms of a Battleship mission as they are stored.

use serde::{Deserialize, Serialize};
use serde_with::serde_as;

use super::AsText;
use crate::battleship::game::{MissionTerms, Move, Setup};
use crate::battleship::opponents::Raid;
use crate::battleship::rules::Rules;
use crate::mission_name::MissionName;
use crate::notation::{read_fleets, write_fleets};

#[serde_as]
#[derive(Serialize, Deserialize)]
pub(super) struct MissionRecord(#[serde_as(as = "AsText")] MissionName, TermsRecord);

#[serde_as]
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum TermsRecord {
    Hunt {
        inherited_shots: usize,
        own_shots: usize,
        wrecks: String,
    },
    Hide {
        #[serde_as(as = "AsText")]
        route: Vec<Move>,
        shown: usize,
        circles_wrecks: bool,
    },
}

impl MissionRecord {
    pub(super) fn of(name: MissionName, terms: MissionTerms) -> Self {
        let record = match terms {
            MissionTerms::Hunt { inherited_shots, own_shots, wrecks } => {
                TermsRecord::Hunt { inherited_shots, own_shots, wrecks: write_fleets(&wrecks) }
            }
            MissionTerms::Hide(Raid { route, shown, circles_wrecks }) => TermsRecord::Hide {
                route: route.into_iter().map(Move::Fire).collect(),
                shown,
                circles_wrecks,
            },
        };
        Self(name, record)
    }

    pub(super) fn open(self, rules: Rules) -> Option<Setup> {
        let Self(name, record) = self;
        let terms = match record {
            TermsRecord::Hunt { inherited_shots, own_shots, wrecks } => MissionTerms::Hunt {
                inherited_shots,
                own_shots,
                wrecks: read_fleets(rules, &wrecks)?,
            },
            TermsRecord::Hide { route, shown, circles_wrecks } => {
                let route = route.into_iter().map(Move::aim).collect::<Option<_>>()?;
                MissionTerms::Hide(Raid { route, shown, circles_wrecks })
            }
        };
        Some(Setup::Mission(name, terms))
    }
}
