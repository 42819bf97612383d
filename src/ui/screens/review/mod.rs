//! The review of a battle: one shot at a time, beside the best that the coach knows.

mod summary;

use yew::prelude::*;

use super::battle::shot_words;
use super::frame::{title_bar, view_link};
use crate::app::{Action, ReviewScreen, Route};
use crate::battleship::coach::{Grade, Verdict};
use crate::battleship::rules::{Seat, Shot, TargetingBoard, VisibleBoard};
use crate::browser::input;
use crate::ui::Ui;
use crate::ui::board::{Board, Side, blast};
use crate::ui::parts::{
    Choice, aside, block, card, element, link, radios, status, text, when, words,
};
use crate::wording;

pub(super) fn review(ui: &Ui, screen: &ReviewScreen) -> Html {
    let &ReviewScreen { seat, shot, .. } = screen;
    let (game, chart) = (&screen.game, screen.targeting());
    let (name, way_out) = match ui.route {
        Route::Link(_) => {
            ("Your friend’s hunt", link("button primary", &Route::Challenge, "Challenge a friend"))
        }
        _ => ("Review", view_link(ui, "button", Route::Game, "Back to the result")),
    };
    let chips = [
        screen.par.map_or_else(|| game.mode().name().into(), |par| game.score_against(par)),
        if game.hints > 0 && !game.is_scored() { "with hints".into() } else { String::new() },
    ];
    let sides = Seat::ALL
        .map(|side| Choice::new(game.name_of(side), side == seat, Action::ShowShot(side, 0)));
    let tools = vec![
        when(game.own_fleet().is_some(), || {
            radios(ui, "segments inline", "Shots by", sides.into())
        }),
        way_out,
    ];

    let stepper = block(
        "actions stepper",
        vec![
            ui.button("button repeatable", "Previous", Action::StepShots(-1)),
            ui.button("button repeatable", "Next", Action::StepShots(1)),
            when(!chart.shots().is_empty(), || {
                ui.button("button", "Try again from here", Action::Retry(shot))
            }),
            words("span", "help", "Solid: the shot. Dashed, with a star: the best shot."),
        ],
    );
    let theatre = block(
        "theatre",
        vec![
            card("card waters", "What was known before the shot", vec![board(screen), stepper]),
            block("card panel", vec![summary::headline(screen), log(ui, screen)]),
        ],
    );
    let sender = ui.clone();
    let onkeydown = move |key: KeyboardEvent| match key.key().as_str() {
        // Grids, tabs and radios have their own use for the arrows, and so has Alt.
        _ if key.default_prevented()
            || key.alt_key()
            || input::closest(&key, "input").is_some() => {}
        "ArrowLeft" => sender.send(Action::StepShots(-1)),
        "ArrowRight" => sender.send(Action::StepShots(1)),
        _ => {}
    };
    html! {
        <div class={if chart.rules().has_subsea() { "game review" } else { "game review single" }} tabindex="-1" {onkeydown}>
            {title_bar(name, &chips, tools)}
            {block("replay", vec![status("card report", judgement(screen)), theatre])}
            {summary::summary(ui, screen)}
        </div>
    }
}

fn judgement(screen: &ReviewScreen) -> Html {
    let (chart, number) = (screen.targeting(), screen.shot);
    let Some(shot) = chart.shots().get(number) else { return text("This side fired no shot.") };
    let opening = format!(
        "Shot {} of {}: {}. ",
        number + 1,
        chart.shots().len(),
        shot_words(chart.rules(), shot)
    );
    let verdict = screen.verdicts.get(number).map(|verdict| {
        let cost = match verdict.grade {
            Grade::Best => String::new(),
            _ => format!(
                "It cost about {} shots; the best was {}. ",
                wording::hundredths(verdict.cost),
                chart.rules().write_position(verdict.best)
            ),
        };
        element("span", "", vec![grade(verdict), text(&format!(" {cost}{}", verdict.why))])
    });
    html! { <><span key={number}>{opening}{verdict}</span></> }
}

fn grade(verdict: &Verdict) -> Html {
    let class =
        ["grade best-shot", "grade good", "grade inaccuracy", "grade mistake", "grade blunder"]
            [verdict.grade as usize];
    words("b", class, verdict.grade.name())
}

fn board(screen: &ReviewScreen) -> Html {
    let (chart, rules) = (screen.targeting(), screen.targeting().rules());
    let mut picture = VisibleBoard::enemy(&chart.after(screen.shot));
    picture.latest = None;
    let mut board = Board::new(Side::Enemy, rules, picture);
    board.attention = chart.shots().get(screen.shot).map(|shot| shot.aim);
    let best = screen.verdicts.get(screen.shot).filter(|verdict| verdict.grade != Grade::Best);
    board.marks.extend(
        best.map(|verdict| (verdict.best.depth(), blast("best", rules, verdict.best, "#best"))),
    );
    board.marks.extend(board.attention.map(|aim| (aim.depth(), blast("aim", rules, aim, "#aim"))));
    board.draw()
}

fn log(ui: &Ui, screen: &ReviewScreen) -> Html {
    let chart: &TargetingBoard = screen.targeting();
    let item = |(number, shot): (usize, &Shot)| {
        html! {
            <li>
                <button type="button" aria-current={(number == screen.shot).then_some("step")} onclick={ui.on(Action::ShowShot(screen.seat, number))}>
                    {text(&format!("{}. {} ", number + 1, shot_words(chart.rules(), shot)))}
                    {screen.verdicts.get(number).map(grade)}
                </button>
            </li>
        }
    };
    let steps =
        element("ol", "steps scroller", chart.shots().iter().enumerate().map(item).collect());
    card("log", "Log", vec![if chart.shots().is_empty() { aside("No shots.") } else { steps }])
}
