//! The words for the ratings and the personal bests.

use super::{locale, rule_sets, sentences, t};
use crate::app::RatingNews;
use crate::app::pages::progress::Bests;
use crate::battleship::coach::rating::{Losses, Waste};
use crate::battleship::rules::Rules;

/// Wasting at most this much of each shot, in per cent, is no weakness.
const SLIGHT_WASTE: i32 = 5;

pub(crate) fn number(rating: i32) -> String {
    locale::number(rating.into(), 0)
}

pub(crate) fn news(rules: Rules, news: RatingNews) -> String {
    let rules = rule_sets::short_name(rules);
    match news {
        RatingNews::Awaited => t!("rating-awaited", rules = rules),
        RatingNews::First(rating) => t!("rating-first", rules = rules, rating = rating),
        RatingNews::Moved { rating, change } => {
            let way = match change {
                ..0 => "down",
                0 => "same",
                _ => "up",
            };
            t!("rating-moved", rules = rules, rating = rating, way = way, points = change.abs())
        }
    }
}

/// Says whether a shot loses more in searching or in finishing.
pub(crate) fn weaker_part(Losses { searching, finishing }: Losses) -> String {
    let per_cent = |waste: Waste| (100.0 * waste.share().unwrap_or(0.0)).round() as i32;
    if per_cent(searching).max(per_cent(finishing)) <= SLIGHT_WASTE {
        return t!("rating-no-weakness");
    }
    let verdict = if per_cent(searching) >= per_cent(finishing) {
        t!("rating-weak-searching")
    } else {
        t!("rating-weak-finishing")
    };
    let figures =
        t!("rating-waste", searching = per_cent(searching), finishing = per_cent(finishing));
    sentences([verdict, figures])
}

pub(crate) fn bests(bests: &Bests) -> Vec<(String, String)> {
    let fewest = |&(rules, shots): &(Rules, u8)| {
        (t!("best-shots", rules = rule_sets::short_name(rules)), shots.to_string())
    };
    let mut figures: Vec<_> = bests.fewest_shots.iter().map(fewest).collect();
    figures.push((t!("best-streak"), bests.longest_streak.to_string()));
    figures.push((t!("best-puzzles"), bests.puzzles_solved.to_string()));
    figures
}
