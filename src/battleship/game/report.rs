//! Shots and charts in words, for the status line and for a player who cannot see the board.

use crate::battleship::game::{BattleshipGame, Mode};
use crate::battleship::rules::{Cell, CellSet, Depth, Rules, SIDE, Seat, Shot, TargetingBoard};
use crate::wording;

impl Depth {
    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Surface => "Surface",
            Self::Subsea => "Subsea",
        }
    }

    pub(crate) fn word(self) -> &'static str {
        match self {
            Self::Surface => "surface",
            Self::Subsea => "subsea",
        }
    }
}

impl Shot {
    pub(crate) fn is_hit(&self) -> bool {
        !self.hits.is_empty()
    }

    /// Such as `sunk Carrier and Submarine`, if anything sank.
    pub(crate) fn sinkings(&self) -> Option<String> {
        let names: Vec<String> = self.sunk.iter().map(|ship| ship.kind().name().into()).collect();
        (!names.is_empty()).then(|| format!("sunk {}", wording::list(&names)))
    }

    /// Which cells a blast hit, such as `8,4 and 8,5`. A single-cell shot has nothing to add.
    pub(crate) fn places_hit(&self, rules: Rules) -> Option<String> {
        let cells: Vec<String> = self.hits.iter().map(row_and_column).collect();
        (rules.blast_radius() > 0 && self.is_hit()).then(|| cells.join(" and "))
    }
}

impl BattleshipGame {
    /// A hunt's score, such as `9 shots, 1 under par (10)`.
    pub(crate) fn score_against(&self, par: usize) -> String {
        let shots = self.battle.shots_by(Seat::First);
        let standing = match shots.abs_diff(par) {
            _ if self.battle.resigned().is_some() => "then resigned; par".into(),
            0 => "level with par".into(),
            gap => format!("{gap} {} par", if shots < par { "under" } else { "over" }),
        };
        let mut score = format!("{}, {standing} ({par})", wording::count(shots, "shot"));
        if self.hints > 0 {
            score += &format!(", with {}", wording::count(self.hints as usize, "hint"));
        }
        score
    }

    /// A daily hunt's result for a chat. It gives no position away.
    pub(crate) fn daily_report(&self, par: usize, streak: usize) -> Option<String> {
        let Mode::Daily(day) = self.mode() else { return None };
        let mark = |shot: &Shot| match shot.sunk.len() {
            1.. => '★',
            0 if shot.is_hit() => '●',
            0 => '○',
        };
        let marks: String = self.battle.quarry().targeting().shots().iter().map(mark).collect();
        let score = self.score_against(par);
        Some(format!("Second Guess daily hunt {day}\n{score}\n{marks}\nStreak: {streak}"))
    }
}

fn row_and_column(cell: Cell) -> String {
    format!("{},{}", cell.row(), cell.column())
}

impl TargetingBoard {
    /// Ships afloat, open hits, and the largest unstruck area at each depth.
    pub(crate) fn summary(&self) -> String {
        let rules = self.rules();
        let afloat: Vec<String> = self.afloat().map(|class| class.kind.name().into()).collect();
        let open: Vec<String> = self.open_hits().iter().map(|c| rules.write_position(c)).collect();
        let open = if open.is_empty() { "none".into() } else { open.join(" and ") };
        let mut summary = format!("Afloat: {}. Open hits: {open}.", wording::list(&afloat));
        for &depth in rules.depths() {
            if let Some((from, to)) = largest_clear_area(self.struck(), depth) {
                summary += &format!(
                    " Largest unstruck {} area: rows {} to {}, columns {} to {}.",
                    depth.word(),
                    from.row(),
                    to.row(),
                    from.column(),
                    to.column()
                );
            }
        }
        summary
    }
}

