//! Over many games, nothing that a review shows disagrees with anything else, and no one is
//! credited or blamed for what they did not do.

use std::collections::BTreeSet;

use rand::rngs::StdRng;
use strum::VariantArray;

use super::*;
use crate::battleship::game::{BattleshipGame, Move};
use crate::battleship::rules::{Seat, Shot};
use crate::goals::{ACCURACY_WANTED, Goal};
use crate::people::Role;

/// Less than this is shown as even luck.
const HALF_A_SHOT: Hundredths = 50;

/// What the review shows of one side's shots.
struct Revealed<'a> {
    target: &'a FleetBoard,
    verdicts: &'a [Verdict],
    summary: Summary,
}

impl<'a> Revealed<'a> {
    fn of(game: &'a BattleshipGame, review: &'a GameReview, seat: Seat) -> Option<Self> {
        let shots = review.shots_of(seat)?;
        let target = game.battle().target_of(seat)?;
        Some(Self { target, verdicts: shots.verdicts(), summary: shots.summary()? })
    }

    fn saved_by_luck(&self) -> Hundredths {
        -self.summary.lost_to_luck
    }

    fn count(&self, grades: &[Grade]) -> usize {
        self.verdicts.iter().filter(|verdict| grades.contains(&verdict.grade)).count()
    }

    fn poor_shots(&self) -> usize {
        self.count(&[Grade::Inaccuracy, Grade::Mistake, Grade::Blunder])
    }

    fn check_sums_against_grades(&self) {
        let Summary { accuracy, expected, lost_to_aim, lost_to_luck, left, .. } = self.summary;
        let fired = 100 * self.verdicts.len() as Hundredths;
        assert_eq!(expected + lost_to_aim + lost_to_luck - left, fired);
        assert_eq!(left == 0, self.target.targeting().is_cleared());
        let costs = self.verdicts.iter().map(|verdict| verdict.cost);
        assert!((lost_to_aim - costs.clone().sum::<Hundredths>()).abs() <= 5);
        assert!(accuracy < 100 || self.poor_shots() == 0);

        let costliest =
            Vec::from_iter(self.summary.costliest.iter().map(|&shot| &self.verdicts[shot]));
        assert_eq!(costliest.len(), self.poor_shots().min(3));
        assert!(costliest.iter().all(|verdict| verdict.grade > Grade::Good));
        assert!(costliest.first().is_none_or(|first| Some(first.cost) == costs.max()));
        for verdict in self.verdicts {
            let is_best = verdict.grade == Grade::Best;
            assert!(is_best || verdict.best != verdict.aim, "{verdict:?}");
            assert_eq!(matches!(verdict.comparison, Comparison::NoneBetter { .. }), is_best);
            match verdict.reason.map(|reason| reason.point) {
                Some(Argument::For(_)) => assert!(is_best),
                Some(Argument::Against(_)) => assert!(verdict.grade > Grade::Good),
                None => {}
            }
        }
    }

    fn check_luck(&self, saved: Hundredths, sign: Option<LuckSign>) {
        assert_eq!(saved, self.saved_by_luck());
        assert!(saved.abs() >= HALF_A_SHOT);
        let board = self.target.targeting();
        let ships = self.target.fleet().ships().iter();
        let unhit = Vec::from_iter(ships.filter(|ship| !ship.cells().intersects(board.hits())));
        match sign {
            Some(LuckSign::LongShot { shot, chance }) => {
                assert!(saved > 0 && board.shots()[shot].is_hit());
                assert_eq!(chance, self.verdicts[shot].chance);
            }
            Some(LuckSign::MissesInARow(misses)) => {
                let mut runs = board.shots().windows(misses);
                assert!(saved < 0 && runs.any(|run| !run.iter().any(Shot::is_hit)));
            }
            Some(LuckSign::StillHidden(kind)) => {
                assert!(saved < 0 && unhit.iter().any(|ship| ship.kind() == kind));
            }
            // The hits are then said to have come sooner than usual, or later.
            None if saved > 0 => assert!(!board.hits().is_empty()),
            None => assert!(unhit.is_empty()),
        }
    }
}

/// Each hint in these games is followed at once.
fn hinted_shots(game: &BattleshipGame, seat: Seat) -> usize {
    if game.facts().is_replay() {
        return game.hints().min(game.battle().shot_count(seat));
    }
    let hints = game.moves().iter().enumerate().filter(|(_, made)| **made == Move::Hint);
    let by_seat = hints.filter(|&(place, _)| {
        let before = game.moves()[..place].to_vec();
        let then = BattleshipGame::replay(game.setup().clone(), game.fleets().clone(), before);
        then.unwrap().battle().turn() == Some(seat)
    });
    by_seat.count()
}

