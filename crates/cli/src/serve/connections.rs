//! Taking connections, and dropping those that never finish their request's head.

use std::time::Duration;

use axum::Router;
use axum::serve::Listener;
use hyper::server::conn::http1;
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use tokio::net::TcpListener;

/// A connection may stand idle between two requests for as long.
const LONGEST_HEAD: Duration = Duration::from_secs(10);

/// Serves until the process ends. A head never gets longer than the work would.
pub(super) async fn serve(mut listener: TcpListener, router: Router, max_time: Duration) -> ! {
    let mut http = http1::Builder::new();
    (http.timer(TokioTimer::new())).header_read_timeout(LONGEST_HEAD.min(max_time));
    loop {
        let (stream, _) = Listener::accept(&mut listener).await;
        let service = TowerToHyperService::new(router.clone());
        tokio::spawn(http.serve_connection(TokioIo::new(stream), service));
    }
}
