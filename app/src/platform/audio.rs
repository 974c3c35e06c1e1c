//! Synthesised sound. Each tone has its own oscillator, so sounds overlap, and nothing ever waits
//! for audio or fails without it.

use std::cell::{Cell, OnceCell, RefCell};

use wasm_bindgen::prelude::*;
pub use web_sys::OscillatorType as Wave;
use web_sys::{AudioContext, AudioContextState, DynamicsCompressorNode, GainNode, OscillatorNode};

use super::device;
use super::paint::after_paint;

/// Long enough that a tone starts without a click.
const ATTACK: f64 = 0.006;
/// The time constant of a held tone's fade.
const RELEASE: f64 = 0.015;
/// The quickest tap still makes a note.
const SHORTEST_HOLD: f64 = 0.14;
/// An exponential ramp can't reach zero.
const SILENT: f32 = 0.0001;

/// One note. Times are in seconds.
#[derive(Clone, Copy)]
pub struct Tone {
    wave: Wave,
    pitch: f32,
    end_pitch: f32,
    delay: f64,
    length: f64,
    level: f32,
}

impl Tone {
    pub const fn new(wave: Wave, pitch: f32, length: f64) -> Self {
        Self { wave, pitch, end_pitch: pitch, delay: 0.0, length, level: 0.25 }
    }

    pub const fn sliding_to(self, end_pitch: f32) -> Self {
        Self { end_pitch, ..self }
    }

    pub const fn after(self, delay: f64) -> Self {
        Self { delay, ..self }
    }

    pub const fn at_level(self, level: f32) -> Self {
        Self { level, ..self }
    }
}

/// A tone that has been started.
struct Voice {
    oscillator: OscillatorNode,
    envelope: GainNode,
    start: f64,
}

impl Voice {
    fn fade_at(&self, time: f64) -> Result<(), JsValue> {
        self.envelope.gain().set_target_at_time(0.0, time, RELEASE)?;
        self.oscillator.stop_with_when(time + 10.0 * RELEASE)
    }
}

#[derive(Clone)]
struct Speaker {
    context: AudioContext,
    /// Keeps overlapping sounds from clipping.
    limiter: DynamicsCompressorNode,
}

thread_local! {
    static SPEAKER: OnceCell<Option<Speaker>> = const { OnceCell::new() };
    static VOLUME: Cell<f32> = const { Cell::new(1.0) };
    static HELD: RefCell<Option<Voice>> = const { RefCell::new(None) };
    static IGNORE: Closure<dyn FnMut(JsValue)> = Closure::new(|_| {});
}

/// From 0, which is mute, to 1.
pub fn set_volume(volume: f32) {
    VOLUME.set(volume);
}

pub(super) fn volume() -> f32 {
    VOLUME.get()
}

pub(super) fn may_sound() -> bool {
    VOLUME.get() > 0.0 && device::has_been_used() && !device::is_hidden()
}

/// Opening the audio device is slow, and so is each wave's first use. This does both ahead of time, if the
/// browser allows. An open device is woken at once, since iOS allows that only during a press.
pub fn prepare() {
    if SPEAKER.with(|speaker| speaker.get().is_some()) {
        Speaker::awake();
    } else if may_sound() {
        after_paint(|| {
            if let Some(Ok(unheard)) = Speaker::awake().map(|speaker| speaker.context.create_oscillator()) {
                for wave in [Wave::Triangle, Wave::Square, Wave::Sawtooth] {
                    unheard.set_type(wave);
                }
            }
        });
    }
}

/// After a switch of apps, iOS can leave the device silent while it says that it runs. The next sound
/// wakes it from a true suspension.
pub fn suspend() {
    if let Some(Ok(suspending)) = SPEAKER.with(|speaker| Some(speaker.get()?.as_ref()?.context.suspend())) {
        let _ = IGNORE.with(|ignore| suspending.catch(ignore));
    }
}

