//! Runs the binary in a scratch folder.

use std::path::{Path, PathBuf};

use serde_json::Value;
use tempfile::TempDir;

pub(crate) const BINARY: &str = env!("CARGO_BIN_EXE_counterpick");

pub(crate) fn repository() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..")
}

/// A folder that commands run in, removed when dropped.
pub(crate) struct Folder(TempDir);

/// A finished command.
#[derive(Debug)]
pub(crate) struct Run {
    pub(crate) status: i32,
    pub(crate) stdout: String,
    pub(crate) stderr: String,
}

impl Folder {
    /// Holds these files, as name and contents.
    pub(crate) fn with(files: &[(&str, &str)]) -> Self {
        let folder = tempfile::tempdir().unwrap();
        for (name, contents) in files {
            std::fs::write(folder.path().join(name), contents).unwrap();
        }
        Self(folder)
    }

    pub(crate) fn path(&self) -> &Path {
        self.0.path()
    }

    /// Runs `counterpick ARGUMENTS`, which are split as a shell would.
    pub(crate) fn run(&self, arguments: &str) -> Run {
        run_in(self.path(), arguments, "")
    }

    pub(crate) fn json(&self, arguments: &str) -> Value {
        self.run(&format!("{arguments} --format json")).json()
    }
}

pub(crate) fn run_in(folder: &Path, arguments: &str, stdin: &str) -> Run {
    let output = assert_cmd::Command::new(BINARY)
        .args(shlex::split(arguments).unwrap())
        .current_dir(folder)
        .env_remove("CLICOLOR_FORCE")
        .write_stdin(stdin)
        .output()
        .unwrap();
    Run {
        status: output.status.code().unwrap(),
        stdout: String::from_utf8(output.stdout).unwrap(),
        stderr: String::from_utf8(output.stderr).unwrap(),
    }
}

impl Run {
    /// The standard output of a command that must have succeeded.
    #[track_caller]
    pub(crate) fn answer(self) -> String {
        assert_eq!(self.status, 0, "{}", self.stderr);
        self.stdout
    }

    #[track_caller]
    pub(crate) fn json(self) -> Value {
        serde_json::from_str(&self.answer()).unwrap()
    }

    /// Checks that the command printed no answer, and a message with all of `parts`.
    #[track_caller]
    pub(crate) fn assert_refused(&self, status: i32, parts: &[&str]) {
        assert_eq!(
            (self.status, &*self.stdout),
            (status, ""),
            "{}",
            self.stderr
        );
        for part in parts {
            assert!(self.stderr.contains(part), "no {part:?} in {}", self.stderr);
        }
    }
}
