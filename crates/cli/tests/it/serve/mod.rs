//! The JSON API of `serve`. The page itself is tested in a browser.

mod answers;
mod limits;
pub(crate) mod server;
