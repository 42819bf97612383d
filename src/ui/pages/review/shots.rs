//! The verdict on one shot, and the list of them all.

use std::rc::Rc;

use yew::prelude::*;

use crate::app::pages::review::Replay;
use crate::battleship::coach::{Grade, Verdict};
use crate::battleship::rules::{Rules, Shot};
use crate::text::battle::log_entry;
use crate::text::{self, Wording, t};
use crate::ui::components::{Status, Text};

#[derive(PartialEq, Properties)]
pub(super) struct VerdictProps {
    pub(super) rules: Rules,
    pub(super) index: usize,
    pub(super) total: usize,
    pub(super) shot: Option<Shot>,
    /// This is `None` until the shot has been judged.
    pub(super) verdict: Option<Verdict>,
}

#[component]
pub(super) fn ShotVerdict(props: &VerdictProps) -> Html {
    let &VerdictProps { rules, index, total, .. } = props;
    html! {
        <Status class="coach-line" is_kept=true>
            if let Some(entry) = props.shot.as_ref().map(|shot| log_entry(rules, shot)) {
                <span key={index}>
                    <Text
                        text={t!("review-shot", number = index + 1, total = total, entry = entry)}
                    />
                    {" "}
                    if let Some(verdict) = &props.verdict {
                        <span>
                            <GradeBadge grade={verdict.grade} />
                            {" "}
                            <Text text={text::coach::explanation(rules, verdict)} />
                        </span>
                    }
                </span>
            } else {
                {t!("review-no-shot")}
            }
        </Status>
    }
}

#[derive(PartialEq, Properties)]
pub(super) struct ListProps {
    pub(super) replay: Rc<Replay>,
    pub(super) onshow: Callback<usize>,
}

#[component]
pub(super) fn ShotList(ListProps { replay, onshow }: &ListProps) -> Html {
    let entries = replay.shots.iter().map(|shot| log_entry(replay.board.rules, shot));
    html! {
        <section class="shot-list">
            <h2 class="caption">{t!("log")}</h2>
            if replay.shots.is_empty() {
                <p class="quiet">{t!("review-no-shots")}</p>
            } else {
                <ol class="scroller">
                    for (index, entry) in entries.enumerate() {
                        <li>
                            <button
                                type="button"
                                aria-current={(index == replay.shot).then_some("step")}
                                onclick={onshow.reform(move |_| index)}
                            >
                                <Text
                                    text={t!("review-step", number = index + 1, entry = entry)}
                                />
                                {" "}
                                if let Some(verdict) = replay.verdicts.get(index) {
                                    <GradeBadge grade={verdict.grade} />
                                }
                            </button>
                        </li>
                    }
                </ol>
            }
        </section>
    }
}

#[derive(PartialEq, Properties)]
pub(super) struct GradeProps {
    pub(super) grade: Grade,
}

#[component]
pub(super) fn GradeBadge(GradeProps { grade }: &GradeProps) -> Html {
    let class = match grade {
        Grade::Best => "grade-best",
        Grade::Good => "grade-good",
        Grade::Inaccuracy => "grade-inaccuracy",
        Grade::Mistake => "grade-mistake",
        Grade::Blunder => "grade-blunder",
    };
    html! { <b class={classes!("grade", class)}><Text text={grade.words()} /></b> }
}
