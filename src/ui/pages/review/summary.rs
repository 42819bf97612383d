//! A whole battle in a few figures and a chart.

use std::rc::Rc;

use yew::prelude::*;

use crate::app::pages::review::Replay;
use crate::battleship::coach::{Hundredths, Summary};
use crate::battleship::odds::is_always_exact;
use crate::battleship::rules::Rules;
use crate::text::numbers::{signed_tenths, tenths};
use crate::text::{self, t};
use crate::ui::components::{Axis, Card, FigureTable, Plot, PlotPoint, Series, SeriesStyle, Text};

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
    let points: Vec<_> = (0..).zip(needed).map(|(x, y)| PlotPoint { x, y }).collect();
    let most_shots_needed = points.iter().map(|point| point.y / ONE_SHOT + 1).max().unwrap_or(1);
    let shots = replay.verdicts.len();
    let shown_shot = Vec::from_iter(points.get(replay.shot).copied());
    let x_axis = Axis {
        range: 0..=shots as i32,
        min_label: t!("course-start"),
        max_label: t!("shot-number", number = shots),
    };
    let y_axis = Axis {
        range: 0..=most_shots_needed * ONE_SHOT,
        min_label: 0.to_string(),
        max_label: most_shots_needed.to_string(),
    };
    let series = vec![
        Series { style: SeriesStyle::Line, points },
        Series { style: SeriesStyle::Dots, points: shown_shot },
    ];
    html! {
        <Card title={t!("course-title")}>
            <Plot
                accessible_name={t!("course-name")}
                caption={text::coach::course(summary, shots)}
                {x_axis}
                {y_axis}
                {series}
            />
        </Card>
    }
}
