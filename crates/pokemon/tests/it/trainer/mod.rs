mod early;
mod early_cases;
mod later;
mod later_cases;
pub(crate) mod recording;
