//! The friends page: whose move it is, the score against each rival, and every challenge.

use yew::prelude::*;

use super::{HasComponent, PageProps};
use crate::app::Route;
use crate::app::duels::SentChallenge;
use crate::app::pages::friends::{FriendsPage, Msg};
use crate::browser::device::day_of;
use crate::storage::GameId;
use crate::text::{self, Wording, locale, t};
use crate::ui::components::{
    Art, Avatar, Card, ConfirmRemoval, Drawing, DuelRow, Link, PasteDialog, Ranking, Text, TitleBar,
};

impl HasComponent for FriendsPage {
    type Component = Friends;
}

#[component]
pub(super) fn Friends(PageProps { view, send }: &PageProps<FriendsPage>) -> Html {
    let onremove = send.with(Msg::Remove);
    // The main button is the first duel in which it is the player's move, if there is one.
    let challenge_class = classes!("button", view.your_move.is_empty().then_some("primary"));
    html! {
        <div class="page reading stack">
            <TitleBar title={t!("friends")}>
                <div class="quiet-links"><PasteDialog onopen={send.with(Msg::OpenLink)} /></div>
                <Link class={challenge_class} to={Route::CHALLENGE}>{t!("setup-challenge")}</Link>
            </TitleBar>
            if view.sent.is_empty() && view.received.is_empty() {
                <div class="card stack empty">
                    <Art drawing={Drawing::Letter} />
                    <h2>{t!("friends-empty-title")}</h2>
                    <p class="quiet">{t!("friends-empty")}</p>
                </div>
            }
            if !view.your_move.is_empty() {
                <Card title={t!("standing-your-move")}>
                    <ul class="duel-rows">
                        for (index, entry) in view.your_move.iter().enumerate() {
                            <DuelRow
                                key={entry.id.to_string()}
                                entry={entry.clone()}
                                is_main={index == 0}
                            />
                        }
                    </ul>
                </Card>
            }
            if !view.rivals.is_empty() {
                <Card title={t!("friends-rivals")}>
                    <ul class="duel-rows">
                        for (rival, record) in &view.rivals {
                            <li class="duel-row">
                                <Avatar person={rival.clone()} />
                                <p><Text text={text::duels::rivalry(rival, *record)} /></p>
                            </li>
                        }
                    </ul>
                </Card>
            }
            if !view.sent.is_empty() {
                <Card title={t!("friends-sent")}>
                    for sent in &view.sent {
                        <SentCard
                            key={sent.id.to_string()}
                            sent={sent.clone()}
                            onremove={&onremove}
                        />
                    }
                </Card>
            }
            if !view.received.is_empty() {
                <Card title={t!("friends-received")}>
                    <ul class="duel-rows">
                        for entry in &view.received {
                            <DuelRow
                                key={entry.id.to_string()}
                                entry={entry.clone()}
                                onremove={onremove.clone()}
                            />
                        }
                    </ul>
                </Card>
            }
        </div>
    }
}

#[derive(PartialEq, Properties)]
struct SentProps {
    sent: SentChallenge,
    onremove: Callback<GameId>,
}

#[component]
fn SentCard(SentProps { sent, onremove }: &SentProps) -> Html {
    let id = sent.id.clone();
    let day = locale::day(day_of(sent.sent));
    let title = t!("game-on-day", game = sent.link.game().words(), day = day);
    html! {
        <div class="sent">
            <div class="spread">
                <h3>{title}</h3>
                <div class="row-actions">
                    <Link class="aside" to={Route::Game(id.clone())}>{t!("send-again")}</Link>
                    <ConfirmRemoval
                        opener={t!("remove-all")}
                        consequence={t!("remove-challenge")}
                        onconfirm={onremove.reform(move |()| id.clone())}
                    />
                </div>
            </div>
            <Ranking answers={sent.answers.clone()} onremove={onremove.clone()} />
        </div>
    }
}
