//! Short sounds, synthesised so that there is nothing to download, and their vibrations.

use std::cell::RefCell;
use std::rc::{Rc, Weak};

use gloo_timers::callback::Timeout;
use js_sys::Array;
use wasm_bindgen::JsValue;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{AudioContext, AudioContextState, OscillatorType};

use super::{navigator_has, window};
use crate::app::Cue;

const VOLUME: f32 = 0.12;
/// A note fades to this, since an exponential ramp cannot reach zero.
const SILENCE: f32 = 0.001;
const SECONDS_BETWEEN_NOTES: f64 = 0.11;
/// A shell lands, or two weapons meet, after this long. It must equal `--flight` in `styles/tokens.css`.
const FLIGHT_MILLISECONDS: u32 = 200;
/// This is longer than any tune plus the wait for the computer's reply. Safari starts an
/// `AudioContext` only during a user gesture, so the reply must reuse the one from the player's shot.
const KEEP_OPEN_MILLISECONDS: u32 = 3000;
/// A shell's whistle falls for as long as the flight lasts.
const WHISTLE: Tune = Tune {
    wave: OscillatorType::Sine,
    note_seconds: FLIGHT_MILLISECONDS as f64 / 1000.0,
    notes: &[(1400.0, 700.0)],
};

struct Tune {
    wave: OscillatorType,
    note_seconds: f64,
    /// Each note slides from its first frequency to its second, in hertz.
    notes: &'static [(f32, f32)],
}

fn tune(cue: Cue) -> Tune {
    use OscillatorType::{Sawtooth, Sine, Square, Triangle};
    let (wave, note_seconds, notes): (_, _, &[_]) = match cue {
        Cue::Miss => (Sine, 0.15, &[(520.0, 180.0), (300.0, 620.0)]),
        Cue::Hit => (Square, 0.3, &[(220.0, 45.0)]),
        Cue::Sunk => (Sawtooth, 0.45, &[(240.0, 80.0), (160.0, 50.0), (110.0, 30.0)]),
        Cue::Point => (Triangle, 0.15, &[(659.0, 659.0), (880.0, 880.0)]),
        Cue::PointLost => (Triangle, 0.2, &[(247.0, 196.0)]),
        Cue::Tie => (Triangle, 0.1, &[(392.0, 392.0), (392.0, 392.0)]),
        Cue::Win => (Triangle, 0.3, &[(523.0, 523.0), (659.0, 659.0), (1047.0, 1047.0)]),
        Cue::Loss => (Triangle, 0.3, &[(392.0, 392.0), (311.0, 311.0), (262.0, 220.0)]),
    };
    Tune { wave, note_seconds, notes }
}

/// Gives the milliseconds of buzzing and of rest, in turn.
fn buzz(cue: Cue) -> &'static [u32] {
    match cue {
        Cue::Miss | Cue::Tie => &[],
        Cue::Point => &[25],
        Cue::Hit | Cue::PointLost => &[60],
        Cue::Sunk => &[80, 40, 160],
        Cue::Win => &[40, 60, 40, 60, 120],
        Cue::Loss => &[300],
    }
}

pub(super) fn vibrate(cue: Cue) {
    if navigator_has("vibrate") && !buzz(cue).is_empty() {
        // A pattern begins with a buzz, so one of no length comes before the wait.
        let wait = [0, FLIGHT_MILLISECONDS];
        let pattern = wait.iter().chain(buzz(cue)).copied().map(JsValue::from);
        window().navigator().vibrate_with_pattern(&pattern.collect::<Array>());
    }
}

/// An audio context that closes when it is dropped. One that runs on can keep a machine awake.
struct Output {
    audio: AudioContext,
}

impl Drop for Output {
    fn drop(&mut self) {
        if let Ok(closing) = self.audio.close() {
            // `web/loader` treats an unhandled rejection as a crash.
            spawn_local(async { _ = JsFuture::from(closing).await });
        }
    }
}

/// The speaker has only a `Weak` to its `Output`. Each sound's timer holds an `Rc`, so the
/// `AudioContext` closes when the last timer ends.
#[derive(Default)]
pub(super) struct Speaker {
    output: RefCell<Weak<Output>>,
}

impl Speaker {
    /// iOS stops a context when the player switches apps. A stopped context is replaced, since
    /// resuming it can fail, or play all its waiting notes at once.
    fn output(&self) -> Result<Rc<Output>, JsValue> {
        if let Some(output) = self.output.borrow().upgrade()
            && output.audio.state() == AudioContextState::Running
        {
            return Ok(output);
        }
        let output = Rc::new(Output { audio: AudioContext::new()? });
        self.output.replace(Rc::downgrade(&output));
        Ok(output)
    }

    pub(super) fn play(&self, cue: Cue) -> Result<(), JsValue> {
        let output = self.output()?;
        let audio = &output.audio.clone();
        Timeout::new(KEEP_OPEN_MILLISECONDS, move || drop(output)).forget();
        if matches!(cue, Cue::Miss | Cue::Hit | Cue::Sunk) {
            schedule(audio, &WHISTLE, audio.current_time())?;
        }
        schedule(audio, &tune(cue), audio.current_time() + WHISTLE.note_seconds)
    }
}

fn schedule(audio: &AudioContext, tune: &Tune, mut start: f64) -> Result<(), JsValue> {
    for &(from, to) in tune.notes {
        let end = start + tune.note_seconds;
        let oscillator = audio.create_oscillator()?;
        oscillator.set_type(tune.wave);
        oscillator.frequency().set_value_at_time(from, start)?;
        oscillator.frequency().exponential_ramp_to_value_at_time(to, end)?;
        let fade = audio.create_gain()?;
        fade.gain().set_value_at_time(VOLUME, start)?;
        fade.gain().exponential_ramp_to_value_at_time(SILENCE, end)?;
        oscillator.connect_with_audio_node(&fade)?.connect_with_audio_node(&audio.destination())?;
        oscillator.start_with_when(start)?;
        oscillator.stop_with_when(end)?;
        start += SECONDS_BETWEEN_NOTES;
    }
    Ok(())
}
