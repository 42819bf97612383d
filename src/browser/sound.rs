//! Short sounds, synthesised so that there is nothing to download, and the buzz of each.

use std::cell::OnceCell;

use js_sys::Array;
use wasm_bindgen::JsValue;
use web_sys::{AudioContext, OscillatorType};

use super::{navigator_has, window};
use crate::app::Cue;

const VOLUME: f32 = 0.12;
const SECONDS_BETWEEN_NOTES: f64 = 0.11;
/// Until a shell lands or two weapons meet: `--flight` in `styles/tokens.css`.
const FLIGHT_MILLISECONDS: u32 = 200;
/// It falls for as long as the flight lasts.
const WHISTLE: Tune = Tune {
    wave: OscillatorType::Sine,
    seconds: FLIGHT_MILLISECONDS as f64 / 1000.0,
    notes: &[(1400.0, 700.0)],
};

struct Tune {
    wave: OscillatorType,
    /// Of each note.
    seconds: f64,
    /// The hertz from and to which each note slides.
    notes: &'static [(f32, f32)],
}

fn tune(cue: Cue) -> Tune {
    use OscillatorType::{Sawtooth, Sine, Square, Triangle};
    let (wave, seconds, notes): (_, _, &[_]) = match cue {
        Cue::Miss => (Sine, 0.15, &[(520.0, 180.0), (300.0, 620.0)]),
        Cue::Hit => (Square, 0.3, &[(220.0, 45.0)]),
        Cue::Sunk => (Sawtooth, 0.45, &[(240.0, 80.0), (160.0, 50.0), (110.0, 30.0)]),
        Cue::Point => (Triangle, 0.15, &[(659.0, 659.0), (880.0, 880.0)]),
        Cue::PointLost => (Triangle, 0.2, &[(247.0, 196.0)]),
        Cue::Tie => (Triangle, 0.1, &[(392.0, 392.0), (392.0, 392.0)]),
        Cue::Win => (Triangle, 0.3, &[(523.0, 523.0), (659.0, 659.0), (1047.0, 1047.0)]),
        Cue::Loss => (Triangle, 0.3, &[(392.0, 392.0), (311.0, 311.0), (262.0, 220.0)]),
    };
    Tune { wave, seconds, notes }
}

/// Milliseconds of buzzing and of rest, in turn.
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
        let pattern = [0, FLIGHT_MILLISECONDS].iter().chain(buzz(cue)).copied().map(JsValue::from);
        window().navigator().vibrate_with_pattern(&pattern.collect::<Array>());
    }
}

/// Its audio context is made for the first sound: browsers allow none before a click or a key.
#[derive(Default)]
pub(super) struct Speaker(OnceCell<Result<AudioContext, JsValue>>);

impl Speaker {
    pub(super) fn play(&self, cue: Cue) -> Result<(), JsValue> {
        let audio = self.0.get_or_init(AudioContext::new).as_ref().map_err(JsValue::clone)?;
        _ = audio.resume()?;
        if matches!(cue, Cue::Miss | Cue::Hit | Cue::Sunk) {
            schedule(audio, &WHISTLE, audio.current_time())?;
        }
        schedule(audio, &tune(cue), audio.current_time() + WHISTLE.seconds)
    }
}

fn schedule(audio: &AudioContext, tune: &Tune, mut start: f64) -> Result<(), JsValue> {
    for &(from, to) in tune.notes {
        let (oscillator, fade) = (audio.create_oscillator()?, audio.create_gain()?);
        oscillator.set_type(tune.wave);
        for (level, from, to) in [(oscillator.frequency(), from, to), (fade.gain(), VOLUME, 0.001)]
        {
            level.set_value_at_time(from, start)?;
            level.exponential_ramp_to_value_at_time(to, start + tune.seconds)?;
        }
        oscillator.connect_with_audio_node(&fade)?.connect_with_audio_node(&audio.destination())?;
        oscillator.start_with_when(start)?;
        oscillator.stop_with_when(start + tune.seconds)?;
        start += SECONDS_BETWEEN_NOTES;
    }
    Ok(())
}
