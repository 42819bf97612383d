//! A whole battle in a few figures, a chart, and the shots to learn from.

use yew::prelude::*;

use super::grade;
use crate::app::{Action, ReviewScreen};
use crate::battleship::coach::{Hundredths, Summary};
use crate::ui::Ui;
use crate::ui::chart::{Plot, Series};
use crate::ui::parts::{
    aside, block, card, element, paragraph, progress, table, text, when, words,
};
use crate::wording::{self, tenths};

/// Accuracy and luck, or how far the work on them has come.
pub(super) fn headline(screen: &ReviewScreen) -> Html {
    let shots = screen.targeting().shots().len();
    let Some(summary) = &screen.summary else {
        return when(shots > 0, || progress("Reviewing", screen.verdicts.len(), shots));
    };
    let figure =
        |name: &str, value: &str| block("", vec![words("dt", "", name), words("dd", "", value)]);
    let luck = if summary.lost_to_luck > 0 { "Shots lost to luck" } else { "Shots saved by luck" };
    element(
        "dl",
        "tally",
        vec![
            figure("Accuracy", &format!("{}%", summary.accuracy)),
            figure("Shots lost to aim", &tenths(summary.lost_to_aim)),
            figure(luck, &tenths(summary.lost_to_luck.abs())),
        ],
    )
}

pub(super) fn summary(ui: &Ui, screen: &ReviewScreen) -> Html {
    let hiding = screen
        .hiding_note
        .as_ref()
        .map(|note| card("card stack", "How well the fleet was hidden", vec![paragraph(note)]));
    let mut cards = Vec::new();
    if let Some(summary) = &screen.summary {
        cards.extend([
            skill_and_luck(screen, summary),
            course(screen, summary),
            lessons(ui, screen, summary),
        ]);
    }
    cards.extend(hiding);
    block("tiles wide", cards)
}

fn skill_and_luck(screen: &ReviewScreen, summary: &Summary) -> Html {
    let signed =
        |shots: Hundredths| format!("{}{}", if shots < 0 { "−" } else { "+" }, tenths(shots.abs()));
    let mut rows = vec![
        ("Best play needs, on average", tenths(summary.expected)),
        ("Aim", signed(summary.lost_to_aim)),
        ("Luck", signed(summary.lost_to_luck)),
    ];
    if summary.left > 0 {
        rows.push(("Still needed when the game ended", signed(-summary.left)));
    }
    rows.push(("Shots fired", screen.verdicts.len().to_string()));
    card(
        "card stack",
        "Skill or luck?",
        vec![
            table(
                "figures",
                &[],
                rows.iter().map(|(name, shots)| vec![text(name), text(shots)]).collect(),
            ),
            aside(
                "Each shot is judged on what was known then, never on how it turned out. Accuracy is the \
             share of the shots not lost to aim. Luck is the rest of the gap to best play.",
            ),
            when(!screen.targeting().rules().has_subsea(), || {
                aside("In Classic these figures are estimates.")
            }),
        ],
    )
}

fn course(screen: &ReviewScreen, summary: &Summary) -> Html {
    let needed = screen.verdicts.iter().map(|verdict| verdict.remaining).chain([summary.left]);
    let points: Vec<(i32, i32)> = (0..).zip(needed).collect();
    let shots = screen.verdicts.len();
    let top = points.iter().map(|&(_, needed)| needed / 100 + 1).max().unwrap_or(1);
    let plot = Plot {
        name: "Shots still needed, shot by shot",
        right: shots as i32,
        bottom: 0,
        top: top * 100,
        labels: [top.to_string(), "0".into(), "start".into(), format!("shot {shots}")],
        series: vec![
            Series { class: "line", points: points.clone() },
            Series {
                class: "dots",
                points: points.get(screen.shot).into_iter().copied().collect(),
            },
        ],
    };
    let caption = format!(
        "The shots that best play still needed fell from {} to {} over {}. A steep drop is a lucky \
         shot; a flat stretch is a poor or unlucky one.",
        tenths(summary.expected),
        tenths(summary.left),
        wording::count(shots, "shot")
    );
    card("card stack", "How it went", vec![plot.draw(&caption)])
}

fn lessons(ui: &Ui, screen: &ReviewScreen, summary: &Summary) -> Html {
    let lesson = |&number: &usize| {
        let verdict = screen.verdicts.get(number)?;
        Some(block(
            "lesson",
            vec![
                element(
                    "p",
                    "",
                    vec![
                        grade(verdict),
                        text(&format!(
                            " Shot {} cost about {}. {}",
                            number + 1,
                            wording::hundredths(verdict.cost),
                            verdict.why
                        )),
                    ],
                ),
                ui.button("button small", "Try again from here", Action::Retry(number)),
            ],
        ))
    };
    let mut parts: Vec<Html> = summary.costliest.iter().filter_map(lesson).collect();
    if parts.is_empty() {
        parts.push(paragraph("No shot was worse than good."));
    }
    card("card stack", "Costliest shots", parts)
}
