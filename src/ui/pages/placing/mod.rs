//! Placing a fleet, for a battle or for a link.

mod own_waters;
mod ship_picker;

use yew::prelude::*;

use self::own_waters::OwnWaters;
use self::ship_picker::ShipPicker;
use super::{Drawn, PageProps};
use crate::app::pages::placing::{Edit, Msg, PlacingPage};
use crate::battleship::game::{Purpose, Setup};
use crate::duels::DuelGame;
use crate::text::{self, Wording, t};
use crate::ui::components::{
    BattleshipRules, ChallengeGames, ConfirmNewGame, HandOver, Status, Text, TitleBar, ToolBar,
    YourNameField,
};
use crate::ui::hooks::use_input;
use crate::ui::window::use_letter_keys;

impl Drawn for PlacingPage {
    type Component = Placing;
    const HAS_OWN_STATUS: bool = true;
    const IS_STAGED: bool = true;
}

#[component]
pub(super) fn Placing(PageProps { view, send }: &PageProps<PlacingPage>) -> Html {
    let (rules, edit) = (view.draft.rules(), send.map(Msg::Edit));
    let purpose = match view.setup {
        Setup::Challenge(purpose) => Some(purpose),
        _ => None,
    };
    let rival = view.rival.as_ref().map_or_else(|| t!("unnamed-friend"), Wording::words);
    let title = match purpose {
        Some(Purpose::Challenge) => t!("setup-challenge"),
        Some(Purpose::Reply(_)) => t!("reply-to", name = rival),
        Some(Purpose::Rematch(_)) => t!("rematch-with", name = rival),
        None => rules.words(),
    };
    let chip = purpose.is_none().then(|| text::battle::occasion(&view.setup, view.seat));
    let prompt = match view.is_handing_over {
        true => t!("placing-in-secret"),
        false => view.hand.prompt(&view.draft).words(),
    };
    let name = use_input();
    let typed = name.clone();
    let (finish, onfinish) = match purpose {
        Some(_) => (t!("placing-create-link"), send.with(move |_| Msg::CreateLink(typed.value()))),
        None => (t!("placing-start"), send.on(Msg::Finish)),
    };
    use_letter_keys(|letter| matches!(letter, 'r' | 'R'), edit.on(Edit::Turn));
    html! {
        <div
            class={classes!("game", purpose.map(|_| "for-link"), (!rules.has_subsea()).then_some("single"))}
        >
            <TitleBar {title} chips={vec![chip]} />
            if purpose == Some(Purpose::Challenge) {
                <ChallengeGames chosen={DuelGame::Battleship(rules)} />
            }
            <Status class="card report"><Text text={prompt} /></Status>
            if view.is_handing_over {
                <HandOver setup={view.setup.clone()} to={view.seat} onready={send.on(Msg::Ready)} />
            } else {
                <div
                    class="yard"
                    data-once=""
                    data-landing="in-place"
                    role="group"
                    aria-label={t!("placing-region")}
                    tabindex="-1"
                >
                    <ShipPicker draft={view.draft.clone()} hand={view.hand} edit={edit.clone()} />
                    <OwnWaters
                        draft={view.draft.clone()}
                        hand={view.hand}
                        last_moved={view.last_moved}
                        edit={edit.clone()}
                    />
                    <div class="card stack finish">
                        if purpose.is_some() {
                            <YourNameField input={name} initial={view.name.clone()} />
                        }
                        <div class="actions">
                            <button
                                type="button"
                                class="button"
                                data-repeatable=""
                                onclick={edit.on(Edit::Random)}
                            >
                                {t!("placing-random")}
                            </button>
                            <button
                                type="button"
                                class="button primary"
                                onclick={onfinish}
                            >
                                {finish}
                            </button>
                        </div>
                        if rules.has_subsea() {
                            <p class="quiet">{t!("placing-tip")}</p>
                        }
                    </div>
                </div>
            }
            <ToolBar>
                <BattleshipRules {rules} />
                if purpose.is_none() {
                    <ConfirmNewGame
                        consequence={t!("placing-leaving")}
                        onconfirm={send.on(Msg::NewGame)}
                    />
                }
            </ToolBar>
        </div>
    }
}
