//! The page on which a challenger chooses a duel's five weapons in advance.

use yew::prelude::*;

use super::{HasComponent, PageProps};
use crate::app::Field;
use crate::app::pages::throws::{Msg, ThrowsPage};
use crate::duels::DuelGame;
use crate::rps::duel::DUEL_ROUNDS;
use crate::rps::rules::Weapon;
use crate::text::{Wording, series, t};
use crate::ui::components::{
    ChallengeGames, Form, Hand, RefusalAlert, Status, Text, TitleBar, Weapons, YourNameField,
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
    let name_input = use_input();
    let sender = send.clone();
    let onletter = Callback::from(move |letter| {
        if let Some(weapon) = weapon_of(letter) {
            sender.emit(Msg::Throw(weapon));
        }
    });
    use_letter_keys(|&letter| weapon_of(letter).is_some(), onletter.clone());
    let onsubmit = {
        let name_input = name_input.clone();
        send.with(move |()| Msg::CreateLink(name_input.value()))
    };
    let title = match &view.rematch {
        Some((_, rival)) => t!("rematch-with", name = rival.words()),
        None => t!("setup-challenge"),
    };
    let prompt = match view.thrown.len() {
        0 => t!("throws-prompt"),
        chosen_count => t!(
            "throws-so-far",
            weapons = series(view.thrown.iter().map(Weapon::words)),
            left = DUEL_ROUNDS - chosen_count
        ),
    };
    html! {
        <div class="throws">
            <TitleBar {title} />
            if view.rematch.is_none() {
                <ChallengeGames chosen={DuelGame::Rps} />
            }
            <Status class="throws-prompt"><Text text={prompt} /></Status>
            <div class="chosen-weapons">
                for round in 0..DUEL_ROUNDS {
                    {view.thrown.get(round).copied().map_or(Hand::Waiting, Hand::Chosen).picture()}
                }
            </div>
            <Weapons onenter={onletter} />
            <button type="button" class="aside" data-repeatable="" onclick={send.on(Msg::Undo)}>
                {t!("throws-undo")}
            </button>
            <Form submit={t!("placing-create-link")} {onsubmit}>
                <YourNameField input={name_input} initial={view.name.clone()} />
            </Form>
            <RefusalAlert field={Field::Move} />
        </div>
    }
}

fn weapon_of(letter: char) -> Option<Weapon> {
    Weapon::from_letter(letter.to_ascii_uppercase())
}