/// The top left and bottom right of the largest rectangle with no struck cell.
fn largest_clear_area(struck: CellSet, depth: Depth) -> Option<(Cell, Cell)> {
    let (mut largest, mut most) = (None, 0);
    for from in depth.cells() {
        let mut width = SIDE as i8;
        for down in 0..SIDE as i8 {
            let is_clear =
                |&right: &i8| from.step(down, right).is_some_and(|c| !struck.contains(c));
            width = (0..width).take_while(is_clear).count() as i8;
            if width * (down + 1) > most {
                most = width * (down + 1);
                largest = from.step(down, width - 1).map(|to| (from, to));
            }
        }
    }
    largest
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::battleship::rules::{Fleet, FleetBoard};
    use crate::battleship::testing::{CORNER_FLEET, at, fleet};
    use crate::calendar::Day;
    use crate::testing::rng;

    fn daily_hunt(aims: &[&str]) -> BattleshipGame {
        let aims: Vec<Cell> = aims.iter().map(|aim| at(aim)).collect();
        BattleshipGame::replay(Mode::Daily(Day::EPOCH), None, fleet(CORNER_FLEET), &aims).unwrap()
    }

    #[test]
    fn a_shot_and_its_chart_are_put_in_words() {
        let mut target = FleetBoard::new(fleet(CORNER_FLEET));
        target.fire(at("3,2,1")).unwrap();
        target.fire(at("1,5,1")).unwrap();
        let [first, second] = target.targeting().shots() else { unreachable!() };
        assert_eq!(first.places_hit(Rules::Plus).unwrap(), "2,1 and 2,2 and 2,3");
        assert_eq!(
            (first.sinkings().unwrap().as_str(), second.sinkings()),
            ("sunk Submarine", None)
        );
        assert_eq!(
            target.targeting().summary(),
            "Afloat: Carrier. Open hits: 1,4,1. \
             Largest unstruck surface area: rows 5 to 10, columns 1 to 10. \
             Largest unstruck subsea area: rows 1 to 10, columns 1 to 10."
        );
    }

    #[test]
    fn only_a_blast_that_hits_names_its_places() {
        let missed = daily_hunt(&["9,9,0"]);
        assert_eq!(missed.battle.last_shot(Seat::First).unwrap().places_hit(Rules::Plus), None);

        let mut classic = FleetBoard::new(Fleet::random(Rules::Classic, &mut rng(1)));
        classic.fire(classic.fleet().ships()[0].start()).unwrap();
        let shot = &classic.targeting().shots()[0];
        assert_eq!((shot.is_hit(), shot.places_hit(Rules::Classic)), (true, None));
    }

    #[test]
    fn the_largest_area_is_the_first_of_the_largest_and_a_full_depth_has_none() {
        let cross = |cell: &Cell| cell.row() == 4 || cell.row() == 8 || cell.column() == 3;
        let struck: CellSet = Depth::Surface.cells().filter(cross).collect();
        assert_eq!(largest_clear_area(struck, Depth::Surface), Some((at("1,4,1"), at("3,10,1"))));
        assert_eq!(largest_clear_area(Depth::Subsea.cells().collect(), Depth::Subsea), None);
    }

    #[test]
    fn a_hunt_is_scored_against_par_and_owns_up_to_hints() {
        let mut hunt = daily_hunt(&["2,2,1", "2,5,1"]);
        assert_eq!(
            [1, 2, 5].map(|par| hunt.score_against(par)),
            ["2 shots, 1 over par (1)", "2 shots, level with par (2)", "2 shots, 3 under par (5)"]
        );
        hunt.hints = 1;
        assert_eq!(hunt.score_against(5), "2 shots, 3 under par (5), with 1 hint");

        let mut given_up = daily_hunt(&["2,2,1"]);
        given_up.battle.resign(Seat::First);
        assert_eq!(given_up.score_against(5), "1 shot, then resigned; par (5)");
    }

    #[test]
    fn a_daily_report_has_a_mark_for_each_shot() {
        let report = daily_hunt(&["9,9,0", "1,5,1", "2,2,1"]).daily_report(9, 4).unwrap();
        let heading = format!("Second Guess daily hunt {}", Day::EPOCH);
        let lines: Vec<&str> = report.lines().collect();
        assert_eq!(lines, [&heading, "3 shots, 6 under par (9)", "○●★", "Streak: 4"]);
    }
}