fn check_lesson(game: &BattleshipGame, review: &GameReview, seat: Seat, takeaway: &Takeaway) {
    let Takeaway { outcome, factor, saved_by_luck, .. } = *takeaway;
    let is_hunt = outcome == GameResult::Hunted;
    assert_eq!(is_hunt, game.facts().is_hunt());
    assert!(is_hunt || (outcome == GameResult::Won) == (game.battle().winner() == Some(seat)));
    let rival = Revealed::of(game, review, seat.other());
    let own = match Revealed::of(game, review, seat) {
        Some(own) if is_hunt || rival.is_some() => own,
        _ => return assert_eq!(factor, Factor::TooShort),
    };
    assert!(saved_by_luck.is_none_or(|saved| saved == own.saved_by_luck()));

    let goes_with_result =
        |is_in_favour: bool| is_hunt || is_in_favour == (outcome == GameResult::Won);
    let dealt = game.fleets().dealt;
    let hinted = hinted_shots(game, seat);
    let aimed_alone = 2 * hinted.min(own.count(&[Grade::Best])) < own.verdicts.len();
    let deserves_praise =
        aimed_alone && own.summary.accuracy >= 85 && own.count(&[Grade::Blunder]) == 0;
    match factor {
        Factor::TooShort => panic!("both sides fired"),
        Factor::GaveUp { is_own, left, rival_left } => {
            assert_eq!(game.battle().resigned(), Some(if is_own { seat } else { seat.other() }));
            assert_eq!(
                (left, rival_left),
                (own.summary.left, rival.map(|rival| rival.summary.left))
            );
        }
        Factor::PoorAim { wasted, shots, .. } => {
            assert!(goes_with_result(false) && own.poor_shots() > 0 && wasted >= HALF_A_SHOT);
            assert_eq!((wasted, shots), (own.summary.lost_to_aim, own.verdicts.len()));
        }
        Factor::BetterAim { wasted, rival_wasted } => {
            let theirs = rival.unwrap().summary;
            assert!(
                goes_with_result(true) && aimed_alone && own.summary.accuracy > theirs.accuracy
            );
            assert_eq!((wasted, rival_wasted), (own.summary.lost_to_aim, theirs.lost_to_aim));
        }
        Factor::SteadyAim { accuracy, saved } => {
            assert!(deserves_praise && saved.abs() < 100);
            assert_eq!((accuracy, saved), (own.summary.accuracy, own.saved_by_luck()));
        }
        Factor::Hints { hints, shots } => {
            assert!(goes_with_result(true) && !aimed_alone);
            assert_eq!((hints, shots), (hinted, own.verdicts.len()));
        }
        Factor::Remembered { .. } => {
            assert!(goes_with_result(false) && !game.fleets().recalled.is_empty());
            assert_eq!(review.hiding_by(seat), Some(HidingNote::Foreseen));
        }
        Factor::Outfoxed { delay } => {
            assert!(goes_with_result(true) && !game.fleets().recalled.is_empty() && delay >= 100);
            assert!(matches!(review.hiding_by(seat), Some(HidingNote::Placed(_))));
        }
        Factor::FoundQuickly { shots, is_memory_saved } => {
            let admirals = rival.unwrap().target.targeting();
            assert!(admirals.is_cleared() && shots == admirals.shots().len());
            assert!(is_memory_saved && !game.fleets().recalled.is_empty());
            assert!(matches!(review.hiding_by(seat), Some(HidingNote::Placed(_))));
        }
        Factor::OwnFleet(hiding) => {
            assert!(!dealt.includes(seat) && hiding.quality != HidingQuality::Usual);
            assert!(goes_with_result(hiding.quality == HidingQuality::Good));
            assert_eq!(review.hiding_by(seat), Some(HidingNote::Placed(hiding)));
        }
        Factor::RivalFleet { hiding, .. } => {
            assert!(!dealt.includes(seat.other()) && hiding.quality != HidingQuality::Usual);
            assert!(goes_with_result(hiding.quality == HidingQuality::Poor));
        }
        Factor::OwnLuck { saved, aimed_well, sign } => {
            own.check_luck(saved, sign);
            assert!(goes_with_result(saved > 0) && aimed_well == deserves_praise);
        }
        Factor::RivalLuck { saved, sign } => {
            rival.unwrap().check_luck(saved, sign);
            assert!(goes_with_result(saved < 0) && saved_by_luck.is_none());
        }
        Factor::Even { saved, rival_saved } => {
            assert_eq!(
                (saved, rival_saved),
                (own.saved_by_luck(), rival.map(|rival| rival.saved_by_luck()))
            );
            let lead_in_luck = saved - rival_saved.unwrap_or(0);
            assert!(lead_in_luck.abs() < 100 || !goes_with_result(lead_in_luck > 0));
        }
    }
    if let Highlight::PoorShots(aims) = takeaway.picture.highlight {
        assert_eq!(aims.len(), own.poor_shots());
    }
}

