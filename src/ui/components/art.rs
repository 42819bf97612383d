//! The drawings of `web/art.svg`. They are decoration: the words are always beside them.

use strum::IntoStaticStr;
use yew::prelude::*;

use crate::rps::rules::Weapon;

/// Each drawing is the symbol whose id is its name in lower case.
#[derive(Clone, Copy, PartialEq, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum Drawing {
    Rock,
    Paper,
    Scissors,
    Sealed,
    Weapons,
    Seascape,
    Logo,
    Calendar,
    Letter,
    People,
    Puzzle,
    Pennant,
    Buoy,
    Compass,
    Crosshair,
    Spyglass,
    Cog,
    CrystalBall,
}

impl From<Weapon> for Drawing {
    fn from(weapon: Weapon) -> Self {
        match weapon {
            Weapon::Rock => Self::Rock,
            Weapon::Paper => Self::Paper,
            Weapon::Scissors => Self::Scissors,
        }
    }
}

#[derive(PartialEq, Properties)]
pub(crate) struct Props {
    pub(crate) drawing: Drawing,
}

#[component]
pub(crate) fn Art(&Props { drawing }: &Props) -> Html {
    let id: &str = drawing.into();
    html! { <Symbol class="art" {id} /> }
}

#[derive(PartialEq, Properties)]
pub(crate) struct SymbolProps {
    pub(crate) class: &'static str,
    pub(crate) id: AttrValue,
}

/// Shows a symbol from any of the SVG files in `web/`.
#[component]
pub(crate) fn Symbol(&SymbolProps { class, ref id }: &SymbolProps) -> Html {
    html! { <svg {class} aria-hidden="true"><use href={format!("#{id}")} /></svg> }
}
