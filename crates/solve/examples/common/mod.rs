//! What the benchmark drivers share.

use std::error::Error;
use std::fs::File;
use std::io::{BufReader, Read};

use counterpick_solve::Table;

/// Reads a cell at a time, so that the peak memory holds one copy of the table.
pub(crate) fn read_table(path: &str, rows: usize) -> Result<Table, Box<dyn Error>> {
    let file = File::open(path)?;
    let mut cells = vec![0.0; file.metadata()?.len() as usize / size_of::<f64>()];
    let mut reader = BufReader::new(file);
    for cell in &mut cells {
        let mut bytes = [0; size_of::<f64>()];
        reader.read_exact(&mut bytes)?;
        *cell = f64::from_le_bytes(bytes);
    }
    Ok(Table::new(rows, cells.len() / rows.max(1), cells)?)
}
