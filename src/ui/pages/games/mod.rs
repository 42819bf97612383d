//! Two games first, then the ways to play people.

mod game_card;

use yew::prelude::*;

use self::game_card::GameCard;
use super::{Drawn, PageProps};
use crate::app::daily::DayStanding;
use crate::app::duels::Entry;
use crate::app::pages::games::{Advice, DailyStanding, GamesPage, Msg};
use crate::app::pages::new_game::Pick;
use crate::app::{Quick, Route};
use crate::battleship::game::SetupKind;
use crate::battleship::opponents::BattleshipOpponent;
use crate::battleship::rules::Rules;
use crate::rps::opponents::RpsOpponent;
use crate::storage::GameKind;
use crate::text::{self, Wording, sentences, t};
use crate::ui::components::{
    Art, Choice, Drawing, Link, PasteDialog, QuickStart, Radios, RecoveryCodeBanner, Text,
};

impl Drawn for GamesPage {
    type Component = Games;
}

#[component]
pub(super) fn Games(PageProps { view, send }: &PageProps<GamesPage>) -> Html {
    let unfinished = |setup| view.unfinished.get(&GameKind::Battleship(setup));
    let (chosen, choose, onplay) = (view.choices, send.map(Msg::Choose), send.with(Msg::Play));
    html! {
        <div class="page stack games">
            <h1 tabindex="-1">{t!("games-title")}</h1>
            if let Some(code) = view.unsaved_code.clone() {
                <RecoveryCodeBanner {code} onsaved={send.on(Msg::HideRecoveryCode)}>
                    <Link class="button" to={Route::Settings}>{t!("recovery-code-way")}</Link>
                </RecoveryCodeBanner>
            }
            if let Some(advice) = view.advice {
                <div class="banner">
                    <p><Text text={advice_words(advice)} /></p>
                    <Link class="button" to={Route::Settings}>{t!("advice-way")}</Link>
                </div>
            }
            <div class="tiles wide">
                <GameCard
                    title={t!("game-plus")}
                    drawing={Drawing::Seascape}
                    game={Quick::Battle}
                    set_up={Route::Battleship}
                    note={(chosen.rules == Rules::Classic).then(|| t!("rules-classic"))}
                    is_in_progress={unfinished(SetupKind::Computer).is_some()}
                    onplay={&onplay}
                >
                    <Radios<BattleshipOpponent>
                        class="faces"
                        legend={t!("games-rival", game = Rules::Plus.words())}
                        choices={Vec::from(BattleshipOpponent::ALL.map(Choice::portrayed))}
                        chosen={chosen.battleship_opponent}
                        onchoose={choose.with(Pick::BattleshipOpponent)}
                    />
                    <QuickStart game={Quick::Classic} onplay={&onplay} />
                </GameCard>
                <GameCard
                    title={t!("game-rps")}
                    drawing={Drawing::Weapons}
                    game={Quick::Match}
                    set_up={Route::Rps}
                    is_in_progress={view.unfinished.contains_key(&GameKind::Rps)}
                    {onplay}
                >
                    <Radios<RpsOpponent>
                        class="faces"
                        legend={t!("games-rival", game = t!("game-rps"))}
                        choices={Vec::from(RpsOpponent::ALL.map(Choice::portrayed))}
                        chosen={chosen.rps_opponent}
                        onchoose={choose.with(Pick::RpsOpponent)}
                    />
                </GameCard>
            </div>
            <h2>{t!("games-more")}</h2>
            <div class="tiles">
                <ModeCard
                    to={Route::Daily(None)}
                    drawing={Drawing::Calendar}
                    title={t!("setup-daily")}
                    about={daily_about(view.daily)}
                    is_in_progress={view.daily.today == DayStanding::InProgress}
                />
                <ModeCard
                    to={Route::CHALLENGE}
                    drawing={Drawing::Letter}
                    title={t!("setup-challenge")}
                    about={t!("games-challenge-about")}
                >
                    if !view.your_move.is_empty() {
                        <Link class="your-move" to={way_to(&view.your_move)}>
                            <Text text={text::duels::your_move(&view.your_move)} />
                        </Link>
                    }
                </ModeCard>
                <ModeCard
                    to={Route::PassAndPlay}
                    drawing={Drawing::People}
                    title={t!("setup-pass-and-play")}
                    about={t!("games-pass-and-play-about")}
                    is_in_progress={unfinished(SetupKind::PassAndPlay).is_some()}
                />
            </div>
            <div class="actions">
                if let Some(id) = unfinished(SetupKind::FriendHunt) {
                    <Link class="button" to={Route::Game(id.clone())}>
                        {t!("games-resume-hunt")}
                    </Link>
                }
                <Link class="button" to={Route::Calendar(None)}>{t!("calendar-way")}</Link>
                <PasteDialog onopen={send.with(Msg::OpenLink)} />
            </div>
        </div>
    }
}

fn advice_words(advice: Advice) -> String {
    match advice {
        Advice::NearlyFull => sentences([t!("nearly-full"), t!("room-see-settings")]),
        Advice::MakeBackup => t!("advice-backup"),
    }
}

fn daily_about(DailyStanding { today, streak, minutes_left }: DailyStanding) -> String {
    let standing = if today.is_done() { t!("games-daily-done") } else { t!("games-daily-open") };
    let streak = (streak > 0).then(|| t!("games-daily-streak", days = streak));
    let next = today.is_done().then(|| text::daily::next_hunt(minutes_left));
    sentences([standing].into_iter().chain(streak).chain(next))
}

fn way_to(duels: &[Entry]) -> Route {
    if let [only] = duels { Route::Game(only.id.clone()) } else { Route::Friends }
}

#[derive(PartialEq, Properties)]
struct OfferProps {
    to: Route,
    drawing: Drawing,
    title: AttrValue,
    about: AttrValue,
    #[prop_or_default]
    is_in_progress: bool,
    #[prop_or_default]
    children: Html,
}

/// The link holds only the name, and the style sheet stretches it over the card.
#[component]
fn ModeCard(props: &OfferProps) -> Html {
    html! {
        <div class="card mode">
            <Art drawing={props.drawing} />
            <div class="about">
                <Link to={props.to.clone()}>{&props.title}</Link>
                if props.is_in_progress {
                    <span class="chip">{t!("in-progress")}</span>
                }
                <p class="quiet"><Text text={&props.about} /></p>
                {props.children.clone()}
            </div>
        </div>
    }
}
