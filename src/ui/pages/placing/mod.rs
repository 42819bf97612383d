//! Placing a fleet, for a battle or for a link.

mod own_waters;
mod ship_picker;

use yew::prelude::*;

use self::own_waters::OwnWaters;
use self::ship_picker::ShipPicker;
use super::{Drawn, PageProps};
use crate::app::pages::placing::{Edit, Msg, PlacingPage};
use crate::battleship::game::Setup;
use crate::text::{self, Wording, t};
use crate::ui::components::{
    BattleshipRules, ConfirmNewGame, HandOver, ShareLink, Status, Text, TitleBar, ToolBar,
};
use crate::ui::window::use_letter_keys;

impl Drawn for PlacingPage {
    type Component = Placing;
    const HAS_OWN_STATUS: bool = true;
    const IS_STAGED: bool = true;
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
    use_letter_keys(|letter| matches!(letter, 'r' | 'R'), edit.on(Edit::Turn));
    html! {
        <div class={classes!("game", (!rules.has_subsea()).then_some("single"))}>
            <TitleBar {title} chips={vec![chip]} />
            <Status class="card report"><Text text={prompt} /></Status>
            if view.is_handing_over {
                <HandOver to={view.seat} onready={send.on(Msg::Ready)} />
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
            <ToolBar>
                <BattleshipRules {rules} />
                if !is_for_link {
                    <ConfirmNewGame
                        consequence={t!("placing-leaving")}
                        onconfirm={send.on(Msg::NewGame)}
                    />
                }
            </ToolBar>
        </div>
    }
}
