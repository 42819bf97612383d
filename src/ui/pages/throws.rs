//! The page on which a challenger throws a duel's five rounds in advance.

use yew::prelude::*;

use super::{HasComponent, PageProps};
use crate::app::Field;
use crate::app::pages::throws::{Msg, ThrowsPage};
use crate::duels::DuelGame;
use crate::rps::duel::DUEL_ROUNDS;
use crate::rps::rules::Weapon;
use crate::text::{Wording, series, t};
use crate::ui::components::{
    Art, ChallengeGames, Drawing, Form, RefusalAlert, Status, Text, TitleBar, Weapons,
    YourNameField,
};
use crate::ui::hooks::use_input;
use crate::ui::window::use_letter_keys;

impl HasComponent for ThrowsPage {
    type Component = Throws;
    const HAS_OWN_STATUS: bool = true;
    const IS_ON_STAGE: bool = true;
}

#[component]
pub(super) fn Throws(PageProps { view, send }: &PageProps<ThrowsPage>) -> Html {
    let name = use_input();
    let sender = send.clone();
    let onletter = Callback::from(move |letter| {
        if let Some(weapon) = weapon_of(letter) {
            sender.emit(Msg::Throw(weapon));
        }
    });
    use_letter_keys(|&letter| weapon_of(letter).is_some(), onletter.clone());
    let typed = name.clone();
    let title = match &view.rematch {
        Some((_, rival)) => t!("rematch-with", name = rival.words()),
        None => t!("setup-challenge"),
    };
    let prompt = match view.thrown.len() {
        0 => t!("throws-prompt"),
        done => t!(
            "throws-so-far",
            weapons = series(view.thrown.iter().map(Weapon::words)),
            left = DUEL_ROUNDS - done
        ),
    };
    html! {
        <div class="game throws">
            <TitleBar {title} />
            if view.rematch.is_none() {
                <ChallengeGames chosen={DuelGame::Rps} />
            }
            <Status class="card report"><Text text={prompt} /></Status>
            <div class="slots">
                for round in 0..DUEL_ROUNDS {
                    {slot(view.thrown.get(round).copied())}
                }
            </div>
            <Weapons onenter={onletter} />
            <button type="button" class="aside" data-repeatable="" onclick={send.on(Msg::Undo)}>
                {t!("throws-undo")}
            </button>
            <Form
                submit={t!("placing-create-link")}
                onsubmit={send.with(move |()| Msg::CreateLink(typed.value()))}
            >
                <YourNameField input={name} initial={view.name.clone()} />
            </Form>
            <RefusalAlert field={Field::Move} />
        </div>
    }
}

fn weapon_of(letter: char) -> Option<Weapon> {
    Weapon::from_letter(letter.to_ascii_uppercase())
}

fn slot(thrown: Option<Weapon>) -> Html {
    let drawing = thrown.map_or(Drawing::Sealed, Drawing::from);
    let class = classes!("hand", thrown.is_none().then_some("waiting"));
    html! { <div {class}><Art {drawing} /></div> }
}
