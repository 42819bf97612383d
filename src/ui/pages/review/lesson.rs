//! What decided the game, in one sentence and one picture.

use std::rc::Rc;

use yew::prelude::*;

use crate::app::pages::review::Pupil;
use crate::battleship::coach::{Highlight, Hundredths, Picture, Summary, Takeaway};
use crate::goals::Goal;
use crate::text::coach::{Voice, luck_figure};
use crate::text::{Wording, t};
use crate::ui::components::board::{BoardPicture, Mark};
use crate::ui::components::{GoalNews, Text};

#[derive(PartialEq, Properties)]
pub(super) struct Props {
    pub(super) pupil: Pupil,
    pub(super) takeaway: Rc<Takeaway>,
    pub(super) summary: Option<Summary>,
    pub(super) goals_earned: Vec<Goal>,
}

/// Gives the parts of the `takeaway` card, which `styles/review.css` lays out as a grid.
#[component]
pub(super) fn Lesson(Props { pupil, takeaway, summary, goals_earned }: &Props) -> Html {
    let Takeaway { outcome, factor, picture, saved_by_luck } = takeaway.as_ref();
    let voice = Voice::from(pupil);
    let depths = picture.depths();
    let caption = voice.caption(picture);
    html! {
        <>
            <div class="takeaway-words">
                <p class="caption"><Text text={voice.question(*outcome)} /></p>
                <h2><Text text={voice.headline(*factor)} /></h2>
                <p><Text text={voice.evidence(*factor)} /></p>
                // The status region announces these too, but it is far down the page.
                <GoalNews goals={goals_earned.clone()} />
            </div>
            <div
                class={classes!("takeaway-picture", (depths.len() > 1).then_some("both-depths"))}
                role="img"
                aria-label={caption.clone()}
            >
                for depth in depths {
                    <div>
                        <BoardPicture board={picture.board.clone()} {depth} marks={marks(picture)} />
                        if picture.board.rules.has_subsea() {
                            <small><Text text={depth.words()} /></small>
                        }
                    </div>
                }
            </div>
            <p class="takeaway-key quiet" aria-hidden="true"><Text text={caption} /></p>
            if let Some(summary) = summary {
                {figures(summary, *saved_by_luck)}
            }
        </>
    }
}

fn marks(picture: &Picture) -> Vec<Mark> {
    match picture.highlight {
        Highlight::Fleet => Vec::new(),
        Highlight::Expected(cells) => {
            let mut marks = vec![Mark::Expected(cells)];
            // The ships are drawn again, or the marked cells would cover them.
            marks.extend(picture.board.ships.iter().copied().map(Mark::Lifted));
            marks
        }
        Highlight::PoorShots(cells) => vec![Mark::Wasted(cells)],
        Highlight::GoodShots(cells) => vec![Mark::Promising(cells)],
        Highlight::LuckyShot(aim) => vec![Mark::Aim(aim)],
    }
}

fn figures(summary: &Summary, saved_by_luck: Option<Hundredths>) -> Html {
    html! {
        <dl class="takeaway-figures">
            <div class="accuracy-figure">
                <dt>{t!("review-accuracy")}</dt>
                <dd><Text text={t!("per-cent", number = summary.accuracy)} /></dd>
            </div>
            if let Some((luck, amount)) = saved_by_luck.map(luck_figure) {
                <div class="luck-figure">
                    <dt><Text text={luck} /></dt>
                    <dd><Text text={amount} /></dd>
                </div>
            }
        </dl>
    }
}
