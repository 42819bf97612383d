//! Placing a fleet.

use crate::app::refusal::Blame;
use crate::app::{App, Field, Placement, Refusal, Screen};
use crate::battleship::game::{Placed, Placing};
use crate::battleship::rules::{Cell, Draft, Fleet, ShipInHand};
use crate::storage::Game;

#[derive(Clone)]
pub(crate) struct PlacingScreen {
    pub(crate) placing: Placing,
    pub(crate) hand: ShipInHand,
    /// The start of the ship that was last moved, so that a phone can turn to its depth.
    pub(crate) latest: Option<Cell>,
    /// The device is on its way to the other player.
    pub(crate) is_hidden: bool,
}

impl PlacingScreen {
    pub(super) fn new(placing: Placing) -> Self {
        let is_hidden = placing.is_shared();
        Self { hand: ShipInHand::new(&placing.draft), latest: None, is_hidden, placing }
    }
}

impl App {
    pub(super) fn place(&mut self, placement: Placement) -> Result<(), Refusal> {
        let Screen::Placing(screen @ PlacingScreen { is_hidden: false, .. }) =
            &mut self.state.screen
        else {
            return Ok(());
        };
        let (hand, mut draft) = (&mut screen.hand, screen.placing.draft.clone());
        let rules = draft.rules();
        match placement {
            Placement::Hold(kind) => hand.hold(rules, kind),
            Placement::Point(orientation) => hand.orientation = orientation,
            Placement::Turn => hand.turn(&mut draft).blame(Field::Move)?,
            Placement::Click(cell) => hand.click(&mut draft, cell).blame(Field::Move)?,
            Placement::Random => draft = Fleet::random(rules, &mut self.rng).as_draft().clone(),
            Placement::Typed(typed) => {
                let start = rules.read_position(&typed).blame(Field::Position)?;
                hand.place(&mut draft, start).blame(Field::Position)?;
                self.state.entries += 1;
            }
        }
        let before = &screen.placing.draft;
        let report = report(before, &draft, *hand);
        if draft != *before {
            let moved = draft.ships().iter().find(|ship| !before.ships().contains(ship));
            screen.latest = moved.map(|ship| ship.start());
            *screen.placing.edit() = draft;
            let game = Game::Placing(screen.placing.clone());
            self.save(game);
        }
        self.tell(report);
        Ok(())
    }

    pub(super) fn finish_fleet(&mut self) -> Result<(), Refusal> {
        let Screen::Placing(screen) = &self.state.screen else { return Ok(()) };
        let placed = screen.placing.finish(&mut self.rng).blame(Field::Move)?;
        self.save(match placed {
            Placed::Placing(placing) => Game::Placing(placing),
            Placed::Battle(game) => Game::Battle(game),
        });
        self.visit(self.state.route.clone());
        Ok(())
    }
}

/// What changed, and what comes next.
fn report(before: &Draft, after: &Draft, hand: ShipInHand) -> String {
    let mut report = String::new();
    for ship in after.ships().iter().filter(|ship| !before.ships().contains(ship)) {
        let start = after.rules().write_position(ship.start());
        report += &format!("{} placed at {start}, {}. ", ship.kind(), ship.orientation().word());
    }
    if after.ships().len() < before.ships().len() {
        report += "Picked up. ";
    }
    report + &hand.prompt(after)
}
