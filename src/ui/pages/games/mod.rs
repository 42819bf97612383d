//! Two games first, then the ways to play people.

mod game_card;

use yew::prelude::*;

use self::game_card::GameCard;
use super::{Drawn, PageProps};
use crate::app::pages::games::{Advice, DailyStanding, GamesPage, Msg};
use crate::app::pages::new_game::Pick;
use crate::app::{Field, Quick, Route};
use crate::battleship::game::SetupKind;
use crate::battleship::opponents::BattleshipOpponent;
use crate::battleship::rules::Rules;
use crate::rps::opponents::RpsOpponent;
use crate::storage::GameKind;
use crate::text::{Wording, sentences, t};
use crate::ui::components::{
    Art, Choice, Dialog, Drawing, Form, Link, QuickStart, Radios, RecoveryCodeBanner, Text,
    TextField,
};
use crate::ui::hooks::use_input;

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
                    to={Route::Daily}
                    drawing={Drawing::Calendar}
                    title={t!("setup-daily")}
                    about={daily_about(view.daily)}
                    is_in_progress={unfinished(SetupKind::Daily).is_some()}
                />
                <ModeCard
                    to={Route::Challenge}
                    drawing={Drawing::Letter}
                    title={t!("setup-challenge")}
                    about={t!("games-challenge-about")}
                />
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
                <Dialog opener={t!("paste-opener")} title={t!("paste-title")}>
                    <PasteForm onopen={send.with(Msg::OpenLink)} />
                </Dialog>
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

fn daily_about(DailyStanding { is_done, streak }: DailyStanding) -> String {
    let today = if is_done { t!("games-daily-done") } else { t!("games-daily-open") };
    let streak = (streak > 0).then(|| t!("games-daily-streak", days = streak));
    sentences([today].into_iter().chain(streak))
}

#[derive(PartialEq, Properties)]
struct OfferProps {
    to: Route,
    drawing: Drawing,
    title: AttrValue,
    about: AttrValue,
    #[prop_or_default]
    is_in_progress: bool,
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
            </div>
        </div>
    }
}

#[derive(PartialEq, Properties)]
struct PasteProps {
    onopen: Callback<String>,
}

#[component]
fn PasteForm(PasteProps { onopen }: &PasteProps) -> Html {
    let input = use_input();
    let typed = input.clone();
    html! {
        <Form submit={t!("paste-submit")} onsubmit={onopen.reform(move |()| typed.value())}>
            <TextField {input} field={Field::Link} id="link" label={t!("paste-field")} />
        </Form>
    }
}
