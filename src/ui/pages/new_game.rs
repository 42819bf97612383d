//! The page on which a new game's opponent and rules are chosen.

use strum::VariantArray;
use yew::prelude::*;

use super::{HasComponent, PageProps};
use crate::app::pages::new_game::{Msg, NewGamePage, NewGameView};
use crate::app::{Field, Learner, Pick};
use crate::battleship::opponents::BattleshipOpponent;
use crate::battleship::rules::Rules;
use crate::rps::opponents::RpsOpponent;
use crate::rps::rules::MatchLength;
use crate::text::{self, Wording, t};
use crate::ui::Sender;
use crate::ui::components::{
    BattleshipRules, Choice, LearnerMemory, Radios, RpsRules, TextField, TitleBar,
};
use crate::ui::hooks::{Input, use_input};

impl HasComponent for NewGamePage {
    type Component = NewGame;
}

#[component]
pub(super) fn NewGame(PageProps { view, send }: &PageProps<NewGamePage>) -> Html {
    let names = [use_input(), use_input()];
    let form = match view.game {
        NewGamePage::Rps => rps_form(view, send),
        NewGamePage::Battleship => battleship_form(view, send),
        NewGamePage::PassAndPlay => pass_and_play_form(view, send, names.clone()),
    };
    let onstart = match view.game {
        NewGamePage::Rps | NewGamePage::Battleship => send.on(Msg::Start),
        NewGamePage::PassAndPlay => {
            send.with(move |_| Msg::StartAs(names.each_ref().map(Input::value)))
        }
    };
    html! {
        <div class="page new-game card stack">
            {form}
            <button type="button" class="button primary" onclick={onstart}>
                {t!("start-game")}
            </button>
            if let Some(learner) = chosen_learner(view) {
                <LearnerMemory
                    {learner}
                    remembered={view.remembered}
                    onforget={send.with(Msg::Forget)}
                />
            }
        </div>
    }
}

/// Gives the chosen opponent, if it is one that remembers the player's earlier games.
fn chosen_learner(view: &NewGameView) -> Option<Learner> {
    let chosen = view.choices;
    match view.game {
        NewGamePage::Rps => chosen.rps_opponent.remembers_games().then_some(Learner::MindReader),
        NewGamePage::Battleship => chosen.battleship_opponent.learns().then_some(Learner::Admiral),
        NewGamePage::PassAndPlay => None,
    }
}

fn rps_form(view: &NewGameView, send: &Sender<Msg>) -> Html {
    let chosen = view.choices;
    let choose = send.map(Msg::Choose);
    html! {
        <>
            <TitleBar title={t!("game-rps")}><RpsRules /></TitleBar>
            <Radios<RpsOpponent>
                class="options across"
                legend={t!("choose-opponent")}
                choices={RpsOpponent::VARIANTS.iter().copied().map(rps_opponent).collect::<Vec<_>>()}
                chosen={chosen.rps_opponent}
                onchoose={choose.with(Pick::RpsOpponent)}
            />
            <Radios<MatchLength>
                class="segments"
                legend={t!("choose-length")}
                choices={Choice::named(MatchLength::VARIANTS)}
                chosen={chosen.match_length}
                onchoose={choose.with(Pick::MatchLength)}
            />
        </>
    }
}

fn battleship_form(view: &NewGameView, send: &Sender<Msg>) -> Html {
    let chosen = view.choices;
    let choose = send.map(Msg::Choose);
    html! {
        <>
            <TitleBar title={t!("game-plus")}><BattleshipRules rules={chosen.rules} /></TitleBar>
            <Radios<BattleshipOpponent>
                class="options across"
                legend={t!("choose-opponent")}
                choices={BattleshipOpponent::VARIANTS.iter().copied().map(battleship_opponent).collect::<Vec<_>>()}
                chosen={chosen.battleship_opponent}
                onchoose={choose.with(Pick::BattleshipOpponent)}
            />
            <RulesChoice chosen={chosen.rules} onchoose={choose.with(Pick::Rules)} />
        </>
    }
}

fn pass_and_play_form(view: &NewGameView, send: &Sender<Msg>, names: [Input; 2]) -> Html {
    let rules = view.choices.rules;
    let choose = send.map(Msg::Choose);
    let [first_name, second_name] = names;
    html! {
        <>
            <TitleBar title={t!("setup-pass-and-play")}><BattleshipRules {rules} /></TitleBar>
            <p class="quiet">{t!("pass-and-play-about")}</p>
            <div class="tiles">
                <TextField
                    input={first_name}
                    field={Field::Name}
                    id="first-name"
                    label={t!("field-player-name", number = 1)}
                />
                <TextField
                    input={second_name}
                    field={Field::SecondName}
                    id="second-name"
                    label={t!("field-player-name", number = 2)}
                />
            </div>
            <RulesChoice chosen={rules} onchoose={choose.with(Pick::Rules)} />
        </>
    }
}

fn rps_opponent(opponent: RpsOpponent) -> Choice<RpsOpponent> {
    Choice::explained(opponent, opponent.words(), text::rps::playing_style(opponent)).with_face()
}

fn battleship_opponent(opponent: BattleshipOpponent) -> Choice<BattleshipOpponent> {
    Choice::explained(opponent, opponent.words(), text::battle::playing_style(opponent)).with_face()
}

#[derive(PartialEq, Properties)]
struct RulesProps {
    chosen: Rules,
    onchoose: Callback<Rules>,
}

#[component]
fn RulesChoice(RulesProps { chosen, onchoose }: &RulesProps) -> Html {
    let choice = |rules| {
        Choice::explained(rules, text::rule_sets::short_name(rules), text::rule_sets::about(rules))
    };
    let choices: Vec<_> = Rules::OFFERED.iter().copied().map(choice).collect();
    html! {
        <Radios<Rules>
            class="options across"
            legend={t!("rules")}
            {choices}
            chosen={*chosen}
            {onchoose}
        />
    }
}
