//! The controls that a game needs only now and then: at the foot of a wide stage, or in a phone's menu.

use yew::prelude::*;

use super::{Link, Symbol};
use crate::app::{AppMsg, Route};
use crate::storage::{GameId, Switches};
use crate::text::t;
use crate::ui::hooks::{AppContext, use_app};

#[derive(PartialEq, Properties)]
pub(crate) struct Props {
    /// A game against the computer gives its id here, and gets a link to its seal and a voice switch.
    #[prop_or_default]
    pub(crate) computer_game: Option<GameId>,
    pub(crate) children: Html,
}

#[component]
pub(crate) fn ToolBar(Props { computer_game, children }: &Props) -> Html {
    let AppContext { switches, menu_slot, .. } = use_app();
    let Switches { sound, voices, .. } = switches;
    let bar = html! {
        <div class="tool-bar">
            {children.clone()}
            <div class="switches">
                <Toggle
                    label={t!("sound")}
                    icon="sound"
                    is_on={sound}
                    flipped={Switches { sound: !sound, ..switches }}
                />
                if let Some(game) = computer_game.clone() {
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
    };
    match menu_slot {
        Some(slot) => create_portal(bar, slot),
        None => bar,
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