pub fn play(tones: &[Tone]) {
    let Some(speaker) = Speaker::awake() else { return };
    for tone in tones {
        let _ = speaker.pluck(tone);
    }
}

/// Plays the pitches one after another, `step` seconds apart, each shaped like `tone`.
pub fn play_tune(tone: Tone, step: f64, pitches: &[f32]) {
    for (index, &pitch) in pitches.iter().enumerate() {
        play(&[Tone { pitch, end_pitch: pitch, delay: tone.delay + step * index as f64, ..tone }]);
    }
}

/// Like [`play`], but also from a hidden tab, for a game that goes on without its player.
pub fn call_out(tones: &[Tone]) {
    let is_allowed = VOLUME.get() > 0.0 && device::has_been_used();
    let Some(speaker) = is_allowed.then(Speaker::woken).flatten() else { return };
    for tone in tones {
        let _ = speaker.pluck(tone);
    }
}

/// Sounds a tone evenly for its length, or until [`let_go`] or the next `hold`.
pub fn hold(tone: Tone) {
    let_go();
    let voice = Speaker::awake().and_then(|speaker| speaker.strike(&tone).ok());
    HELD.set(voice.filter(|voice| voice.fade_at(voice.start + tone.length).is_ok()));
}

pub fn let_go() {
    if let Some(voice) = HELD.take() {
        let now = voice.oscillator.context().current_time();
        let _ = voice.fade_at(now.max(voice.start + SHORTEST_HOLD));
    }
}

impl Speaker {
    fn awake() -> Option<Self> {
        may_sound().then(Self::woken).flatten()
    }

    fn woken() -> Option<Self> {
        let speaker = SPEAKER.with(|speaker| speaker.get_or_init(|| Self::connect().ok()).clone())?;
        // Not `== Suspended`: iOS also has an `interrupted` state.
        if speaker.context.state() != AudioContextState::Running
            && let Ok(resuming) = speaker.context.resume()
        {
            let _ = IGNORE.with(|ignore| resuming.catch(ignore));
        }
        Some(speaker)
    }

    fn connect() -> Result<Self, JsValue> {
        let context = AudioContext::new()?;
        let limiter = context.create_dynamics_compressor()?;
        limiter.threshold().set_value(-8.0);
        limiter.connect_with_audio_node(&context.destination())?;
        Ok(Self { context, limiter })
    }

    /// Starts a tone and raises it to its level.
    fn strike(&self, tone: &Tone) -> Result<Voice, JsValue> {
        let start = self.context.current_time() + tone.delay;
        let oscillator = self.context.create_oscillator()?;
        oscillator.set_type(tone.wave);
        oscillator.frequency().set_value(tone.pitch);
        let envelope = self.context.create_gain()?;
        envelope.gain().set_value(0.0);
        envelope.gain().set_value_at_time(0.0, start)?;
        envelope.gain().linear_ramp_to_value_at_time(tone.level * VOLUME.get(), start + ATTACK)?;
        oscillator.connect_with_audio_node(&envelope)?.connect_with_audio_node(&self.limiter)?;
        oscillator.start_with_when(start)?;
        Ok(Voice { oscillator, envelope, start })
    }

    fn pluck(&self, tone: &Tone) -> Result<(), JsValue> {
        let Voice { oscillator, envelope, start } = self.strike(tone)?;
        let end = start + tone.length;
        oscillator.frequency().set_value_at_time(tone.pitch, start)?;
        oscillator.frequency().exponential_ramp_to_value_at_time(tone.end_pitch, end)?;
        // A straight fall first: an exponential one alone is inaudible for most of its length.
        envelope
            .gain()
            .linear_ramp_to_value_at_time(tone.level * VOLUME.get() / 3.0, start + tone.length / 2.0)?;
        envelope.gain().exponential_ramp_to_value_at_time(SILENT, end)?;
        oscillator.stop_with_when(end)
    }
}
