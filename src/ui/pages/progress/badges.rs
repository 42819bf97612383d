//! Every goal as a medal, which is grey until it is earned.

use std::collections::BTreeSet;

use strum::VariantArray;
use yew::prelude::*;

use crate::goals::Goal;
use crate::text::{self, Wording, t};
use crate::ui::components::Symbol;

#[derive(PartialEq, Properties)]
pub(super) struct Props {
    pub(super) earned: BTreeSet<Goal>,
}

#[component]
pub(super) fn Badges(Props { earned }: &Props) -> Html {
    html! {
        <ul class="goals">
            for &goal in Goal::VARIANTS {
                <li class={classes!(earned.contains(&goal).then_some("earned"))}>
                    <div class="medal">
                        <Symbol class="medal-rim" id="medal" />
                        <Symbol class="art" id={emblem(goal)} />
                    </div>
                    <div>
                        <b>{goal.words()}</b>
                        if earned.contains(&goal) {
                            {" "}<span class="chip">{t!("goal-is-earned")}</span>
                        } else {
                            <small>{text::goals::advice(goal)}</small>
                        }
                    </div>
                </li>
            }
        </ul>
    }
}

/// Names a symbol in one of the SVG files of `web/`.
fn emblem(goal: Goal) -> &'static str {
    match goal {
        Goal::FirstWin => "pennant",
        Goal::BeatTally => "tally-worried",
        Goal::SinkDaily => "calendar",
        Goal::BeatCaptain => "captain-beaten",
        Goal::BeatDice => "dice-beaten",
        Goal::WinClassic => "rule-classic-fleet",
        Goal::ShutOutTally => "tally-beaten",
        Goal::UnderPar => "mark-burst",
        Goal::BeatAdmiral => "admiral-beaten",
        Goal::BeatMindReader => "mind-reader-worried",
        Goal::Accurate => "logo",
        Goal::Unscathed => "buoy",
        Goal::NoHabit => "sealed",
        Goal::OutlastMemory => "admiral-worried",
        Goal::LongMatch => "mind-reader-beaten",
    }
}
