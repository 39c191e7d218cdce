//! Cargo sees edits to the embedded files by itself, but not a new or removed one.

fn main() {
    println!("cargo::rerun-if-changed=page");
}
