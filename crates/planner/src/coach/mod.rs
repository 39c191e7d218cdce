//! The coach: each choice's chance, from the value and a look ahead.
//!
//! | module | its job |
//! |---|---|
//! | `look` | playing a choice out |
//! | `question`, `orders`, `futility`, `weighing`, `advice` | all the choices of one position |
//! | `whole` | the coach as the player of whole battles, so that it can be measured |
//! | `calibration` | how its stated chances come true |

mod advice;
mod calibration;
mod futility;
mod look;
mod orders;
mod question;
mod weighing;
mod whole;

pub use advice::{Advice, Memory, Weighed, advise};
pub use calibration::Tenth;
pub use orders::Orders;
pub use question::Question;
pub use whole::Coach;

/// Steps of the engine, for six against six.
const USUAL_LEARNING: f64 = 1.4e6;
/// The share of a time limit that is for learning. The rest is for measuring.
const LEARNED: f64 = 0.85;
