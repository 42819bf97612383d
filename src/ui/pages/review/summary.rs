//! A whole battle in a few figures and a chart.

use std::rc::Rc;

use yew::prelude::*;

use crate::app::pages::review::Replay;
use crate::battleship::coach::{Hundredths, Summary};
use crate::battleship::odds::is_always_exact;
use crate::battleship::rules::Rules;
use crate::text::numbers::{signed_tenths, tenths};
use crate::text::{self, t};
use crate::ui::components::{Card, FigureTable, LineStyle, Plot, Series, Text};

const ONE_SHOT: Hundredths = 100;

#[derive(PartialEq, Properties)]
pub(super) struct SkillProps {
    pub(super) rules: Rules,
    pub(super) summary: Summary,
    pub(super) shots: usize,
}

#[component]
pub(super) fn SkillAndLuck(SkillProps { rules, summary, shots }: &SkillProps) -> Html {
    let luck = if summary.lost_to_luck < 0 {
        t!("review-saved-by-luck")
    } else {
        t!("review-lost-to-luck")
    };
    let mut figures = vec![
        (t!("review-expected"), tenths(summary.expected)),
        (t!("review-lost-to-aim"), signed_tenths(summary.lost_to_aim)),
        (luck, signed_tenths(summary.lost_to_luck)),
    ];
    if summary.left > 0 {
        figures.push((t!("review-left"), signed_tenths(-summary.left)));
    }
    figures.push((t!("review-fired"), shots.to_string()));
    html! {
        <Card title={t!("review-ledger")}>
            <FigureTable {figures} />
            <p class="quiet"><Text text={t!("review-method", accuracy = summary.accuracy)} /></p>
            if !is_always_exact(*rules) {
                <p class="quiet">{t!("review-estimates")}</p>
            }
        </Card>
    }
}

#[derive(PartialEq, Properties)]
pub(super) struct CourseProps {
    pub(super) summary: Summary,
    pub(super) replay: Rc<Replay>,
}

/// Charts the shots that best play still needed, before each shot and at the end.
#[component]
pub(super) fn Course(CourseProps { summary, replay }: &CourseProps) -> Html {
    let needed = replay.verdicts.iter().map(|verdict| verdict.remaining).chain([summary.left]);
    let points: Vec<(i32, i32)> = (0..).zip(needed).collect();
    let top = points.iter().map(|&(_, needed)| needed / ONE_SHOT + 1).max().unwrap_or(1);
    let shots = replay.verdicts.len();
    let dot = Vec::from_iter(points.get(replay.shot).copied());
    html! {
        <Card title={t!("course-title")}>
            <Plot
                name={t!("course-name")}
                caption={text::coach::course(summary, shots)}
                last_x={shots as i32}
                y={0..=top * ONE_SHOT}
                x_labels={[t!("course-start"), t!("shot-number", number = shots)]}
                y_labels={[top, 0].map(|shots| shots.to_string())}
                series={vec![Series(LineStyle::Line, points), Series(LineStyle::Dots, dot)]}
            />
        </Card>
    }
}
