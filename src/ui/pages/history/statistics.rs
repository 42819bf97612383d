//! The charts of the player's record and their accuracy.

use std::collections::BTreeMap;

use yew::prelude::*;

use super::opponent_picture::OpponentPicture;
use crate::app::pages::history::{Accuracies, RecordCategory};
use crate::storage::WinRecord;
use crate::text::{self, Wording, t};
use crate::ui::components::{Axis, Card, Plot, PlotPoint, Progress, Series, SeriesStyle, Text};

/// The accuracy chart has room for this many bars at least, so that a lone bar does not fill it.
const FEWEST_BAR_SLOTS: usize = 8;

#[derive(PartialEq, Properties)]
pub(super) struct RecordProps {
    pub(super) records: BTreeMap<RecordCategory, WinRecord>,
}

#[component]
pub(super) fn RecordCard(RecordProps { records }: &RecordProps) -> Html {
    let games_in = |record: &WinRecord| record.won + record.lost + record.tied;
    let most_games = records.values().map(games_in).max().unwrap_or(0);
    html! {
        <Card class="" title={t!("history-record")}>
            <table class="record">
                <thead>
                    <tr>
                        <th scope="col">
                            <span class="visually-hidden">{t!("history-against")}</span>
                        </th>
                        <th scope="col" class="won">{t!("won")}</th>
                        <th scope="col" class="lost">{t!("lost")}</th>
                        <th scope="col" class="tied">{t!("tied")}</th>
                    </tr>
                </thead>
                <tbody>
                    for (&category, &record) in records {
                        <tr>
                            <th scope="row">
                                <div class="pictured">
                                    <OpponentPicture {category} />
                                    <div>
                                        <Text text={category.words()} />
                                        {record_bar(record, most_games)}
                                    </div>
                                </div>
                            </th>
                            <td class="won"><Text text={record.won.to_string()} /></td>
                            <td class="lost"><Text text={record.lost.to_string()} /></td>
                            <td class="tied"><Text text={record.tied.to_string()} /></td>
                        </tr>
                    }
                </tbody>
            </table>
        </Card>
    }
}

/// Draws a stacked bar, which `most_games` games would fill. Wins, losses and ties differ in
/// thickness as well as colour. A screen reader skips it, and reads the row's numbers.
fn record_bar(WinRecord { won, lost, tied }: WinRecord, most_games: u32) -> Html {
    html! {
        <svg
            class="record-bar"
            aria-hidden="true"
            viewBox={format!("0 0 {most_games} 10")}
            preserveAspectRatio="none"
        >
            <path class="won" d={format!("M0 0h{won}v10h-{won}z")} />
            <path class="lost" d={format!("M{won} 2h{lost}v6h-{lost}z")} />
            <path class="tied" d={format!("M{} 4h{tied}v2h-{tied}z", won + lost)} />
        </svg>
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
    html! {
        <Card class="accuracy" title={t!("accuracy-title")}>
            {accuracy_chart(accuracies)}
            if *waiting > 0 {
                <Progress label={t!("accuracy-progress")} done={known.len()} {total} />
            }
            if total == 0 {
                <p class="quiet">{t!("accuracy-empty")}</p>
            }
        </Card>
    }
}

/// Draws a bar for each graded battle, with the latest battle at the right-hand end.
fn accuracy_chart(accuracies: &Accuracies) -> Option<Html> {
    let Accuracies { known, waiting } = accuracies;
    let latest = *known.last()?;
    let average = accuracies.average()?;
    let battles = known.len() + waiting;
    let slots = battles.max(FEWEST_BAR_SLOTS);
    let first_slot = (slots - battles) as i32;
    let points =
        (first_slot..).zip(known).map(|(x, &accuracy)| PlotPoint { x, y: accuracy.into() });
    let per_cent = |number: u8| t!("per-cent", number = number);
    let every_figure = text::series(known.iter().copied().map(per_cent));
    let x_axis = Axis {
        range: 0..=slots as i32,
        min_label: t!("axis-earlier"),
        max_label: t!("axis-latest"),
    };
    let y_axis = Axis { range: 0..=100, min_label: per_cent(0), max_label: per_cent(100) };
    Some(html! {
        <Plot
            accessible_name={t!("accuracy-name")}
            caption={t!("accuracy-summary", latest = latest, average = average)}
            spoken_details={t!("accuracy-caption", figures = every_figure)}
            {x_axis}
            {y_axis}
            series={vec![Series { style: SeriesStyle::Bars, points: points.collect() }]}
        />
    })
}
