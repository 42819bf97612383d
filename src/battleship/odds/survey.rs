//! Scoring a shooter exactly, against a whole list of fleets.

use crate::battleship::rules::{Cell, Fleet, FleetBoard, Rules, TargetingBoard};

/// All 42,736.
pub(crate) fn every_plus_fleet() -> impl Iterator<Item = Fleet> {
    let classes = Rules::Plus.classes();
    classes[0].placements().flat_map(move |carrier| {
        let with = move |submarine| Fleet::from_ships(Rules::Plus, [carrier, submarine]).ok();
        classes[1].placements().filter_map(with)
    })
}

/// Plays out `games`, which must share one targeting board, and passes each to `finished`. The
/// shooter is asked once for each distinct targeting board. `None` if it gives up or aims where it
/// may not.
pub(crate) fn play_all(
    mut games: Vec<FleetBoard>,
    shooter: &impl Fn(&TargetingBoard) -> Option<Cell>,
    finished: &mut impl FnMut(&FleetBoard),
) -> Option<()> {
    let Some(board) = games.first().map(FleetBoard::targeting) else { return Some(()) };
    if board.is_cleared() {
        games.iter().for_each(finished);
        return Some(());
    }
    let aim = shooter(board)?;
    let mut groups: Vec<Vec<FleetBoard>> = Vec::new();
    for mut game in games.drain(..) {
        game.fire(aim).ok()?;
        let report = game.targeting().shots().last();
        match groups.iter_mut().find(|group| group[0].targeting().shots().last() == report) {
            Some(group) => group.push(game),
            None => groups.push(vec![game]),
        }
    }
    groups.into_iter().try_for_each(|group| play_all(group, shooter, finished))
}
