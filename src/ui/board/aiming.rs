//! Choosing a cell by pointer, tap, cursor or typed position, with a preview of what it would do.

use yew::prelude::*;

use super::drawing::{blast, hull, odds};
use super::sea::{Board, Sea, Use};
use crate::app::{Action, Field, Move, Placement};
use crate::battleship::coach::Hint;
use crate::battleship::rules::{Cell, Draft, Rules, ShipInHand};
use crate::browser::page;
use crate::ui::Ui;
use crate::ui::form::{self, describe, label_for};
use crate::ui::parts::{block, checkbox, when, words};

#[derive(PartialEq)]
pub(in crate::ui) enum Purpose {
    Place(Draft, ShipInHand),
    Fire { hint: Option<Hint>, is_waiting: bool },
}

#[derive(PartialEq, Properties)]
pub(in crate::ui) struct Props {
    pub(in crate::ui) ui: Ui,
    pub(in crate::ui) board: Board,
    pub(in crate::ui) purpose: Purpose,
}

/// What was last put in the field. On a slow device drawing lags behind typing, so an entry that is
/// taken clears only the text that was sent, and never the start of the next.
#[derive(Default, PartialEq)]
struct Writing {
    text: String,
    hinted: Option<Cell>,
    /// How many entries had been taken when it was sent.
    sent_after: Option<u32>,
}

impl Writing {
    /// Until it is taken, or a new hint replaces it.
    fn stands(&self, hinted: Option<Cell>, entries: u32) -> bool {
        self.sent_after.is_none_or(|earlier| earlier == entries)
            && (hinted.is_none() || hinted == self.hinted)
    }
}

#[component]
pub(in crate::ui) fn Aiming(Props { ui, board, purpose }: &Props) -> Html {
    let pointed = use_state_eq(|| None::<Cell>);
    let latest = use_state_eq(Writing::default);
    let shows_odds = use_state(|| false);
    let rules = board.rules;
    let hint = match purpose {
        Purpose::Fire { hint, .. } => hint.as_ref(),
        Purpose::Place(..) => None,
    };

    let (hinted, entries) = (hint.map(|hint| hint.aim), ui.entries);
    let typed = if latest.stands(hinted, entries) {
        latest.text.clone()
    } else {
        hinted.map(|aim| rules.write_position(aim)).unwrap_or_default()
    };
    let onwrite = Callback::from(move |(text, is_sent): (String, bool)| {
        latest.set(Writing { text, hinted, sent_after: is_sent.then_some(entries) });
    });

    let written = rules.read_position(&typed).ok();
    // What was chosen last is previewed, even while the mouse rests on the board.
    let point = pointed.setter();
    use_effect_with(written, move |_| point.set(None));
    let mut board = Board { attention: written.or(board.attention), ..board.clone() };
    if let Some(hint) = hint {
        board.odds = shows_odds.then(|| hint.clone());
        board.marks.extend(board.odds.iter().flat_map(|hint| odds(hint, rules)));
        board.marks.push((
            hint.aim.depth(),
            blast("best", rules, hint.aim, if *shows_odds { "" } else { "#best" }),
        ));
    }
    if let Some(cell) = pointed.or(written).filter(|&cell| hint.is_none_or(|hint| hint.aim != cell))
    {
        board.marks.push((cell.depth(), preview(purpose, rules, cell)));
    }

    let is_placing = matches!(purpose, Purpose::Place(..));
    let (sender, write) = (ui.clone(), onwrite.clone());
    let onuse = Callback::from(move |usage| match usage {
        Use::Point(cell) => pointed.set(cell),
        Use::Leave(cell) => pointed.set(pointed.filter(|&pointed| pointed != cell)),
        Use::Tap(cell) | Use::Press(cell) if is_placing => {
            sender.send(Placement::Click(cell).into())
        }
        // A finger cannot hover, so its first tap aims.
        Use::Tap(cell) if written != Some(cell) => write.emit((rules.write_position(cell), false)),
        Use::Tap(cell) | Use::Press(cell) => {
            write.emit((form::typed(Field::Target), true));
            sender.send(Move::Fire(cell).into());
        }
    });

    let help = match (hint, purpose) {
        (Some(_), _) => {
            let (is_on, toggle) = (*shows_odds, shows_odds.setter());
            checkbox(
                "Show the odds of every cell, in per cent",
                is_on,
                Callback::from(move |_| toggle.set(!is_on)),
            )
        }
        (None, Purpose::Place(draft, hand)) if hand.is_empty(draft) => {
            help("Click a ship to pick it up. R turns it.", "Tap a ship to pick it up.")
        }
        (None, Purpose::Place(..)) => help(
            "Click a cell or type its position. R turns the ship.",
            "Tap a cell to place the ship.",
        ),
        (None, Purpose::Fire { .. }) => help(
            &format!(
                "Click a cell, type {}, or use the arrow keys and Enter.",
                rules.position_form()
            ),
            "Tap a cell to aim, and again to fire.",
        ),
    };
    html! { <><Sea {board} onuse={Some(onuse)} />{entry(ui, purpose, rules, typed, &onwrite, help)}</> }
}

fn help(with_mouse: &str, with_finger: &str) -> Html {
    block(
        "help",
        vec![words("span", "with-mouse", with_mouse), words("span", "with-finger", with_finger)],
    )
}

fn preview(purpose: &Purpose, rules: Rules, cell: Cell) -> Html {
    let Purpose::Place(draft, hand) = purpose else {
        return blast("aim", rules, cell, "#aim");
    };
    match (hand.would_lift(draft, cell), hand.preview(draft, cell)) {
        (Some(ship), _) => hull("ship lifted", &ship),
        (None, Some((ship, true))) => hull("ship ghost", &ship),
        (None, Some((ship, false))) => hull("ship ghost illegal", &ship),
        (None, None) => Html::default(),
    }
}

fn entry(
    ui: &Ui,
    purpose: &Purpose,
    rules: Rules,
    typed: String,
    onwrite: &Callback<(String, bool)>,
    help: Html,
) -> Html {
    let (field, class, submit, action): (_, _, _, fn(String) -> Action) = match purpose {
        Purpose::Place(..) => {
            (Field::Position, "button", "Place ship", |typed| Placement::Typed(typed).into())
        }
        Purpose::Fire { .. } => {
            (Field::Target, "button primary", "Fire", |typed| Move::FireTyped(typed).into())
        }
    };
    let [id, label, ..] = describe(field);
    let is_waiting = matches!(purpose, Purpose::Fire { is_waiting: true, .. });
    let (sender, write) = (ui.clone(), onwrite.clone());
    let onsubmit = move |event: SubmitEvent| {
        event.prevent_default();
        // Selected, so that the next position replaces it even before it is cleared.
        page::field(id)
            .filter(|input| page::has_focus_within(input))
            .inspect(|input| input.select());
        write.emit((form::typed(field), true));
        sender.send(action(form::typed(field)));
    };
    let oninput = onwrite.reform(move |_| (form::typed(field), false));
    html! {
        <form class="entry" novalidate=true {onsubmit}>
            {label_for(id, label)}
            <input {id} value={typed} {oninput} autocomplete="off" enterkeyhint="go"
                placeholder={rules.position_example()}
                aria-invalid={ui.alert_id(field).map(|_| "true")} aria-describedby={ui.alert_id(field)} />
            <button {class} aria-disabled={is_waiting.then_some("true")}>{submit}</button>
            {when(field == Field::Target, || ui.button("button", "Hint", Move::Hint.into()))}
            {ui.alert(field)}
            {ui.alert(Field::Move)}
            {help}
        </form>
    }
}
