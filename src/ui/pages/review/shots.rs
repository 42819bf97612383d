//! The verdict on one shot, and the list of them all.

use yew::prelude::*;

use crate::battleship::coach::{Grade, Verdict};
use crate::battleship::rules::{Rules, Shot};
use crate::text::battle::log_entry;
use crate::text::{self, Wording, t};
use crate::ui::components::{Status, Text};

#[derive(PartialEq, Properties)]
pub(super) struct JudgementProps {
    pub(super) rules: Rules,
    /// From 0.
    pub(super) number: usize,
    pub(super) total: usize,
    pub(super) shot: Option<Shot>,
    /// `None` until it is ready.
    pub(super) verdict: Option<Verdict>,
}

#[component]
pub(super) fn Judgement(props: &JudgementProps) -> Html {
    let &JudgementProps { rules, number, total, .. } = props;
    html! {
        <Status class="card report">
            if let Some(entry) = props.shot.as_ref().map(|shot| log_entry(rules, shot)) {
                <span key={number}>
                    <Text
                        text={t!("review-shot", number = number + 1, total = total, entry = entry)}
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
    pub(super) rules: Rules,
    pub(super) shots: Vec<Shot>,
    /// Those that are ready.
    pub(super) grades: Vec<Grade>,
    pub(super) current: usize,
    pub(super) onshow: Callback<usize>,
}

#[component]
pub(super) fn ShotList(ListProps { rules, shots, grades, current, onshow }: &ListProps) -> Html {
    html! {
        <section class="log">
            <h2>{t!("log")}</h2>
            if shots.is_empty() {
                <p class="quiet">{t!("review-no-shots")}</p>
            } else {
                <ol class="steps scroller">
                    for (number, entry) in shots.iter().map(|it| log_entry(*rules, it)).enumerate() {
                        <li>
                            <button
                                type="button"
                                aria-current={(number == *current).then_some("step")}
                                onclick={onshow.reform(move |_| number)}
                            >
                                <Text
                                    text={t!("review-step", number = number + 1, entry = entry)}
                                />
                                {" "}
                                if let Some(&grade) = grades.get(number) {
                                    <GradeBadge {grade} />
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
    let look = match grade {
        Grade::Best => "best-shot",
        Grade::Good => "good",
        Grade::Inaccuracy => "inaccuracy",
        Grade::Mistake => "mistake",
        Grade::Blunder => "blunder",
    };
    html! { <b class={classes!("grade", look)}><Text text={grade.words()} /></b> }
}
