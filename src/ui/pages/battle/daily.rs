//! The foot of a daily hunt's ending: the result to share, the streak, and the spread against par.

use yew::prelude::*;

use crate::app::Route;
use crate::app::daily::{DailyEnding, SPREAD};
use crate::browser::sharing;
use crate::storage::GameId;
use crate::text::{self, t};
use crate::ui::components::{Link, Scoreboard, Share, Text};

#[derive(PartialEq, Properties)]
pub(super) struct Props {
    pub(super) game: GameId,
    pub(super) ending: DailyEnding,
    /// The minutes until the next hunt, unless there is one to play.
    pub(super) next: Option<u16>,
}

#[component]
pub(super) fn DailyNextSteps(Props { game, ending, next }: &Props) -> Html {
    let address = sharing::public_address(&Route::Daily(Some(ending.day)));
    let streaks = [
        (t!("daily-streak"), ending.streak.length()),
        (t!("daily-longest"), ending.streak.longest),
    ];
    let most = ending.spread.iter().max().map_or(1, |&most| most.max(1));
    html! {
        <div class="sequel">
            <div class="daily-figures">
                <Scoreboard
                    figures={Vec::from(streaks.map(|(name, days)| (name, days.to_string())))}
                />
                <table class="spread-chart">
                    <caption>{t!("daily-spread")}</caption>
                    <tbody>
                        for (bar, (shots, hunts)) in SPREAD.iter().zip(ending.spread).enumerate() {
                            <tr class={classes!((ending.bar == Some(bar)).then_some("latest"))}>
                                <th scope="row">{text::daily::bar(shots)}</th>
                                <td>
                                    <svg
                                        viewBox={format!("0 0 {most} 1")}
                                        preserveAspectRatio="none"
                                        aria-hidden="true"
                                    >
                                        <rect width={hunts.to_string()} height="1" />
                                    </svg>
                                    {hunts}
                                </td>
                            </tr>
                        }
                    </tbody>
                </table>
            </div>
            <Share
                label={t!("result-to-share")}
                text={text::daily::report(ending, address)}
                is_main=true
            />
            if ending.is_late {
                <p class="quiet">{t!("daily-late")}</p>
            }
            <div class="actions">
                <Link class="button" to={Route::review(game.clone())}>{t!("review")}</Link>
                <Link class="button" to={Route::Calendar(Some(ending.day))}>
                    {t!("calendar-way")}
                </Link>
                if let Some(minutes) = *next {
                    <p class="quiet"><Text text={text::daily::next_hunt(minutes)} /></p>
                } else {
                    <Link class="button" to={Route::Daily(None)}>{t!("daily-today")}</Link>
                }
            </div>
        </div>
    }
}
