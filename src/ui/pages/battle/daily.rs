//! The foot of a daily hunt's ending: the result to share, the streak, and the spread against par.

use yew::prelude::*;

use crate::app::Route;
use crate::app::daily::DailyEnding;
use crate::battleship::game::Daily;
use crate::browser::sharing;
use crate::storage::GameId;
use crate::text::{self, t};
use crate::ui::components::{BarChart, ChartBar, Fold, Link, Scoreboard, Share, Text};

#[derive(PartialEq, Properties)]
pub(super) struct Props {
    pub(super) game: GameId,
    pub(super) ending: DailyEnding,
    /// This is `None` if there is a hunt to play now.
    pub(super) minutes_to_next: Option<u16>,
}

#[component]
pub(super) fn DailyNextSteps(Props { game, ending, minutes_to_next }: &Props) -> Html {
    let Daily { kind, day } = ending.daily;
    let address = sharing::public_address(&Route::Daily(kind, Some(day)));
    let report = text::daily::report(ending, address);
    let figures = vec![
        (t!("daily-streak"), ending.streak.length().to_string()),
        (t!("daily-longest"), ending.streak.longest.to_string()),
    ];
    html! {
        <>
            <div class="daily-figures">
                <Scoreboard {figures} />
                {spread_chart(ending)}
            </div>
            if ending.is_late {
                <p class="quiet">{t!("daily-late")}</p>
            }
            <div class="actions">
                <Fold send_at_once={report.clone()}>
                    <Share label={t!("result-to-share")} text={report} is_main=true />
                </Fold>
                <Link class="button" to={Route::review(game.clone())}>{t!("review")}</Link>
                if let Some(minutes) = *minutes_to_next {
                    <Link class="button" to={Route::Calendar(kind, Some(day))}>
                        {t!("calendar-way")}
                    </Link>
                    <p class="quiet"><Text text={text::daily::next_hunt(minutes)} /></p>
                } else {
                    <Link class="button" to={Route::Daily(kind, None)}>{t!("daily-today")}</Link>
                }
            </div>
        </>
    }
}

fn spread_chart(ending: &DailyEnding) -> Html {
    let mut bars = Vec::new();
    for (bar, (shots, count)) in ending.bars().iter().zip(ending.spread).enumerate() {
        let is_marked = ending.bar == Some(bar);
        bars.push(ChartBar {
            label: text::daily::bar(shots),
            count,
            is_marked,
            ..ChartBar::default()
        });
    }
    html! { <BarChart caption={t!("daily-spread")} {bars} /> }
}
