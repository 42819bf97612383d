//! The screen for placing a fleet, for a battle or for a link.

mod hand_over;
mod own_waters;
mod ship_picker;

use yew::prelude::*;

use self::hand_over::HandOver;
use self::own_waters::OwnWaters;
use self::ship_picker::ShipPicker;
use super::{HasComponent, PageProps};
use crate::app::Route;
use crate::app::pages::placing::{Edit, Msg, PlacingPage};
use crate::battleship::game::{LinkPurpose, Seating};
use crate::duels::DuelGame;
use crate::text::{self, Wording, t};
use crate::ui::components::board::BoardHelp;
use crate::ui::components::{
    BattleshipRules, Brief, ChallengeGames, ConfirmNewGame, Link, MissionHead, Status, Text,
    TitleBar, ToolBar, YourNameField, briefing_marks,
};
use crate::ui::hooks::{use_app, use_input};
use crate::ui::window::use_letter_keys;

impl HasComponent for PlacingPage {
    type Component = Placing;
    const HAS_OWN_STATUS: bool = true;
    const IS_ON_STAGE: bool = true;
}

#[component]
pub(super) fn Placing(PageProps { view, send }: &PageProps<PlacingPage>) -> Html {
    let rules = view.draft.rules();
    let edit = send.map(Msg::Edit);
    let purpose = match view.facts.seating {
        Seating::ForLink(purpose) => Some(purpose),
        _ => None,
    };
    let is_for_link = purpose.is_some();
    let rival = view.rival.as_ref().map_or_else(|| t!("unnamed-friend"), Wording::words);
    let title = match purpose {
        Some(LinkPurpose::Challenge) => t!("setup-challenge"),
        Some(LinkPurpose::Reply(_)) => t!("reply-to", name = rival),
        Some(LinkPurpose::Rematch(_)) => t!("rematch-with", name = rival),
        None => rules.words(),
    };
    let chip = (!is_for_link).then(|| text::battle::occasion(&view.facts, view.seat));
    let prompt = if view.is_handing_over {
        t!("placing-in-secret")
    } else {
        view.hand.prompt(&view.draft).words()
    };
    let has_letter_keys = use_app().switches.letter_keys;
    let name = use_input();
    let finish_label = if is_for_link { t!("placing-create-link") } else { t!("placing-start") };
    let onfinish = if is_for_link {
        let name = name.clone();
        send.with(move |_| Msg::CreateLink(name.value()))
    } else {
        send.on(Msg::Finish)
    };
    use_letter_keys(|letter| matches!(letter, 'r' | 'R'), edit.on(Edit::Turn));
    let class = classes!(
        "battle",
        "placing",
        is_for_link.then_some("for-link"),
        view.briefing.is_some().then_some("mission"),
        (!rules.has_subsea()).then_some("single"),
        view.is_handing_over.then_some("handing-over"),
    );
    html! {
        <div
            {class}
            data-once=""
            data-landing="in-place"
            role="group"
            aria-label={t!("placing-region")}
            tabindex="-1"
        >
            <TitleBar {title} chips={vec![chip]} />
            if purpose == Some(LinkPurpose::Challenge) {
                <ChallengeGames chosen={DuelGame::Battleship(rules)} />
            }
            if let Some(briefing) = view.briefing.clone() {
                <MissionHead mission={briefing.mission} />
                <Brief mission={briefing.mission} marked={(briefing.clone(), rules)} />
            }
            <div class="bulletin">
                <Status class="lines-told"><Text text={prompt} /></Status>
                if !view.is_handing_over {
                    {help(view.hand.is_empty(&view.draft), has_letter_keys)}
                }
            </div>
            if view.is_handing_over {
                <HandOver facts={view.facts.clone()} to={view.seat} onready={send.on(Msg::Ready)} />
            } else {
                <ShipPicker draft={view.draft.clone()} hand={view.hand} edit={edit.clone()} />
                <OwnWaters
                    draft={view.draft.clone()}
                    hand={view.hand}
                    lasting_marks={briefing_marks(view.briefing.as_ref())}
                    last_moved={view.last_moved}
                    edit={edit.clone()}
                />
                <div class="finish">
                    if is_for_link {
                        <YourNameField input={name} initial={view.name.clone()} />
                    }
                    <button type="button" class="button primary" onclick={onfinish}>
                        {finish_label}
                    </button>
                </div>
            }
            <ToolBar>
                <BattleshipRules {rules} />
                if view.briefing.is_some() {
                    <Link class="button" to={Route::Voyage}>{t!("voyage")}</Link>
                } else if !is_for_link {
                    <ConfirmNewGame
                        consequence={t!("placing-leaving")}
                        onconfirm={send.on(Msg::NewGame)}
                    />
                }
            </ToolBar>
        </div>
    }
}

fn help(is_hand_empty: bool, has_letter_keys: bool) -> Html {
    let with_finger =
        if is_hand_empty { t!("placing-lift-by-finger") } else { t!("placing-by-finger") };
    let with_mouse = match (is_hand_empty, has_letter_keys) {
        (true, true) => t!("placing-lift-by-mouse"),
        (true, false) => t!("placing-lift-by-finger"),
        (false, true) => t!("placing-by-mouse"),
        (false, false) => t!("placing-by-mouse-alone"),
    };
    html! { <BoardHelp {with_mouse} {with_finger} /> }
}
