//! `--batch`: a question a line in, an answer a line out.

use std::io::{self, Write};
use std::path::PathBuf;

use counterpick::damage::Tally;

use crate::failure::Failure;
use crate::files::Files;
use crate::output::{Destination, Out};

/// Runs `answer_lines`, and says on standard error how many lines it refused.
pub(crate) fn write(
    output: Option<PathBuf>,
    files: &Files,
    answer_lines: impl FnOnce(&mut Out) -> io::Result<Tally>,
) -> Result<(), Failure> {
    Destination::new(output, files)?.write(|out| {
        let Tally { errors, lines, .. } = answer_lines(out)?;
        if errors > 0 {
            let _ = writeln!(
                anstream::stderr(),
                "{errors} of {lines} lines got an error line"
            );
        }
        Ok(())
    })
}
