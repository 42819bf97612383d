//! The charts that compare a habit's counts, and the score, with chance.

use yew::prelude::*;

use super::HabitProps;
use crate::rps::coach::{Point, RunningScore};
use crate::text::{self, Wording, sentences, t};
use crate::ui::components::{Axis, Plot, PlotPoint, Series, SeriesStyle};

/// This is the width of a bar's `viewBox`, which a count on every occasion would fill.
const FULL_BAR: usize = 1000;

/// Each count is a bar, with a dashed line at the count that chance would give.
#[component]
pub(super) fn Bars(HabitProps { habit }: &HabitProps) -> Html {
    let width_of = |count: usize| count * FULL_BAR / habit.occasions.max(1);
    html! {
        <>
            <div class="habit-bars">
                for bar in &habit.bars {
                    <div class="habit-bar">
                        <span>{text::habits::bar_label(habit, bar)}</span>
                        <svg
                            role="img"
                            aria-label={t!("bar-name", count = bar.count, chance = bar.chance)}
                            viewBox={format!("0 0 {FULL_BAR} 400")}
                            preserveAspectRatio="none"
                        >
                            <path class="count" d={format!("M0 60H{}V340H0z", width_of(bar.count))} />
                            <path class="guide" d={format!("M{} 0V400", width_of(bar.chance))} />
                        </svg>
                        <b>{bar.count}</b>
                    </div>
                }
            </div>
            <p class="quiet">{t!("bar-key")}</p>
        </>
    }
}

#[derive(PartialEq, Properties)]
pub(super) struct LeadProps {
    pub(super) score: RunningScore,
}

#[component]
pub(super) fn LeadPlot(LeadProps { score }: &LeadProps) -> Html {
    let points_of = |y_of: fn(&Point) -> i32| {
        score.points.iter().map(move |point| PlotPoint { x: point.round as i32, y: y_of(point) })
    };
    let furthest = score.points.iter().map(|point| point.band.max(point.lead.unsigned_abs())).max();
    let y_limit = furthest.unwrap_or(0) as i32 + 1;
    let rounds = score.end().round as i32;
    let upper_edge = points_of(|point| point.band as i32);
    let lower_edge = points_of(|point| -(point.band as i32));
    let level_score = vec![PlotPoint { x: 0, y: 0 }, PlotPoint { x: rounds, y: 0 }];
    let series = vec![
        Series { style: SeriesStyle::Band, points: upper_edge.chain(lower_edge.rev()).collect() },
        Series { style: SeriesStyle::Guide, points: level_score },
        Series { style: SeriesStyle::Line, points: points_of(|point| point.lead as i32).collect() },
    ];
    let x_axis = Axis {
        range: 0..=rounds,
        min_label: t!("axis-start"),
        max_label: t!("axis-round", number = rounds),
    };
    let y_axis = Axis {
        range: -y_limit..=y_limit,
        min_label: format!("−{y_limit}"),
        max_label: format!("+{y_limit}"),
    };
    html! {
        <Plot
            accessible_name={t!("lead-name")}
            caption={sentences([score.words(), t!("lead-key")])}
            {x_axis}
            {y_axis}
            {series}
        />
    }
}
