//! Placing a fleet, for a battle or for a link.

use yew::prelude::*;

use super::frame::{hand_over, new_game_button, title_bar};
use super::rules;
use crate::app::{Move, Placement, PlacingScreen};
use crate::battleship::game::Rival;
use crate::battleship::rules::{Orientation, ShipClass, VisibleBoard};
use crate::browser::input;
use crate::notation::Link;
use crate::ui::Ui;
use crate::ui::board::{Aiming, Board, Purpose, Side};
use crate::ui::parts::{Choice, arrival, aside, block, card, element, radios, status, text, when};
use crate::ui::share::share_link;

pub(super) fn placing(ui: &Ui, screen: &PlacingScreen) -> Html {
    let PlacingScreen { placing, hand, is_hidden, .. } = screen;
    let rules = placing.draft.rules();
    let (name, chip) = match placing.rival {
        Rival::Computer(opponent) => (rules.title(), format!("against {}", opponent.name())),
        Rival::Neighbour(_) => (rules.title(), placing.seat().player_name().into()),
        Rival::Friend { .. } => ("Challenge a friend", String::new()),
    };
    let is_for_link = matches!(placing.rival, Rival::Friend { .. });
    let tools = vec![
        rules::battleship(ui, rules),
        when(!is_for_link, || new_game_button(ui, "The ships placed so far will be cleared.")),
    ];
    let (prompt, body) = if *is_hidden {
        (
            "Each player places a fleet in secret.".into(),
            hand_over(ui, placing.seat(), Html::default()),
        )
    } else if placing.linked_fleet().is_some() {
        ("Your challenge is ready to send.".into(), yard(ui, screen))
    } else {
        (hand.prompt(&placing.draft), yard(ui, screen))
    };
    block(
        if rules.has_subsea() { "game" } else { "game single" },
        vec![
            title_bar(name, &[chip], tools),
            status("card report", ui.notice().unwrap_or_else(|| text(&prompt))),
            body,
        ],
    )
}

fn yard(ui: &Ui, screen: &PlacingScreen) -> Html {
    let draft = &screen.placing.draft;
    let board = Board {
        attention: screen.latest,
        ..Board::new(Side::Own, draft.rules(), VisibleBoard::drafted(draft))
    };
    let aiming = html! { <Aiming ui={ui.clone()} {board} purpose={Purpose::Place(draft.clone(), screen.hand)} /> };
    let sender = ui.clone();
    let onkeydown = move |key: KeyboardEvent| {
        if matches!(input::character(&key), Some('r' | 'R'))
            && input::closest(&key, ".entry, .share").is_none()
        {
            sender.send(Placement::Turn.into());
        }
    };
    html! {
        // Focus starts here, so that R works before anything has been clicked.
        <div class="yard landing" role="group" aria-label="Place your fleet" tabindex="-1" {onkeydown}>
            {ships(ui, screen)}
            {card("card waters", "Your waters", vec![aiming])}
            {finish(ui, screen)}
        </div>
    }
}

fn ships(ui: &Ui, PlacingScreen { placing, hand, .. }: &PlacingScreen) -> Html {
    let ship = |class: &ShipClass| {
        let state = if placing.draft.ship(class.kind).is_some() { "pips placed" } else { "pips" };
        let pips = element("span", state, vec![element("i", "", Vec::new()); class.length.into()]);
        let label = element("span", "berth", vec![text(class.kind.name()), pips]);
        Choice {
            label,
            is_chosen: *class == hand.class,
            action: Placement::Hold(class.kind).into(),
        }
    };
    let ways = Orientation::ALL.map(|way| {
        let name = ["Horizontal", "Vertical"][way as usize];
        Choice::new(name, way == hand.orientation, Placement::Point(way).into())
    });
    block(
        "card stack ships",
        vec![
            radios(
                ui,
                "options",
                "Ship",
                placing.draft.rules().classes().iter().map(ship).collect(),
            ),
            block(
                "spread",
                vec![
                    radios(ui, "segments", "Direction", ways.into()),
                    ui.button("button repeatable", "Turn", Placement::Turn.into()),
                ],
            ),
        ],
    )
}

fn finish(ui: &Ui, PlacingScreen { placing, .. }: &PlacingScreen) -> Html {
    let label =
        if matches!(placing.rival, Rival::Friend { .. }) { "Create link" } else { "Start battle" };
    let link = placing.linked_fleet().map(|fleet| {
        arrival("Ready to send", vec![
            share_link(ui, ["Challenge link", "Challenge code"], &Link::Challenge(fleet)),
            aside("No server sees your fleet, and it cannot be read at a glance, but a determined friend can decode it."),
        ])
    });
    block(
        "card stack finish",
        vec![
            block(
                "actions",
                vec![
                    ui.button("button repeatable", "Random fleet", Placement::Random.into()),
                    ui.button("button primary", label, Move::FinishFleet.into()),
                ],
            ),
            link.unwrap_or_else(|| when(placing.draft.rules().has_subsea(), || aside("Each enemy shot strikes 3×3 cells, at one depth only. The Submarine may hide right under the Carrier."))),
        ],
    )
}
