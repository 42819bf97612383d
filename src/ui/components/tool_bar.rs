//! The bar of controls that a game needs now and then, at the foot of the stage.

use yew::prelude::*;

use super::{Link, Symbol};
use crate::app::{AppMsg, Route};
use crate::storage::{GameId, Switches};
use crate::text::t;
use crate::ui::hooks::use_app;

#[derive(PartialEq, Properties)]
pub(crate) struct Props {
    /// A game against the computer gives its id here, and gets a link to its seal and a voice switch.
    #[prop_or_default]
    pub(crate) computer_game: Option<GameId>,
    pub(crate) children: Html,
}

#[component]
pub(crate) fn ToolBar(Props { computer_game: sealed, children }: &Props) -> Html {
    let switches = use_app().switches;
    let Switches { sound, voices, .. } = switches;
    html! {
        <div class="tool-bar">
            {children.clone()}
            <div class="marks">
                <Toggle
                    label={t!("sound")}
                    icon="sound"
                    is_on={sound}
                    flipped={Switches { sound: !sound, ..switches }}
                />
                if let Some(game) = sealed.clone() {
                    <Toggle
                        label={t!("voices")}
                        icon="voice"
                        is_on={voices}
                        flipped={Switches { voices: !voices, ..switches }}
                    />
                    <Link to={Route::Seal(game)}>
                        <Symbol class="icon" id="icon-seal" />
                        <span class="seal-note" aria-hidden="true">{t!("sealed")}</span>
                        <span><u>{t!("seals-title")}</u></span>
                    </Link>
                }
            </div>
        </div>
    }
}

#[derive(PartialEq, Properties)]
struct ToggleProps {
    label: AttrValue,
    icon: &'static str,
    is_on: bool,
    /// A press sets the switches to these.
    flipped: Switches,
}

#[component]
fn Toggle(&ToggleProps { ref label, icon, is_on, flipped }: &ToggleProps) -> Html {
    let onclick = use_app().send.on(AppMsg::Switch(flipped));
    let state = if is_on { "on" } else { "off" };
    html! {
        <button type="button" aria-pressed={is_on.to_string()} data-repeatable="" {onclick}>
            <Symbol class="icon" id={format!("icon-{icon}-{state}")} />
            <span>{label}</span>
        </button>
    }
}
