//! What a caller asks: the inputs and the options.

use std::fmt;
use std::sync::Arc;

use crate::monitor::Unwatched;
use crate::{Input, Monitor, Options};

/// The inputs and options of one question. The command line, the page and Python all build this.
///
/// ```
/// use counterpick::{Input, Request};
///
/// let mut request = Request::new(
///     Input::new("ours", "name,rating\nAda,1620\nBo,1480\n"),
///     Input::new("theirs", "name,rating\nCy,1700\nDee,1500\n"),
/// );
/// request.options.draw_rate = Some(0.2);
/// ```
#[derive(Clone, Default)]
#[non_exhaustive]
pub struct Request {
    /// Our roster or paste.
    pub ours: Option<Input>,
    /// The rivals' rosters or pastes, one for each trainer.
    pub theirs: Vec<Input>,
    /// A matchup table in place of both rosters: ours in rows, theirs in columns.
    pub table: Option<Input>,
    /// Beside a table: our costs, groups and ratings.
    pub roster: Option<Input>,
    /// Which type beats which, for the `strength` rules.
    pub chart: Option<Input>,
    /// A patch to the Pokémon dex, for ROM hacks.
    pub dex: Option<Input>,
    /// The settings.
    pub options: Options,
    /// Watches the work, and may cancel it.
    pub monitor: Option<Arc<dyn Monitor>>,
}

impl Request {
    /// Our roster against one rival's.
    pub fn new(ours: Input, theirs: Input) -> Self {
        Self {
            ours: Some(ours),
            theirs: vec![theirs],
            ..Self::default()
        }
    }

    /// A matchup table: ours in rows, theirs in columns.
    pub fn from_table(table: Input) -> Self {
        Self {
            table: Some(table),
            ..Self::default()
        }
    }

    pub(crate) fn monitor(&self) -> &dyn Monitor {
        self.monitor.as_deref().unwrap_or(&Unwatched)
    }
}

impl fmt::Debug for Request {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Request")
            .field("ours", &self.ours)
            .field("theirs", &self.theirs)
            .field("table", &self.table)
            .field("options", &self.options)
            .finish_non_exhaustive()
    }
}
