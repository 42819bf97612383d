//! Short sounds, synthesised so that there is nothing to download.

use std::cell::OnceCell;

use wasm_bindgen::JsValue;
use web_sys::{AudioContext, OscillatorType};

use crate::app::Cue;

const VOLUME: f32 = 0.12;
const SECONDS_BETWEEN_NOTES: f64 = 0.11;

/// The wave, the seconds that a note lasts, and the hertz from and to which each note slides.
fn tune(cue: Cue) -> (OscillatorType, f64, &'static [(f32, f32)]) {
    match cue {
        Cue::Miss => (OscillatorType::Sine, 0.15, &[(520.0, 220.0)]),
        Cue::Hit => (OscillatorType::Square, 0.18, &[(220.0, 70.0)]),
        Cue::Sunk => (OscillatorType::Sawtooth, 0.3, &[(240.0, 80.0), (160.0, 40.0)]),
        Cue::Point => (OscillatorType::Triangle, 0.15, &[(659.0, 659.0), (880.0, 880.0)]),
        Cue::PointLost => (OscillatorType::Triangle, 0.2, &[(247.0, 196.0)]),
        Cue::Win => {
            (OscillatorType::Triangle, 0.3, &[(523.0, 523.0), (659.0, 659.0), (1047.0, 1047.0)])
        }
        Cue::Loss => {
            (OscillatorType::Triangle, 0.3, &[(392.0, 392.0), (311.0, 311.0), (262.0, 220.0)])
        }
    }
}

/// Its audio context is made for the first sound: browsers allow none before a click or a key.
#[derive(Default)]
pub(super) struct Speaker(OnceCell<Result<AudioContext, JsValue>>);

impl Speaker {
    pub(super) fn play(&self, cue: Cue) -> Result<(), JsValue> {
        let audio = self.0.get_or_init(AudioContext::new).as_ref().map_err(JsValue::clone)?;
        _ = audio.resume()?;
        let (wave, seconds, notes) = tune(cue);
        let mut start = audio.current_time();
        for &(from, to) in notes {
            let (oscillator, fade) = (audio.create_oscillator()?, audio.create_gain()?);
            oscillator.set_type(wave);
            for (level, from, to) in
                [(oscillator.frequency(), from, to), (fade.gain(), VOLUME, 0.001)]
            {
                level.set_value_at_time(from, start)?;
                level.exponential_ramp_to_value_at_time(to, start + seconds)?;
            }
            oscillator
                .connect_with_audio_node(&fade)?
                .connect_with_audio_node(&audio.destination())?;
            oscillator.start_with_when(start)?;
            oscillator.stop_with_when(start + seconds)?;
            start += SECONDS_BETWEEN_NOTES;
        }
        Ok(())
    }
}
