//! The picture of whom a game was played against.

use yew::prelude::*;

use crate::app::pages::history::RecordCategory;
use crate::battleship::game::SetupKind;
use crate::goals::Opponent;
use crate::people::Person;
use crate::ui::components::{Art, Avatar, Drawing, Face, Portrait};

#[derive(PartialEq, Properties)]
pub(super) struct Props {
    pub(super) category: RecordCategory,
    /// The other person, if the game is a duel.
    #[prop_or_default]
    pub(super) rival: Option<Person>,
}

/// Shows a computer's portrait or a person's avatar. Any other game has the drawing of its kind.
#[component]
pub(super) fn OpponentPicture(Props { category, rival }: &Props) -> Html {
    if let Some(person) = rival.clone() {
        return html! { <Avatar {person} /> };
    }
    match *category {
        RecordCategory::Computer(opponent) => html! { <Portrait face={face_of(opponent)} /> },
        RecordCategory::Other(kind) => html! { <Art drawing={drawing_of(kind)} /> },
    }
}

fn face_of(opponent: Opponent) -> Face {
    match opponent {
        Opponent::Battleship(opponent) => opponent.into(),
        Opponent::Rps(opponent) => opponent.into(),
    }
}

fn drawing_of(kind: SetupKind) -> Drawing {
    match kind {
        SetupKind::Mission => Drawing::Compass,
        SetupKind::Daily => Drawing::Calendar,
        SetupKind::PassAndPlay => Drawing::People,
        SetupKind::Challenge | SetupKind::FriendHunt | SetupKind::Duel => Drawing::Letter,
        SetupKind::Computer | SetupKind::Practice => Drawing::Buoy,
    }
}
