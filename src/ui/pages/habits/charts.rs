//! The charts that hold a habit's counts, and the score, against chance.

use yew::prelude::*;

use super::HabitProps;
use crate::rps::coach::{Point, RunningScore};
use crate::text::{self, Wording, sentences, t};
use crate::ui::components::{LineStyle, Plot, Series};

/// This is the width of a bar's `viewBox`, which a count on every occasion would fill.
const FULL_BAR: usize = 1000;

/// Each count is a bar, with a tick where chance would have it.
#[component]
pub(super) fn Bars(HabitProps { habit }: &HabitProps) -> Html {
    let x = |count: usize| count * FULL_BAR / habit.occasions.max(1);
    html! {
        <>
            <div class="bars">
                for bar in &habit.bars {
                    <div class="bar">
                        <span>{text::habits::bar_label(habit, bar)}</span>
                        <svg
                            role="img"
                            aria-label={t!("bar-name", count = bar.count, chance = bar.chance)}
                            viewBox="0 0 1000 400"
                            preserveAspectRatio="none"
                        >
                            <path class="solid" d={format!("M0 60H{}V340H0z", x(bar.count))} />
                            <path class="guide" d={format!("M{} 0V400", x(bar.chance))} />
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
    let trace = |height: fn(&Point) -> i32| {
        score.points.iter().map(move |point| (point.round as i32, height(point)))
    };
    let furthest = score.points.iter().map(|point| point.band.max(point.lead.unsigned_abs())).max();
    let reach = furthest.unwrap_or(0) as i32 + 1;
    let rounds = score.end().round as i32;
    let upper_edge = trace(|point| point.band as i32);
    let lower_edge = trace(|point| -(point.band as i32));
    let band = upper_edge.chain(lower_edge.rev());
    let series = vec![
        Series(LineStyle::Band, band.collect()),
        Series(LineStyle::Guide, vec![(0, 0), (rounds, 0)]),
        Series(LineStyle::Line, trace(|point| point.lead as i32).collect()),
    ];
    html! {
        <Plot
            name={t!("lead-name")}
            caption={sentences([score.words(), t!("lead-key")])}
            last_x={rounds}
            y={-reach..=reach}
            x_labels={[t!("axis-start"), t!("axis-round", number = rounds)]}
            y_labels={[format!("+{reach}"), format!("−{reach}")]}
            {series}
        />
    }
}
