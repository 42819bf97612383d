//! The friends page: who is waiting, the challenges that were sent, and the other rivals.

use yew::prelude::*;

use super::{HasComponent, PageProps};
use crate::app::Route;
use crate::app::duels::DuelStatus;
use crate::app::pages::friends::{FriendsPage, Msg, RivalListing, SentListing};
use crate::browser::device::day_of;
use crate::storage::WinRecord;
use crate::text::{self, Wording, locale, t};
use crate::ui::Sender;
use crate::ui::components::{
    Art, Avatar, Card, ConfirmRemoval, Drawing, Link, PasteDialog, Text, TitleBar,
};

impl HasComponent for FriendsPage {
    type Component = Friends;
}

#[component]
pub(super) fn Friends(PageProps { view, send }: &PageProps<FriendsPage>) -> Html {
    // The main button is that of the first rival who is waiting, if there is one.
    let challenge_class = classes!("button", view.waiting.is_empty().then_some("primary"));
    let is_empty = view.waiting.is_empty() && view.rivals.is_empty() && view.sent.is_empty();
    let rows = |rivals: &[RivalListing], has_main: bool| {
        html! {
            <ul class="duel-rows">
                for (index, rival) in rivals.iter().enumerate() {
                    <RivalRow
                        key={hex::encode(rival.person.id.0)}
                        rival={rival.clone()}
                        is_main={has_main && index == 0}
                        is_counting={view.is_counting}
                        send={send.clone()}
                    />
                }
            </ul>
        }
    };
    html! {
        <div class="page reading stack">
            <TitleBar title={t!("friends")}>
                <div class="quiet-links"><PasteDialog onopen={send.with(Msg::OpenLink)} /></div>
                <Link class={challenge_class} to={Route::CHALLENGE}>{t!("setup-challenge")}</Link>
            </TitleBar>
            if is_empty && !view.is_counting {
                <div class="card stack empty">
                    <Art drawing={Drawing::Letter} />
                    <h2>{t!("friends-empty-title")}</h2>
                    <p class="quiet">{t!("friends-empty")}</p>
                </div>
            }
            if !view.waiting.is_empty() {
                <Card title={t!("friends-waiting")}>{rows(&view.waiting, true)}</Card>
            }
            if !view.sent.is_empty() {
                <Card title={t!("friends-sent")}>
                    <ul class="duel-rows">
                        for sent in &view.sent {
                            {challenge_row(sent, send)}
                        }
                    </ul>
                </Card>
            }
            if !view.rivals.is_empty() {
                <Card title={t!("friends-rivals")}>{rows(&view.rivals, false)}</Card>
            }
            if view.has_more {
                <button type="button" class="button" onclick={send.on(Msg::ShowMore)}>{t!("friends-more")}</button>
            }
        </div>
    }
}

#[derive(PartialEq, Properties)]
struct RivalProps {
    rival: RivalListing,
    is_main: bool,
    is_counting: bool,
    send: Sender<Msg>,
}

#[component]
fn RivalRow(RivalProps { rival, is_main, is_counting, send }: &RivalProps) -> Html {
    let RivalListing { person, duel, record, .. } = rival;
    let name = person.words();
    let (status, action) = match duel.status {
        _ if rival.unsent.is_some() => (Some(t!("standing-unsent")), t!("duel-send", name = &name)),
        DuelStatus::YourMove => (Some(duel.status.words()), t!("duel-play", name = &name)),
        DuelStatus::TheirMove => (Some(duel.status.words()), t!("duel-send-again", name = &name)),
        DuelStatus::Hunted | DuelStatus::Decided(_) => (None, t!("duel-open", name = &name)),
    };
    let game_to_open = rival.unsent.as_ref().unwrap_or(&duel.id);
    let detail = if *is_counting || *record == WinRecord::default() {
        t!("game-on-day", game = duel.game.words(), day = locale::day(day_of(duel.played)))
    } else {
        text::duels::rivalry(person, *record)
    };
    html! {
        <li class="duel-row">
            <Avatar person={person.clone()} />
            <div class="about">
                <bdi translate="no"><Text text={name.clone()} /></bdi>
                if let Some(text) = status {
                    <b class="awaited"><Text {text} /></b>
                }
                <p class="quiet"><Text text={detail} /></p>
            </div>
            <div class="row-actions">
                <Link class={classes!("button", is_main.then_some("primary"))} to={Route::Game(game_to_open.clone())}>
                    <Text text={action} />
                </Link>
                <ConfirmRemoval
                    consequence={t!("remove-duels", name = name, duels = rival.duels)}
                    onconfirm={send.on(Msg::RemoveRival(person.id))}
                />
            </div>
        </li>
    }
}

fn challenge_row(sent: &SentListing, send: &Sender<Msg>) -> Html {
    let title =
        t!("game-on-day", game = sent.link.game().words(), day = locale::day(day_of(sent.sent)));
    html! {
        <li key={sent.id.to_string()} class="duel-row">
            <div class="about">
                <Link to={Route::Game(sent.id.clone())}>{title}</Link>
                if let Some(answers) = sent.answers {
                    <span class="chip"><Text text={t!("answer-count", answers = answers)} /></span>
                }
            </div>
            <div class="row-actions">
                <ConfirmRemoval
                    opener={t!("remove-all")}
                    consequence={t!("remove-challenge")}
                    onconfirm={send.on(Msg::RemoveChallenge(sent.id.clone()))}
                />
            </div>
        </li>
    }
}
