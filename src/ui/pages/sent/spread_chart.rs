//! How the answers to a challenge are spread, beside par or beside chance.

use yew::prelude::*;

use crate::app::duels::Spread;
use crate::text::{self, t};
use crate::ui::components::{BarChart, ChartBar};

#[derive(PartialEq, Properties)]
pub(super) struct Props {
    pub(super) spread: Spread,
}

#[component]
pub(super) fn SpreadChart(Props { spread }: &Props) -> Html {
    let mut chart = Vec::new();
    let caption = match spread {
        Spread::Shots { par, bars } => {
            for (shots, count) in bars {
                let is_par = shots.contains(par);
                let label = if shots.start() == shots.end() {
                    shots.start().to_string()
                } else {
                    t!("spread-range", least = shots.start(), most = shots.end())
                };
                let note = if is_par { t!("spread-par") } else { String::new() };
                chart.push(ChartBar {
                    label,
                    count: *count,
                    is_marked: is_par,
                    note: Some(note),
                    guide: None,
                });
            }
            t!("spread-shots", par = par)
        }
        Spread::Wins(bars) => {
            for (wins, &(count, by_chance)) in bars.iter().enumerate() {
                let note = text::results::by_chance(by_chance);
                chart.push(ChartBar {
                    label: wins.to_string(),
                    count,
                    is_marked: false,
                    note: Some(note),
                    guide: Some(by_chance),
                });
            }
            t!("spread-wins")
        }
    };
    html! { <BarChart {caption} bars={chart} /> }
}
