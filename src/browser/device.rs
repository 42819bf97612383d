//! The clock, the address bar, entropy and the other things that `app::Device` asks for.

use js_sys::{Date, Reflect};
use rand::SeedableRng;
use rand::rngs::StdRng;
use wasm_bindgen::{JsValue, UnwrapThrowExt};
use wasm_bindgen_futures::{JsFuture, spawn_local};

use super::sound::{self, Speaker};
use super::{files, navigator_has, window};
use crate::app::{Cue, Device, HistoryStep, Route};
use crate::calendar::{Day, Timestamp};

const TAB_KEY: &str = "second-guess:tab";
const MINUTE_MILLISECONDS: f64 = 60_000.0;

#[derive(Default)]
pub(crate) struct Browser {
    speaker: Speaker,
}

impl Device for Browser {
    fn now(&self) -> Timestamp {
        Timestamp(Date::now() as u64)
    }

    fn today(&self) -> Day {
        day_of(self.now())
    }

    fn minutes_to_midnight(&self) -> u16 {
        let now = Date::new_0();
        let month = now.get_month() as i32;
        let tomorrow = now.get_date() as i32 + 1;
        let midnight = Date::new_with_year_month_day(now.get_full_year(), month, tomorrow);
        ((midnight.get_time() - now.get_time()) / MINUTE_MILLISECONDS).ceil() as u16
    }

    fn show_address(&self, route: &Route, step: HistoryStep) {
        let Ok(history) = window().history() else { return };
        let address = route.to_string();
        // Safari refuses more than 100 history changes in 30 seconds. The page still changes.
        _ = match step {
            HistoryStep::Push => history.push_state_with_url(&JsValue::NULL, "", Some(&address)),
            HistoryStep::Replace => {
                // The state is kept, since it holds the key of the scroll position (`scroll.rs`).
                let state = history.state().unwrap_or_default();
                history.replace_state_with_url(&state, "", Some(&address))
            }
        };
    }

    fn play(&self, cue: Cue) {
        // An audio error is ignored, since the game can go on without sound.
        _ = self.speaker.play(cue);
        sound::vibrate(cue);
    }

    fn download(&self, file_name: &str, text: &str) -> bool {
        files::download(file_name, text).is_ok()
    }

    fn ask_to_keep_storage(&self) {
        if navigator_has("storage")
            && JsValue::from_str("persist").js_in(&window().navigator().storage())
            && let Ok(answer) = window().navigator().storage().persist()
        {
            // A sandboxed frame rejects the promise, and `web/loader` treats an unhandled
            // rejection as a crash.
            spawn_local(async { _ = JsFuture::from(answer).await });
        }
    }

    fn kept_in_tab(&self) -> Option<String> {
        window().session_storage().ok()??.get_item(TAB_KEY).ok()?
    }

    fn keep_in_tab(&self, text: Option<&str>) {
        let Ok(Some(storage)) = window().session_storage() else { return };
        // If the browser refuses, the tab still has the text until it is reloaded.
        _ = match text {
            Some(text) => storage.set_item(TAB_KEY, text),
            None => storage.remove_item(TAB_KEY),
        };
    }
}

/// Gives the day in the player's time zone.
pub(crate) fn day_of(moment: Timestamp) -> Day {
    let date = Date::new(&(moment.0 as f64).into());
    // JavaScript counts months from 0.
    let month = date.get_month() + 1;
    Day::new(date.get_full_year() as u16, month as u8, date.get_date() as u8).unwrap_or(Day::EPOCH)
}

pub(crate) fn address() -> String {
    window().location().hash().unwrap_or_default()
}

/// Seals and salts need unpredictable bytes, so a browser with no secure entropy cannot run the app.
pub(crate) fn secure_rng() -> StdRng {
    let mut seed = [0; 32];
    getrandom::fill(&mut seed).ok().unwrap_throw();
    StdRng::from_seed(seed)
}

/// Only Safari has `navigator.standalone`, and a Mac's Safari has no touch points.
pub(crate) fn is_ios() -> bool {
    navigator_has("standalone") && window().navigator().max_touch_points() > 0
}

pub(crate) fn is_installed_on_ios() -> bool {
    is_ios() && Reflect::get(&window().navigator(), &"standalone".into()) == Ok(JsValue::TRUE)
}
