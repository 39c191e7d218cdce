//! Rosters, charts and tables in every format and encoding, and the three puzzles.

#![no_main]

use std::io::{Cursor, Write};

use counterpick::{Input, Puzzle, solve_puzzle};
use counterpick_fuzz::{assert_printable, read_every_way};
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipWriter};

/// A changed archive only fails its checksum, so a workbook comes as its unpacked parts: each is
/// a line `==== NAME` and then its contents.
fn pack(parts: &str) -> Option<Vec<u8>> {
    let options = SimpleFileOptions::default().compression_method(CompressionMethod::Stored);
    let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
    for part in parts.split("==== ").skip(1) {
        let (name, contents) = part.split_once('\n')?;
        archive.start_file(name, options).ok()?;
        archive.write_all(contents.as_bytes()).ok()?;
    }
    Some(archive.finish().ok()?.into_inner())
}

libfuzzer_sys::fuzz_target!(|file: &[u8]| {
    if file.starts_with(b"==== ")
        && let Some(workbook) = pack(&String::from_utf8_lossy(file))
    {
        return read_every_way(&workbook);
    }
    read_every_way(file);
    for puzzle in [Puzzle::Packyman, Puzzle::Codewar, Puzzle::Monsters] {
        let outcome = solve_puzzle(puzzle, &Input::new("puzzle", file));
        assert_printable(&outcome.unwrap_or_else(|error| error.to_string()));
    }
});
