//! The page is embedded in the binary, which must be rebuilt when a file of it is added or changed.

fn main() {
    println!("cargo::rerun-if-changed=page");
}
