//! The parts of the mind test: its live meter, and the card on which it ends.

use yew::prelude::*;

use super::Parts;
use crate::app::Route;
use crate::app::pages::rounds::{MindTestView, Msg, RoundsView};
use crate::browser::sharing;
use crate::rps::coach::{GUESSES_BY_LUCK, MindTestResult};
use crate::rps::game::MIND_TEST_ROUNDS;
use crate::text::{self, Wording, t};
use crate::ui::Sender;
use crate::ui::components::{
    EndingCard, Face, Fold, Link, Portrait, Rival, Share, Text, TitleBar, Tone,
};

pub(super) fn parts(
    view: &RoundsView,
    test: &MindTestView,
    is_held_back: bool,
    send: &Sender<Msg>,
) -> Parts {
    let is_over = view.outcome.is_some();
    let picture = html! { <Portrait face={Face::MindReader} mood={test.mood} /> };
    let tip = (!is_over).then(|| html! { <p class="remark tip">{t!("test-tip")}</p> });
    let head = html! {
        <>
            <TitleBar title={t!("mind-test")} chips={vec![Some(t!("round-count", rounds = MIND_TEST_ROUNDS))]} />
            <Rival {picture} name={view.against.words()} remark={None::<String>} in_place_of_remark={tip} />
            {meter(view.score.losses, view.rounds_played)}
        </>
    };
    let try_again = |class: &'static str| {
        html! { <button type="button" {class} onclick={send.on(Msg::Rematch)}>{t!("try-again")}</button> }
    };
    let ending = is_over.then(|| match &test.result {
        Some(result) => card(view, result, test.fewest_guessed, is_held_back, try_again("button")),
        None => html! {
            <EndingCard
                tone={Tone::Neither}
                headline={t!("you-quit")}
                facts={html! { <p>{t!("test-unfinished", rounds = MIND_TEST_ROUNDS)}</p> }}
                earned={Vec::new()}
                {is_held_back}
            >
                <div class="actions">
                    {try_again("button primary")}
                    <Link class="button" to={Route::Home}>{t!("all-games")}</Link>
                </div>
            </EndingCard>
        },
    });
    Parts { class: Some("mind-test"), head, ending }
}

/// The bar is the share of the weapons that were guessed, and the line across it is chance.
fn meter(guessed: usize, rounds: usize) -> Html {
    let per_cent = |guessed: usize| 100 * guessed / rounds.max(1);
    let least = per_cent(*GUESSES_BY_LUCK.start());
    let most = per_cent(*GUESSES_BY_LUCK.end());
    let is_complete = rounds == MIND_TEST_ROUNDS;
    html! {
        <div class="meter">
            <div class="spread">
                <b><Text text={t!("test-meter", guessed = guessed, rounds = rounds)} /></b>
                if !is_complete {
                    <Text text={t!("rounds-left", rounds = MIND_TEST_ROUNDS - rounds)} />
                }
            </div>
            <svg viewBox="0 0 100 10" preserveAspectRatio="none" aria-hidden="true">
                <rect class="track" y="2" width="100" height="6" />
                <rect class="guessed" y="2" width={per_cent(guessed).to_string()} height="6" />
                if is_complete {
                    <rect class="by-luck" x={least.to_string()} width={(most - least).to_string()} height="10" />
                }
                <path class="chance" d="M33.3 0v10" />
            </svg>
            <p class="chance-label">{t!("test-chance")}</p>
        </div>
    }
}

fn card(
    view: &RoundsView,
    result: &MindTestResult,
    fewest_guessed: Option<usize>,
    is_held_back: bool,
    try_again: Html,
) -> Html {
    let report = text::mind_test::report(result, sharing::public_address(&Route::MindTest));
    let facts = html! {
        <>
            <p><Text text={text::mind_test::verdict(result)} /></p>
            <p class="lesson-line"><Text text={text::mind_test::habit(result)} /></p>
            if let Some(guessed) = fewest_guessed {
                <p class="quiet">{t!("test-best", guessed = guessed, rounds = MIND_TEST_ROUNDS)}</p>
            }
        </>
    };
    html! {
        <EndingCard
            tone={Tone::Neither}
            headline={text::mind_test::figure(result)}
            {facts}
            earned={Vec::new()}
            {is_held_back}
        >
            <div class="actions">
                <Fold send_at_once={report.clone()}>
                    <Share label={t!("result-to-share")} text={report} is_main=true />
                </Fold>
                {try_again}
                <Link class="button" to={Route::review(view.id.clone())}>{t!("review")}</Link>
            </div>
        </EndingCard>
    }
}