/// What the ending says of the loser holds for all that they fired, in the battle or before it.
fn check_ending(game: &BattleshipGame) {
    let Some(decider) = Decider::of(game) else {
        return assert!(game.facts().is_hunt() || game.battle().resigned().is_some());
    };
    let winner = game.battle().winner().unwrap();
    let target = match game.duel() {
        Some((viewer, duel)) if duel.role_in(winner, viewer) == Some(Role::Host) => {
            duel.hunt().unwrap().battle().enemy_board().clone()
        }
        _ => game.battle().facing(winner.other()).clone(),
    };
    let board = target.targeting();
    let fired = (board.shots().len(), game.battle().shot_count(winner));
    match decider {
        Decider::NeverHit => assert!(board.hits().is_empty()),
        Decider::NeverFound(kind, _) => {
            let ship = target.fleet().ships().iter().find(|ship| ship.kind() == kind).unwrap();
            assert!(!ship.cells().intersects(board.hits()));
        }
        Decider::FellShort(hits) => assert!(hits > 0 && !board.is_cleared()),
        Decider::Slower { shots, winners_shots } => {
            assert!(board.is_cleared() && shots > winners_shots && fired == (shots, winners_shots));
        }
        Decider::FiredSecond { shots } => {
            assert!(board.is_cleared() && fired == (shots, shots) && game.facts().opener == winner);
        }
    }
}

fn check_goals(game: &BattleshipGame, review: &GameReview) {
    let accuracy =
        review.shots_of(Seat::First).and_then(Review::summary).map(|summary| summary.accuracy);
    let par = || HuntScore::of(game).unwrap().par;
    let is_met = |goal: &&Goal| goal.is_met_by_battle(game, accuracy, |_| par() as u8);
    for goal in Goal::VARIANTS.iter().filter(is_met) {
        assert!(game.hints() == 0 && game.battle().resigned().is_none(), "{goal:?}");
        assert!(game.is_won() || *goal == Goal::Accurate, "{goal:?}");
        match goal {
            Goal::Accurate => assert!(accuracy >= Some(ACCURACY_WANTED)),
            Goal::UnderPar => assert!(game.battle().shot_count(Seat::First) < par()),
            Goal::OutlastMemory => {
                assert_eq!(review.foreknowledge(Seat::Second), Some(Foreknowledge::Remembered));
            }
            _ => {}
        }
    }
}

/// Checks every review of one game, and gives their lessons.
fn check(game: &BattleshipGame) -> Vec<Factor> {
    let review = GameReview::whole(game);
    for seat in Seat::BOTH {
        if let Some(side) = Revealed::of(game, &review, seat) {
            side.check_sums_against_grades();
        }
        let is_called_dealt = matches!(review.hiding_by(seat), Some(HidingNote::Dealt(_)));
        assert!(
            review.hiding_by(seat).is_none()
                || is_called_dealt == game.fleets().dealt.includes(seat)
        );
    }
    check_ending(game);
    check_goals(game, &review);
    let pupils = if game.facts().is_shared() { &Seat::BOTH[..] } else { &[Seat::First] };
    let lessons = pupils.iter().map(|&seat| {
        let takeaway = review.takeaway(seat).unwrap();
        // A test shows what it printed only if it fails.
        println!("{seat:?} is told {:?}", takeaway.factor);
        check_lesson(game, &review, seat, &takeaway);
        takeaway.factor
    });
    lessons.collect()
}

/// `lessons` must each be given at least once, so that their checks are known to have run.
fn check_many(games: fn(Rules, &mut StdRng) -> Vec<BattleshipGame>, seeds: u64, lessons: &str) {
    let mut given = BTreeSet::new();
    for seed in 0..seeds {
        let rules = if seed % 4 == 0 { Rules::Classic } else { Rules::Plus };
        println!("Seed {seed}");
        for factor in games(rules, &mut rng(seed)).iter().flat_map(check) {
            given.insert(String::from_iter(
                format!("{factor:?}").chars().take_while(char::is_ascii_alphabetic),
            ));
        }
    }
    assert!(lessons.split_whitespace().all(|lesson| given.contains(lesson)), "{given:?}");
}

#[test]
fn reviews_of_battles_against_the_computer_agree_with_themselves() {
    check_many(
        games::against_computer,
        100,
        "BetterAim GaveUp Hints OwnFleet OwnLuck PoorAim Remembered RivalFleet RivalLuck TooShort",
    );
}

#[test]
fn reviews_of_pass_and_play_agree_with_themselves() {
    check_many(
        games::pass_and_play,
        30,
        "BetterAim Even GaveUp Hints OwnFleet OwnLuck PoorAim RivalFleet RivalLuck",
    );
}

#[test]
fn reviews_of_hunts_agree_with_themselves() {
    check_many(games::hunt, 60, "GaveUp Hints OwnLuck PoorAim RivalFleet SteadyAim TooShort");
}

#[test]
fn reviews_of_duels_agree_with_themselves() {
    check_many(games::duel, 45, "GaveUp OwnFleet OwnLuck PoorAim RivalFleet RivalLuck");
}

/// These two lessons are too rare to come up among the first seeds.
#[test]
fn reviews_of_battles_in_which_admiral_was_misled_agree_with_themselves() {
    let classic = &games::against_computer(Rules::Classic, &mut rng(128))[0];
    assert!(matches!(check(classic)[..], [Factor::Outfoxed { .. }]));
    let games = (0..1000).flat_map(|seed| games::against_computer(Rules::Plus, &mut rng(seed)));
    let mut remembered = games.filter(|game| !game.fleets().recalled.is_empty());
    assert!(remembered.any(|game| matches!(check(&game)[..], [Factor::FoundQuickly { .. }])));
}
