//! The settings page: look and sound, backups, and the account.

mod account;
mod games;

use strum::VariantArray;
use yew::prelude::*;

use self::account::{AccountCard, ChangePassword};
use self::games::GamesCard;
use super::{HasComponent, PageProps};
use crate::app::pages::settings::{GameCounts, Msg, SettingsPage};
use crate::app::{AppMsg, Learner, UnsavedCode};
use crate::storage::{Pace, Switches, Theme};
use crate::text::{sentences, t};
use crate::ui::components::{
    Card, Checkbox, Choice, LanguageSelect, LearnerMemory, Radios, RecoveryCodeBanner, Text,
};
use crate::ui::hooks::{AppContext, use_app};

impl HasComponent for SettingsPage {
    type Component = Settings;
}

#[component]
pub(super) fn Settings(PageProps { view, send }: &PageProps<SettingsPage>) -> Html {
    html! {
        <div class="page settings stack">
            <h1 tabindex="-1">{t!("settings")}</h1>
            if let Some(code) = view.unsaved_code.clone() {
                <div
                    class="stack"
                    data-landing={(code != UnsavedCode::Lost).then_some("")}
                    role="group"
                    aria-label={t!("recovery-code-region")}
                    tabindex="-1"
                >
                    <RecoveryCodeBanner {code} onsaved={send.on(Msg::HideRecoveryCode)} />
                </div>
            }
            if view.is_nearly_full {
                <p class="banner"><Text text={room_advice(view.games)} /></p>
            }
            <div class="tiles wide">
                <Card title={t!("settings-playing")}>
                    <LanguageSelect />
                    <Radios<Theme>
                        class="segments"
                        legend={t!("theme")}
                        choices={Choice::named(Theme::VARIANTS)}
                        chosen={view.theme}
                        onchoose={send.with(Msg::SetTheme)}
                    />
                    <Radios<Pace>
                        class="segments"
                        legend={t!("pace")}
                        choices={Choice::named(Pace::VARIANTS)}
                        chosen={view.pace}
                        onchoose={send.with(Msg::SetPace)}
                    />
                    <SwitchBoxes />
                    <p class="quiet">{t!("settings-shared")}</p>
                    for learner in [Learner::MindReader, Learner::Admiral] {
                        <LearnerMemory
                            {learner}
                            remembered={view.remembered}
                            onforget={send.with(Msg::Forget)}
                        />
                    }
                </Card>
                <div class="stack">
                    <GamesCard
                        games={view.games}
                        is_guest={view.account.is_none()}
                        send={send.clone()}
                    />
                    if let Some(account) = &view.account {
                        <AccountCard account={account.clone()} send={send.map(Msg::Account)} />
                    }
                </div>
                if let Some(account) = &view.account {
                    <ChangePassword name={account.name.clone()} send={send.map(Msg::Account)} />
                }
            </div>
        </div>
    }
}

#[component]
fn SwitchBoxes() -> Html {
    let AppContext { switches, send, .. } = use_app();
    let Switches { sound, voices, letter_keys } = switches;
    let boxes = [
        (t!("sound"), sound, Switches { sound: !sound, ..switches }),
        (t!("voices"), voices, Switches { voices: !voices, ..switches }),
        (t!("letter-keys"), letter_keys, Switches { letter_keys: !letter_keys, ..switches }),
    ];
    html! {
        <div>
            for (label, checked, flipped) in boxes {
                <Checkbox {label} {checked} ontoggle={send.on(AppMsg::Switch(flipped))} />
            }
        </div>
    }
}

/// Names only a way to make room that this player can really take.
fn room_advice(games: GameCounts) -> String {
    let way = if games.ownerless > 0 {
        t!("room-ownerless")
    } else if games.prunable > 0 {
        t!("room-prune")
    } else {
        t!("room-none")
    };
    sentences([t!("nearly-full"), way])
}
