mod early;
mod early_cases;
pub(crate) mod recording;
