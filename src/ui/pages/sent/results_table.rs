//! The answers to a challenge, the best first. Each name leads to its duel.

use yew::prelude::*;

use crate::app::Route;
use crate::app::duels::Answer;
use crate::storage::GameId;
use crate::text::{Wording, t};
use crate::ui::components::{ConfirmRemoval, Link, Text};

#[derive(PartialEq, Properties)]
pub(super) struct Props {
    pub(super) answers: Vec<Answer>,
    pub(super) onremove: Callback<GameId>,
}

#[component]
pub(super) fn ResultsTable(Props { answers, onremove }: &Props) -> Html {
    html! {
        <table class="results" aria-label={t!("results")}>
            <thead>
                <tr>
                    <th scope="col"><Text text={t!("results-rank-sign")} /></th>
                    <th scope="col">{t!("results-name")}</th>
                    <th scope="col">{t!("results-score")}</th>
                    <th scope="col"><span class="visually-hidden">{t!("remove")}</span></th>
                </tr>
            </thead>
            <tbody>
                for answer in answers {
                    {row(answer, onremove)}
                }
            </tbody>
        </table>
    }
}

fn row(Answer { rank, duel }: &Answer, onremove: &Callback<GameId>) -> Html {
    let name = duel.rival.words();
    let id = duel.id.clone();
    let score = duel.score.map_or_else(|| duel.status.words(), |score| score.words());
    html! {
        <tr key={id.to_string()}>
            <td><Text text={rank.map(|rank| rank.to_string()).unwrap_or_default()} /></td>
            <th scope="row">
                <Link to={Route::Game(id.clone())}><bdi translate="no"><Text text={name.clone()} /></bdi></Link>
            </th>
            <td class={classes!(duel.score.is_none().then_some("awaited"))}><Text text={score} /></td>
            <td>
                <ConfirmRemoval
                    consequence={t!("remove-duels", name = name, duels = 1)}
                    onconfirm={onremove.reform(move |()| id.clone())}
                />
            </td>
        </tr>
    }
}
