//! Opens the inputs, and remembers them so that no output replaces one.

use std::io;
use std::path::{Path, PathBuf};

use counterpick::Input;
use same_file::Handle;

use crate::failure::Failure;

#[derive(Default)]
pub(crate) struct Files {
    paths: Vec<PathBuf>,
    has_read_stdin: bool,
}

impl Files {
    /// Loads `FILE`, `FILE#PART`, or standard input for `-` and `-#PART`.
    pub(crate) fn open(&mut self, path: &Path) -> Result<Input, Failure> {
        let part_of_stdin = path.to_str().and_then(|path| path.strip_prefix("-#"));
        if path != Path::new("-") && part_of_stdin.is_none() {
            let input = Input::open(path)?;
            self.paths.extend([path.into(), input.name().into()]);
            return Ok(input);
        }
        self.claim_stdin()?;
        let input = Input::from_reader("standard input", io::stdin().lock())?;
        Ok(match part_of_stdin {
            Some(part) => input.with_part(part),
            None => input,
        })
    }

    /// Opens a file, or standard input for `-`, to be read a little at a time.
    pub(crate) fn stream(&mut self, path: &Path) -> Result<Box<dyn io::Read>, Failure> {
        if path == Path::new("-") {
            self.claim_stdin()?;
            return Ok(Box::new(io::stdin().lock()));
        }
        self.paths.push(path.into());
        let opened = std::fs::File::open(path).and_then(|file| match path.is_dir() {
            true => Err(io::ErrorKind::IsADirectory.into()),
            false => Ok(file),
        });
        Ok(Box::new(opened.map_err(|cause| {
            Failure::System(format!("read {path:?}"), cause)
        })?))
    }

    pub(crate) fn claim_stdin(&mut self) -> Result<(), Failure> {
        if std::mem::replace(&mut self.has_read_stdin, true) {
            let message = "standard input (-) can stand for only one file";
            return Err(Failure::Usage(message.into()));
        }
        Ok(())
    }

    pub(crate) fn open_if_given(&mut self, path: Option<&Path>) -> Result<Option<Input>, Failure> {
        path.map(|path| self.open(path)).transpose()
    }

    /// Whether `path` is one of the inputs, under any name or link.
    pub(crate) fn includes(&self, path: &Path) -> bool {
        // Opening a pipe to compare it would wait for ever.
        let handle = |path: &Path| path.is_file().then(|| Handle::from_path(path).ok())?;
        let Some(target) = handle(path) else {
            return false;
        };
        let stdin = self.has_read_stdin.then(Handle::stdin).and_then(Result::ok);
        let mut inputs = self.paths.iter().filter_map(|it| handle(it)).chain(stdin);
        inputs.any(|input| input == target)
    }
}
