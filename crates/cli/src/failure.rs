//! Why the command failed: the message, and the exit status that goes with it.

use std::io::{self, Write};
use std::process::ExitCode;

use counterpick::ErrorKind;

use crate::watch::{INTERRUPTED, was_interrupted};

const NO_ANSWER: u8 = 1;
const BAD_INPUT: u8 = 2;

pub(crate) enum Failure {
    Refused(counterpick::Error),
    /// The arguments parse, but make no sense together.
    Usage(String),
    /// What was being done, and what the system said.
    System(String, io::Error),
}

impl From<counterpick::Error> for Failure {
    fn from(error: counterpick::Error) -> Self {
        Self::Refused(error)
    }
}

impl Failure {
    pub(crate) fn report(self) -> ExitCode {
        let (message, status) = match self {
            // The reader has all it wants, as with `| head`.
            Self::System(_, cause) if cause.kind() == io::ErrorKind::BrokenPipe => {
                return ExitCode::SUCCESS;
            }
            Self::System(doing, cause) => (format!("cannot {doing}: {cause}"), BAD_INPUT),
            Self::Usage(message) => (message, BAD_INPUT),
            Self::Refused(error) => {
                let status = match error.kind() {
                    ErrorKind::Stopped if was_interrupted() => INTERRUPTED,
                    ErrorKind::Infeasible | ErrorKind::Stopped => NO_ANSWER,
                    _ => BAD_INPUT,
                };
                (error.to_string(), status)
            }
        };
        // With standard error closed too, the status is all that can be said.
        let _ = writeln!(anstream::stderr(), "\x1b[1;31merror:\x1b[0m {message}");
        ExitCode::from(status)
    }
}
