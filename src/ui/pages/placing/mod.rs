//! Placing a fleet, for a battle or for a link.

mod own_waters;
mod ship_picker;

use yew::prelude::*;

use self::own_waters::OwnWaters;
use self::ship_picker::ShipPicker;
use super::{Drawn, PageProps};
use crate::app::pages::placing::{Edit, Msg, PlacingPage};
use crate::battleship::game::Setup;
use crate::browser::input;
use crate::text::{self, Wording, t};
use crate::ui::components::{
    BattleshipRules, ConfirmNewGame, HandOver, ShareLink, Status, TitleBar,
};

impl Drawn for PlacingPage {
    type Component = Placing;
    const HAS_OWN_STATUS: bool = true;
}

#[component]
pub(super) fn Placing(PageProps { view, send }: &PageProps<PlacingPage>) -> Html {
    let (rules, edit) = (view.draft.rules(), send.map(Msg::Edit));
    let is_for_link = view.setup == Setup::Challenge;
    let (title, chip, finish) = if is_for_link {
        (t!("setup-challenge"), None, t!("placing-create-link"))
    } else {
        (rules.words(), Some(text::battle::occasion(&view.setup, view.seat)), t!("placing-start"))
    };
    let prompt = match view.link {
        _ if view.is_handing_over => t!("placing-in-secret"),
        Some(_) => t!("challenge-ready"),
        None => view.hand.prompt(&view.draft).words(),
    };
    let turn = edit.on(Edit::Turn);
    let onkeydown = move |key: KeyboardEvent| {
        let is_typing = input::closest(&key, "input:not([type=radio])").is_some();
        if matches!(input::character(&key), Some('r' | 'R')) && !is_typing {
            turn.emit(());
        }
    };
    html! {
        <div class={classes!("game", (!rules.has_subsea()).then_some("single"))}>
            <TitleBar {title} chips={vec![chip]}>
                <BattleshipRules {rules} />
                if !is_for_link {
                    <ConfirmNewGame
                        consequence={t!("placing-leaving")}
                        onconfirm={send.on(Msg::NewGame)}
                    />
                }
            </TitleBar>
            <Status class="card report">{prompt}</Status>
            if view.is_handing_over {
                <HandOver to={view.seat} onready={send.on(Msg::Ready)} />
            } else {
                // The focus starts here, so that R works before anything has been clicked.
                <div
                    class="yard"
                    data-once=""
                    data-landing=""
                    role="group"
                    aria-label={t!("placing-region")}
                    tabindex="-1"
                    {onkeydown}
                >
                    <ShipPicker draft={view.draft.clone()} hand={view.hand} edit={edit.clone()} />
                    <OwnWaters
                        draft={view.draft.clone()}
                        hand={view.hand}
                        last_moved={view.last_moved}
                        edit={edit.clone()}
                    />
                    <div class="card stack finish">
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
                                onclick={send.on(Msg::Finish)}
                            >
                                {finish}
                            </button>
                        </div>
                        if let Some(link) = view.link.clone() {
                            <div
                                class="stack"
                                data-landing=""
                                role="group"
                                aria-label={t!("challenge-region")}
                                tabindex="-1"
                            >
                                <ShareLink
                                    {link}
                                    label={t!("challenge-link")}
                                    code_label={t!("challenge-code")}
                                />
                                <p class="quiet">{t!("challenge-limit")}</p>
                            </div>
                        } else if rules.has_subsea() {
                            <p class="quiet">{t!("placing-tip")}</p>
                        }
                    </div>
                </div>
            }
        </div>
    }
}
