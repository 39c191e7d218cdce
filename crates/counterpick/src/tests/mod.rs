//! Keeps the generated files true to the code. `UPDATE_GENERATED=1 cargo test generated` rewrites them.

mod python;
mod schema;

/// `path` is from the repository's root.
fn assert_current(path: &str, contents: &str) {
    let file = format!("{}/../../{path}", env!("CARGO_MANIFEST_DIR"));
    if std::env::var_os("UPDATE_GENERATED").is_some() {
        std::fs::write(&file, contents).unwrap();
    }
    let written = std::fs::read_to_string(file).unwrap().replace('\r', "");
    assert!(
        written == contents,
        "{path} is out of date: run with UPDATE_GENERATED=1"
    );
}
