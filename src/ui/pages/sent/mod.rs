//! The page of a challenge that was sent: its link, and how everyone who answered it did.

mod results_table;
mod spread_chart;

use yew::prelude::*;

use self::results_table::ResultsTable;
use self::spread_chart::SpreadChart;
use super::{HasComponent, PageProps};
use crate::app::Route;
use crate::app::pages::sent::{Msg, SentPage};
use crate::duels::DuelGame;
use crate::notation;
use crate::text::results::csv;
use crate::text::{Wording, t};
use crate::ui::components::{Art, Card, Drawing, Link, PasteDialog, ShareLink};

impl HasComponent for SentPage {
    type Component = Sent;
}

#[component]
pub(super) fn Sent(PageProps { view, send }: &PageProps<SentPage>) -> Html {
    let game = view.link.game();
    let (about, label, code_label) = match &view.link {
        notation::Link::Duel(duel, _) => {
            let name = duel.pairing().rival(duel.sender()).words();
            (t!("sent-rematch", name = name), t!("result-link"), t!("result-code"))
        }
        _ => (t!("sent-about"), t!("challenge-link"), t!("challenge-code")),
    };
    let limit = match game {
        DuelGame::Battleship(_) => t!("challenge-limit"),
        DuelGame::Rps => t!("throws-limit"),
    };
    let challenge = view.clone();
    let ondownload = send.with(move |_| Msg::Download { csv: csv(&challenge) });
    html! {
        <div class="narrow stack">
            <div class="card stack">
                <div class="sent-heading">
                    <Art drawing={Drawing::Letter} />
                    <div>
                        <h1 tabindex="-1">{t!("sent-title")}</h1><p class="quiet">{game.words()}</p>
                    </div>
                </div>
                <p>{about}</p>
                <ShareLink link={view.link.clone()} {label} {code_label} is_main=true />
                <p class="quiet">{limit}</p>
            </div>
            <Card title={t!("answers")}>
                <div class="actions">
                    <PasteDialog onopen={send.with(Msg::OpenLink)} />
                    if !view.answers.is_empty() {
                        <button type="button" class="button" data-once="" onclick={ondownload}>
                            {t!("download-csv")}
                        </button>
                    }
                </div>
                if let Some(spread) = view.spread.clone() {
                    <SpreadChart {spread} />
                }
                if view.answers.is_empty() {
                    <p class="quiet">{t!("no-answers")}</p>
                } else {
                    <ResultsTable answers={view.answers.clone()} onremove={send.with(Msg::Remove)} />
                }
                <div class="quiet-links">
                    <Link to={Route::Friends}>{t!("all-duels")}</Link>
                    <Link to={Route::Challenge(game)}>{t!("new-challenge")}</Link>
                </div>
            </Card>
        </div>
    }
}
