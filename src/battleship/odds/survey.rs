//! Scores a shooter exactly, against a whole list of fleets.

use crate::battleship::rules::{Cell, Fleet, FleetBoard, Rules, TargetingBoard};

/// Lists every fleet of a rule set with two ships. With more ships, it lists none.
pub(crate) fn every_fleet(rules: Rules) -> impl Iterator<Item = Fleet> {
    let classes = rules.classes();
    classes[0].placements().flat_map(move |carrier| {
        let with = move |submarine| Fleet::from_ships(rules, [carrier, submarine]).ok();
        classes[1].placements().filter_map(with)
    })
}

/// Plays out `games`, which must share one targeting board, and passes each to `finished`. The
/// shooter is asked once for each distinct targeting board. Returns `None` if the shooter gives up
/// or aims where it may not.
pub(crate) fn play_all(
    games: Vec<FleetBoard>,
    shooter: &impl Fn(&TargetingBoard) -> Option<Cell>,
    finished: &mut impl FnMut(&FleetBoard),
) -> Option<()> {
    let Some(board) = games.first().map(FleetBoard::targeting) else { return Some(()) };
    if board.is_cleared() {
        for game in &games {
            finished(game);
        }
        return Some(());
    }
    let aim = shooter(board)?;
    let mut groups: Vec<Vec<FleetBoard>> = Vec::new();
    for mut game in games {
        game.fire(aim).ok()?;
        let report = game.targeting().shots().last();
        match groups.iter_mut().find(|group| group[0].targeting().shots().last() == report) {
            Some(group) => group.push(game),
            None => groups.push(vec![game]),
        }
    }
    for group in groups {
        play_all(group, shooter, finished)?;
    }
    Some(())
}
