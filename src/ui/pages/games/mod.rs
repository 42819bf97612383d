//! The games screen: the two games, the Voyage, and then the other ways to play.

mod game_card;
mod mode_card;
mod voyage_card;

use strum::VariantArray;
use yew::prelude::*;

use self::game_card::GameCard;
use self::mode_card::ModeCard;
use self::voyage_card::VoyageCard;
use super::{HasComponent, PageProps};
use crate::app::daily::DayStatus;
use crate::app::pages::games::{Advice, DailyCard, GamesPage, Msg};
use crate::app::{Pick, Quick, Route};
use crate::battleship::game::{DailyKind, SetupKind};
use crate::battleship::opponents::BattleshipOpponent;
use crate::battleship::rules::Rules;
use crate::goals::Opponent;
use crate::rps::game::MIND_TEST_ROUNDS;
use crate::rps::opponents::RpsOpponent;
use crate::storage::{GameKind, Ladder};
use crate::text::{self, Wording, sentences, t};
use crate::ui::components::{
    Avatar, Choice, Drawing, Face, Link, PasteDialog, Radios, RecoveryCodeBanner, Text,
};

impl HasComponent for GamesPage {
    type Component = Games;
}

#[component]
pub(super) fn Games(PageProps { view, send }: &PageProps<GamesPage>) -> Html {
    let unfinished = |setup| view.unfinished.get(&GameKind::Battleship(setup));
    let choose = send.map(Msg::Choose);
    let onplay = send.with(Msg::Play);
    let waiting_duels = match &view.your_move[..] {
        [only] => Route::Game(only.id.clone()),
        _ => Route::Friends,
    };
    let battleship_opponents =
        opponent_choices(BattleshipOpponent::VARIANTS, Opponent::Battleship, &view.ladder);
    let rps_opponents = opponent_choices(RpsOpponent::VARIANTS, Opponent::Rps, &view.ladder);
    html! {
        <div class="page stack games">
            <h1 class="visually-hidden" tabindex="-1">{t!("games-title")}</h1>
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
            if let Some(first) = view.your_move.first() {
                <Link class="banner your-move" to={waiting_duels}>
                    <Avatar person={first.rival.clone()} />
                    <Text text={text::duels::your_move(&view.your_move)} />
                </Link>
            }
            if let Some(unsent) = view.unsent.first().cloned() {
                <div class="banner">
                    <Link class="your-move" to={Route::Game(unsent.id.clone())}>
                        <Avatar person={unsent.rival.clone()} />
                        <Text text={t!("unsent-link", name = unsent.rival.words(), more = view.unsent.len() - 1)} />
                    </Link>
                    <button type="button" class="aside" data-once="" onclick={send.on(Msg::DismissUnsent(unsent.id))}>
                        {t!("unsent-dismiss")}
                    </button>
                </div>
            }
            <div class="tiles wide">
                <GameCard
                    title={t!("game-plus")}
                    drawing={Drawing::Seascape}
                    game={Quick::Battle}
                    is_main=true
                    set_up={Route::Battleship}
                    note={view.battle_rules.and_then(text::rule_sets::in_progress)}
                    is_in_progress={unfinished(SetupKind::Computer).is_some()}
                    onplay={&onplay}
                >
                    <Radios<BattleshipOpponent>
                        class="faces"
                        legend={t!("games-rival", game = Rules::Plus.words())}
                        choices={battleship_opponents}
                        chosen={view.choices.battleship_opponent}
                        onchoose={choose.with(Pick::BattleshipOpponent)}
                    />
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
                        choices={rps_opponents}
                        chosen={view.choices.rps_opponent}
                        onchoose={choose.with(Pick::RpsOpponent)}
                    />
                </GameCard>
            </div>
            <VoyageCard progress={view.voyage.clone()} />
            <h2 class="visually-hidden">{t!("games-more")}</h2>
            <div class="tiles wide mode-cards">
                <ModeCard
                    to={Route::Daily(DailyKind::FEATURED, None)}
                    drawing={Drawing::Calendar}
                    title={DailyKind::FEATURED.words()}
                    about={daily_about(view.daily)}
                    is_in_progress={view.daily.today == DayStatus::InProgress}
                >
                    <Link class="second-link" to={Route::Daily(DailyKind::Plain, None)}>
                        {DailyKind::Plain.words()}
                    </Link>
                </ModeCard>
                <ModeCard
                    to={Route::MindTest}
                    drawing={Drawing::CrystalBall}
                    title={t!("mind-test")}
                    about={mind_test_about(view.fewest_guessed)}
                />
                <ModeCard
                    to={Route::Puzzles}
                    drawing={Drawing::Puzzle}
                    title={t!("puzzles")}
                    about={t!("games-puzzles-about", solved = view.puzzles_solved)}
                />
                <ModeCard
                    to={Route::CHALLENGE}
                    drawing={Drawing::People}
                    title={t!("setup-challenge")}
                    about={t!("games-challenge-about")}
                >
                    <Link class="second-link" to={Route::PassAndPlay}>{t!("setup-pass-and-play")}</Link>
                    if unfinished(SetupKind::PassAndPlay).is_some() {
                        <span class="chip">{t!("in-progress")}</span>
                    }
                </ModeCard>
            </div>
            <div class="quiet-links">
                if let Some(id) = unfinished(SetupKind::FriendHunt) {
                    <Link to={Route::Game(id.clone())}>
                        {t!("games-resume-hunt")}
                    </Link>
                }
                <Link to={Route::Calendar(DailyKind::FEATURED, None)}>{t!("calendar-way")}</Link>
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

fn mind_test_about(fewest_guessed: Option<usize>) -> String {
    match fewest_guessed {
        Some(guessed) => t!("test-best", guessed = guessed, rounds = MIND_TEST_ROUNDS),
        None => t!("games-test-about", rounds = MIND_TEST_ROUNDS),
    }
}

fn daily_about(DailyCard { today, streak, minutes_left }: DailyCard) -> String {
    let status = if today.is_done() { t!("games-daily-done") } else { t!("games-daily-open") };
    let mut parts = vec![status];
    if streak > 0 {
        parts.push(t!("games-daily-streak", days = streak));
    }
    if today.is_done() {
        parts.push(text::daily::next_hunt(minutes_left));
    }
    sentences(parts)
}

/// Each choice is an opponent's face, over its name and the player's record against it.
fn opponent_choices<T: Copy + Wording + Into<Face>>(
    opponents: &[T],
    to_opponent: fn(T) -> Opponent,
    ladder: &Ladder,
) -> Vec<Choice<T>> {
    let records = ladder.records();
    let choice = |&opponent: &T| {
        let record = records.get(&to_opponent(opponent)).copied().unwrap_or_default();
        Choice::explained(opponent, opponent.words(), text::goals::record(record)).with_face()
    };
    opponents.iter().map(choice).collect()
}
