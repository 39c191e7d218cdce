//! Where the answer goes: standard output, or a file that appears whole or not at all.

use std::fs::{self, File};
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

use anstream::{AutoStream, ColorChoice};
use counterpick::{Answer, Findings, Format};
use tempfile::NamedTempFile;

use crate::failure::Failure;
use crate::files::Files;

const BUFFER_BYTES: usize = 1 << 16;

/// Buffered, so that the many small writes of a report cost no dynamic call each.
pub(crate) type Out<'a> = BufWriter<&'a mut dyn Write>;

pub(crate) enum Destination {
    Stdout,
    File(PathBuf),
}

impl Destination {
    /// Refuses a path that is one of the inputs, or that cannot be written, before any work is done for it.
    pub(crate) fn new(path: Option<PathBuf>, inputs: &Files) -> Result<Self, Failure> {
        match path.filter(|path| path != Path::new("-")) {
            Some(path) if inputs.includes(&path) => Err(Failure::Usage(format!(
                "--output {path:?} is one of the inputs, and would be lost; choose another name"
            ))),
            Some(path) => match check(&path) {
                Ok(()) => Ok(Self::File(path)),
                Err(cause) => Err(Failure::System(format!("write {path:?}"), cause)),
            },
            None => Ok(Self::Stdout),
        }
    }

    pub(crate) fn write(
        &self,
        write: impl FnOnce(&mut Out) -> io::Result<()>,
    ) -> Result<(), Failure> {
        match self {
            Self::Stdout => buffered(&mut io::stdout().lock(), write)
                .map_err(|cause| Failure::System("write the answer".into(), cause)),
            Self::File(path) => replace(path, write)
                .map_err(|cause| Failure::System(format!("write {path:?}"), cause)),
        }
    }

    pub(crate) fn write_answer(
        &self,
        answer: &Answer<impl Findings>,
        format: Format,
    ) -> Result<(), Failure> {
        let is_coloured = matches!((self, format), (Self::Stdout, Format::Text))
            && AutoStream::choice(&io::stdout()) != ColorChoice::Never;
        if is_coloured {
            // Older Windows consoles understand colours only once this has asked them to.
            let _ = AutoStream::auto(io::stdout());
            return self.write(|out| answer.write_coloured(out));
        }
        self.write(|out| answer.write(format, out))?;
        // A spreadsheet's table has no room for warnings, and a file is not read at once.
        if matches!(format, Format::Csv | Format::Paste) || matches!(self, Self::File(_)) {
            for warning in &answer.warnings {
                let _ = writeln!(anstream::stderr(), "\x1b[1;33mwarning:\x1b[0m {warning}");
            }
        }
        Ok(())
    }
}

fn buffered(
    sink: &mut dyn Write,
    write: impl FnOnce(&mut Out) -> io::Result<()>,
) -> io::Result<()> {
    let mut out = BufWriter::with_capacity(BUFFER_BYTES, sink);
    write(&mut out)?;
    out.flush()
}

/// A device or a pipe is not tried, as opening it may wait or have an effect.
fn check(path: &Path) -> io::Result<()> {
    let names_a_folder = path.to_string_lossy().ends_with(std::path::is_separator);
    match fs::metadata(path) {
        Ok(existing) if existing.is_dir() => Err(io::ErrorKind::IsADirectory.into()),
        Ok(existing) if !existing.is_file() => Ok(()),
        _ if names_a_folder => Err(io::ErrorKind::IsADirectory.into()),
        _ => draft_beside(path).map(drop),
    }
}

/// The file's real path, and a new file in its folder.
fn draft_beside(path: &Path) -> io::Result<(PathBuf, NamedTempFile)> {
    let path = fs::canonicalize(path).or_else(|_| std::path::absolute(path))?;
    let folder = path.parent().ok_or(io::ErrorKind::InvalidInput)?;
    let draft = (tempfile::Builder::new().prefix(".counterpick-"))
        .make_in(folder, |draft| File::create_new(draft))?;
    Ok((path, draft))
}

/// Writes beside the file and renames, following a link and keeping the file's permissions.
fn replace(path: &Path, write: impl FnOnce(&mut Out) -> io::Result<()>) -> io::Result<()> {
    let existing = fs::metadata(path).ok();
    if existing.as_ref().is_some_and(|it| !it.is_file()) {
        // A device or a pipe must be written to, not replaced.
        return buffered(&mut File::create(path)?, write);
    }
    let (path, mut draft) = draft_beside(path)?;
    if let Some(existing) = existing {
        draft.as_file().set_permissions(existing.permissions())?;
    }
    buffered(draft.as_file_mut(), write)?;
    draft.as_file().sync_all()?;
    draft.persist(&path)?;
    Ok(())
}
