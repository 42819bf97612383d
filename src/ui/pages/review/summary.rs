//! A whole battle in a few figures, a chart, and the shots to learn from.

use yew::prelude::*;

use super::shots::GradeBadge;
use crate::battleship::coach::{Summary, Verdict};
use crate::battleship::rules::Rules;
use crate::text::numbers::{hundredths, signed_tenths, tenths};
use crate::text::{self, sentences, t};
use crate::ui::components::{Card, FigureTable, Plot, Scoreboard, Series, Stroke, Text};

#[derive(PartialEq, Properties)]
pub(super) struct HeadlineProps {
    pub(super) summary: Summary,
}

#[component]
pub(super) fn Headline(HeadlineProps { summary }: &HeadlineProps) -> Html {
    let is_unlucky = summary.lost_to_luck > 0;
    let luck = if is_unlucky { t!("review-lost-to-luck") } else { t!("review-saved-by-luck") };
    let figures = vec![
        (t!("review-accuracy"), t!("per-cent", number = summary.accuracy)),
        (t!("review-lost-to-aim"), tenths(summary.lost_to_aim)),
        (luck, tenths(summary.lost_to_luck.abs())),
    ];
    html! { <Scoreboard {figures} /> }
}

#[derive(PartialEq, Properties)]
pub(super) struct SkillProps {
    pub(super) rules: Rules,
    pub(super) summary: Summary,
    pub(super) shots: usize,
}

#[component]
pub(super) fn SkillAndLuck(SkillProps { rules, summary, shots }: &SkillProps) -> Html {
    let mut figures = vec![
        (t!("review-expected"), tenths(summary.expected)),
        (t!("review-aim"), signed_tenths(summary.lost_to_aim)),
        (t!("review-luck"), signed_tenths(summary.lost_to_luck)),
    ];
    if summary.left > 0 {
        figures.push((t!("review-left"), signed_tenths(-summary.left)));
    }
    figures.push((t!("review-fired"), shots.to_string()));
    html! {
        <Card title={t!("skill-or-luck")}>
            <FigureTable {figures} />
            <p class="quiet">{t!("review-method")}</p>
            if !rules.has_subsea() {
                <p class="quiet">{t!("review-estimates")}</p>
            }
        </Card>
    }
}

#[derive(PartialEq, Properties)]
pub(super) struct CourseProps {
    pub(super) summary: Summary,
    pub(super) verdicts: Vec<Verdict>,
    pub(super) current: usize,
}

#[component]
pub(super) fn Course(CourseProps { summary, verdicts, current }: &CourseProps) -> Html {
    let needed = verdicts.iter().map(|verdict| verdict.remaining).chain([summary.left]);
    let points: Vec<(i32, i32)> = (0..).zip(needed).collect();
    let top = points.iter().map(|&(_, needed)| needed / 100 + 1).max().unwrap_or(1);
    let (shots, from, to) = (verdicts.len(), tenths(summary.expected), tenths(summary.left));
    let dot = Vec::from_iter(points.get(*current).copied());
    html! {
        <Card title={t!("course-title")}>
            <Plot
                name={t!("course-name")}
                caption={t!("course-caption", from = from, to = to, shots = shots)}
                last_x={shots as i32}
                y={0..=top * 100}
                x_labels={[t!("axis-start"), t!("shot-number", number = shots)]}
                y_labels={[top, 0].map(|shots| shots.to_string())}
                series={vec![Series(Stroke::Line, points), Series(Stroke::Dots, dot)]}
            />
        </Card>
    }
}

#[derive(PartialEq, Properties)]
pub(super) struct CostliestProps {
    pub(super) rules: Rules,
    /// Among the verdicts.
    pub(super) places: Vec<usize>,
    pub(super) verdicts: Vec<Verdict>,
    pub(super) onretry: Callback<usize>,
}

#[component]
pub(super) fn CostliestShots(
    CostliestProps { rules, places, verdicts, onretry }: &CostliestProps,
) -> Html {
    let lesson = |number: usize, verdict: &Verdict| {
        let cost = t!("costliest-shot", number = number + 1, cost = hundredths(verdict.cost));
        sentences([cost, text::coach::reason(*rules, verdict)])
    };
    html! {
        <Card title={t!("costliest-title")}>
            for (number, verdict) in places.iter().filter_map(|&it| Some((it, verdicts.get(it)?))) {
                <div class="lesson">
                    <p>
                        <GradeBadge grade={verdict.grade} />
                        {" "}
                        <Text text={lesson(number, verdict)} />
                    </p>
                    <button
                        type="button"
                        class="button small"
                        onclick={onretry.reform(move |_| number)}
                    >
                        {t!("review-retry")}
                    </button>
                </div>
            }
            if places.is_empty() {
                <p>{t!("costliest-none")}</p>
            }
        </Card>
    }
}
