//! The opponents' faces, from `web/portraits.svg`.

use strum::IntoStaticStr;
use yew::prelude::*;

use super::Symbol;
use crate::app::presence::Mood;
use crate::battleship::opponents::BattleshipOpponent;
use crate::rps::opponents::RpsOpponent;
use crate::voyage::VoyageRival;

#[derive(Clone, Copy, PartialEq, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum Face {
    Cadet,
    Captain,
    Admiral,
    Tally,
    Dice,
    MindReader,
    Limpet,
    Cog,
    Mirage,
    Riddle,
}

impl From<VoyageRival> for Face {
    fn from(rival: VoyageRival) -> Self {
        match rival {
            VoyageRival::Limpet => Self::Limpet,
            VoyageRival::Cog => Self::Cog,
            VoyageRival::Mirage => Self::Mirage,
            VoyageRival::Riddle => Self::Riddle,
        }
    }
}

impl From<BattleshipOpponent> for Face {
    fn from(opponent: BattleshipOpponent) -> Self {
        match opponent {
            BattleshipOpponent::Cadet => Self::Cadet,
            BattleshipOpponent::Captain => Self::Captain,
            BattleshipOpponent::Admiral => Self::Admiral,
        }
    }
}

impl From<RpsOpponent> for Face {
    fn from(opponent: RpsOpponent) -> Self {
        match opponent {
            RpsOpponent::Tally => Self::Tally,
            RpsOpponent::Dice => Self::Dice,
            RpsOpponent::MindReader => Self::MindReader,
        }
    }
}

#[derive(PartialEq, Properties)]
pub(crate) struct Props {
    pub(crate) face: Face,
    #[prop_or(Mood::Calm)]
    pub(crate) mood: Mood,
}

#[component]
pub(crate) fn Portrait(&Props { face, mood }: &Props) -> Html {
    let face: &str = face.into();
    let mood = match mood {
        Mood::Calm => "calm",
        Mood::Pleased => "pleased",
        Mood::Worried => "worried",
        Mood::Beaten => "beaten",
    };
    html! { <Symbol class="portrait" id={format!("{face}-{mood}")} /> }
}
