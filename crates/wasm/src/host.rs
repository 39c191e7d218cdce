//! The bindings to `js/host.js`: one message in, one reply out, and the clock and the seed that WebAssembly lacks.

#![expect(unsafe_code, reason = "these are the bindings")]

use std::sync::Mutex;
use std::time::Duration;

use counterpick::Monitor;

#[link(wasm_import_module = "host")]
unsafe extern "C" {
    /// Fills the bytes from `to` with the message that `ask` was told the length of.
    fn read_message(to: *mut u8);
    /// These two only read the text, and only until they return.
    safe fn reply(text: *const u8, length: usize, is_refusal: bool);
    safe fn progress(stage: *const u8, length: usize, done: usize, total: usize);
    safe fn milliseconds() -> f64;
    pub(crate) safe fn random_seed() -> u32;
}

const PROGRESS_INTERVAL: Duration = Duration::from_millis(100);

// SAFETY: nothing else in the module has this name.
#[unsafe(no_mangle)]
extern "C" fn ask(length: usize) {
    // A panic ends in a trap, which would not say why.
    std::panic::set_hook(Box::new(|panic| {
        send(Err(crate::fault(&panic.to_string())))
    }));
    let mut message = vec![0; length];
    // SAFETY: the host writes exactly `length` bytes, for which there is room.
    unsafe { read_message(message.as_mut_ptr()) };
    send(crate::answer(&message));
}

fn send(outcome: Result<String, String>) {
    let (Ok(text) | Err(text)) = &outcome;
    reply(text.as_ptr(), text.len(), outcome.is_err());
}

/// The host cancels work by dropping the whole instance, so this has only the clock and the progress.
#[derive(Default)]
pub(crate) struct Host {
    last_told: Mutex<Option<Duration>>,
}

impl Monitor for Host {
    fn progress(&self, stage: &str, done: usize, total: usize) {
        let (Ok(mut last_told), now) = (self.last_told.lock(), self.now()) else {
            return;
        };
        if done == total || last_told.is_none_or(|then| now >= then + PROGRESS_INTERVAL) {
            *last_told = Some(now);
            progress(stage.as_ptr(), stage.len(), done, total);
        }
    }

    fn now(&self) -> Duration {
        Duration::from_secs_f64(milliseconds() / 1000.0)
    }
}
