//! The page's files, which are part of the binary.

use axum::http::{Uri, header};
use axum::response::{IntoResponse, Response};
use include_dir::{Dir, include_dir};

use super::refusal::{self, Refusal};

static FILES: Dir = include_dir!("$CARGO_MANIFEST_DIR/page");

pub(super) async fn file(uri: Uri) -> Result<Response, Refusal> {
    let name = uri.path().strip_prefix("/page/").unwrap_or("index.html");
    let Some(file) = FILES.get_file(name) else {
        return Err(refusal::not_found().await);
    };
    let media_type = match name.rsplit('.').next() {
        Some("html") => "text/html; charset=utf-8",
        Some("css") => "text/css; charset=utf-8",
        Some("js") => "text/javascript; charset=utf-8",
        Some("svg") => "image/svg+xml",
        _ => "text/plain; charset=utf-8",
    };
    Ok(([(header::CONTENT_TYPE, media_type)], file.contents()).into_response())
}

pub(super) async fn controls() -> impl IntoResponse {
    let json = [(header::CONTENT_TYPE, "application/json")];
    (json, counterpick::front_end::controls())
}
