//! The chart of the player's record against each opponent.

use std::collections::BTreeMap;

use yew::prelude::*;

use super::opponent_picture::OpponentPicture;
use crate::app::pages::history::RecordCategory;
use crate::storage::WinRecord;
use crate::text::{Wording, t};
use crate::ui::components::{Card, Text};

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
