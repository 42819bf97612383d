//! Times the Battleship opponents and coach, natively or in a page. `bench/battleship-speed` runs it.

// The library keeps these modules private, so they are compiled again here, and mostly not used.
#![allow(dead_code, unused_imports)]

#[path = "../src/battleship/mod.rs"]
mod battleship;
#[path = "../src/calendar.rs"]
mod calendar;
#[path = "../src/hex.rs"]
mod hex;
#[path = "../src/seal.rs"]
mod seal;
#[path = "../src/wording.rs"]
mod wording;

use std::cell::RefCell;

use battleship::coach::{Review, hiding_note, hint};
use battleship::odds::Berths;
use battleship::opponents::{Gunner, Opponent};
use battleship::par::{greedy_aim, play_out};
use battleship::{Rules, Waters};
use rand::SeedableRng;
use rand::rngs::StdRng;

const GAMES: u64 = 20;
/// The costliest case: there are habits to learn, and so no opening to fall back on.
const HIDER: Opponent = Opponent::Admiral;

#[derive(Default)]
struct Stopwatch(RefCell<Vec<(&'static str, Vec<f64>)>>);

impl Stopwatch {
    fn time<T>(&self, task: &'static str, work: impl FnOnce() -> T) -> T {
        let began = milliseconds();
        let result = std::hint::black_box(work());
        let took = milliseconds() - began;
        let mut tasks = self.0.borrow_mut();
        match tasks.iter_mut().find(|timed| timed.0 == task) {
            Some(timed) => timed.1.push(took),
            None => tasks.push((task, vec![took])),
        }
        result
    }

    fn table(self, title: &str) -> String {
        let mut table = format!("{title:<28}{:>8}{:>8}{:>8}\n", "mean", "99%", "slowest");
        for (task, mut times) in self.0.into_inner() {
            times.sort_by(f64::total_cmp);
            let mean = times.iter().sum::<f64>() / times.len() as f64;
            let (most, slowest) = (times[times.len() * 99 / 100], times[times.len() - 1]);
            table += &format!("  {task:<26}{mean:8.2}{most:8.1}{slowest:8.1}\n");
        }
        table
    }
}

fn time_review(watch: &Stopwatch, game: &Waters) {
    let mut review = Review::new(game, Some(HIDER));
    watch.time("whole review", || {
        watch.time("first verdict", || {
            while review.verdicts().is_empty() {
                watch.time("step of a review", || review.step());
            }
        });
        while !review.is_done() {
            watch.time("step of a review", || review.step());
        }
    });
}

fn time_games(rules: Rules) -> String {
    let (watch, rng) = (Stopwatch::default(), &mut StdRng::seed_from_u64(1));
    watch.time("tables, once a page", || Berths::of(rules));
    let history: Vec<_> = (0..Gunner::FLEETS_REMEMBERED).map(|_| HIDER.hide(rules, rng)).collect();
    for seed in 0..GAMES {
        let fleet = HIDER.hide(rules, rng);
        let play = |task, opponent, earlier| {
            let aim = |chart: &_| Gunner::new(opponent, rules, earlier, seed).aim(chart);
            play_out(fleet.clone(), &|chart| watch.time(task, || aim(chart)))
        };
        play("Admiral's move", Opponent::Admiral, &[]);
        play("the same, having learned", Opponent::Admiral, &history);
        let game = play("Captain's move", Opponent::Captain, &[]);
        play_out(fleet.clone(), &|chart| watch.time("greedy's move", || greedy_aim(chart)));
        play_out(fleet.clone(), &|chart| {
            Some(watch.time("hint", || hint(chart, Some(HIDER)))?.aim)
        });
        watch.time("hiding note", || hiding_note(&fleet));
        time_review(&watch, &game);
    }
    watch.table(&format!("{}, ms", rules.name()))
}

fn main() {
    show(&Rules::ALL.map(time_games).concat());
}

#[cfg(not(target_arch = "wasm32"))]
fn milliseconds() -> f64 {
    static START: std::sync::OnceLock<std::time::Instant> = std::sync::OnceLock::new();
    START.get_or_init(std::time::Instant::now).elapsed().as_secs_f64() * 1000.0
}

#[cfg(not(target_arch = "wasm32"))]
fn show(tables: &str) {
    print!("{tables}");
}

#[cfg(target_arch = "wasm32")]
#[wasm_bindgen::prelude::wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = performance, js_name = now)]
    fn milliseconds() -> f64;
    #[wasm_bindgen(js_namespace = document, js_name = write)]
    fn show(tables: &str);
}
