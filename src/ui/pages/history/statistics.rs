//! The cards for the player's record and their accuracy.

use std::collections::BTreeMap;

use yew::prelude::*;

use crate::app::pages::history::{Accuracies, RecordCategory};
use crate::storage::WinRecord;
use crate::text::{Wording, series, t};
use crate::ui::components::{Card, LineStyle, Plot, Progress, Series, Text};

#[derive(PartialEq, Properties)]
pub(super) struct RecordProps {
    pub(super) records: BTreeMap<RecordCategory, WinRecord>,
}

#[component]
pub(super) fn RecordCard(RecordProps { records }: &RecordProps) -> Html {
    html! {
        <Card class="tabular" title={t!("history-record")}>
            <table class="figures">
                <thead>
                    <tr>
                        for name in [t!("history-against"), t!("won"), t!("lost"), t!("tied")] {
                            <th scope="col">{name}</th>
                        }
                    </tr>
                </thead>
                <tbody>
                    for (against, WinRecord { won, lost, tied }) in records {
                        <tr>
                            <th scope="row"><Text text={against.words()} /></th>
                            <td><Text text={won.to_string()} /></td>
                            <td><Text text={lost.to_string()} /></td>
                            <td><Text text={tied.to_string()} /></td>
                        </tr>
                    }
                </tbody>
            </table>
        </Card>
    }
}

#[derive(PartialEq, Properties)]
pub(super) struct AccuracyProps {
    pub(super) accuracies: Accuracies,
}

#[component]
pub(super) fn AccuracyCard(AccuracyProps { accuracies }: &AccuracyProps) -> Html {
    let Accuracies { known, waiting } = accuracies;
    let total = known.len() + waiting;
    let per_cent = |number: u8| t!("per-cent", number = number);
    let points: Vec<(i32, i32)> = (0..).zip(known.iter().copied().map(i32::from)).collect();
    let figures = series(known.iter().copied().map(per_cent));
    let series = vec![Series(LineStyle::Line, points.clone()), Series(LineStyle::Dots, points)];
    html! {
        <Card class="" title={t!("accuracy-title")}>
            if !known.is_empty() {
                <Plot
                    name={t!("accuracy-name")}
                    caption={t!("accuracy-caption", figures = figures)}
                    last_x={total as i32 - 1}
                    y={0..=100}
                    x_labels={[t!("axis-earlier"), t!("axis-latest")]}
                    y_labels={[100, 0].map(per_cent)}
                    {series}
                />
            }
            if *waiting > 0 {
                <Progress label={t!("accuracy-progress")} done={known.len()} {total} />
            }
            if total == 0 {
                <p class="quiet">{t!("accuracy-empty")}</p>
            }
        </Card>
    }
}
