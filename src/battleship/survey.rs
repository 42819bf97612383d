//! Scoring a shooter exactly, against a whole list of fleets.

use super::{Cell, Chart, Fleet, Rules, Waters};

/// All 42,736.
pub(crate) fn every_plus_fleet() -> impl Iterator<Item = Fleet> {
    let classes = Rules::Plus.classes();
    classes[0].placements().flat_map(move |carrier| {
        let with = move |submarine| Fleet::from_ships(Rules::Plus, [carrier, submarine]).ok();
        classes[1].placements().filter_map(with)
    })
}

/// Plays out `games`, which must share one chart, and passes each to `finished`. The shooter is
/// asked once for each distinct chart. `None` if it gives up or aims where it may not.
pub(crate) fn play_all(
    mut games: Vec<Waters>,
    shooter: &impl Fn(&Chart) -> Option<Cell>,
    finished: &mut impl FnMut(&Waters),
) -> Option<()> {
    let Some(chart) = games.first().map(Waters::chart) else { return Some(()) };
    if chart.is_cleared() {
        games.iter().for_each(finished);
        return Some(());
    }
    let aim = shooter(chart)?;
    let mut groups: Vec<Vec<Waters>> = Vec::new();
    for mut game in games.drain(..) {
        game.fire(aim).ok()?;
        let report = game.chart().shots().last();
        match groups.iter_mut().find(|group| group[0].chart().shots().last() == report) {
            Some(group) => group.push(game),
            None => groups.push(vec![game]),
        }
    }
    groups.into_iter().try_for_each(|group| play_all(group, shooter, finished))
}
