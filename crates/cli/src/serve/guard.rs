//! Keeps other sites out: they may not call the server, pose as it, or frame its page.

use std::net::IpAddr;
use std::sync::Arc;

use axum::extract::{Request, State};
use axum::http::uri::Authority;
use axum::http::{HeaderMap, HeaderValue, header};
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};

use super::refusal::{Cause, Refusal};

const POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; \
    connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'; \
    require-trusted-types-for 'script'";

const HEADERS: [(&str, &str); 6] = [
    ("content-security-policy", POLICY),
    ("x-content-type-options", "nosniff"),
    ("referrer-policy", "same-origin"),
    ("cross-origin-opener-policy", "same-origin"),
    ("cross-origin-resource-policy", "same-origin"),
    ("cache-control", "no-store"),
];

pub(super) struct Guard {
    is_loopback_only: bool,
    names: Vec<String>,
}

impl Guard {
    pub(super) fn new(address: IpAddr, mut names: Vec<String>) -> Self {
        names.push("localhost".into());
        Self {
            is_loopback_only: address.is_loopback(),
            names,
        }
    }

    /// Any site can point a name of its own at this machine, so names must be known beforehand.
    fn knows(&self, host: &str) -> bool {
        let Ok(authority) = host.parse::<Authority>() else {
            return false;
        };
        let name = authority.host();
        let is_known = match name.trim_matches(['[', ']']).parse::<IpAddr>() {
            Ok(address) => address.is_loopback() || !self.is_loopback_only,
            Err(_) => false,
        };
        let is_listed = self.names.iter().any(|it| it.eq_ignore_ascii_case(name));
        (is_known || is_listed) && !host.contains('@')
    }

    fn admit(&self, headers: &HeaderMap) -> Result<(), Refusal> {
        let text = |name| headers.get(name).map(|it| it.to_str().unwrap_or_default());
        let Some(host) = text(header::HOST).filter(|host| self.knows(host)) else {
            let refusal = Refusal::new(Cause::Forbidden, "the Host header names another server");
            return Err(refusal.with_hint("start the server with --allow-host NAME to use a name"));
        };
        let is_ours = |origin: &str| match origin.split_once("://") {
            Some(("http" | "https", authority)) => authority.eq_ignore_ascii_case(host),
            _ => false,
        };
        if text(header::ORIGIN).is_none_or(is_ours) {
            return Ok(());
        }
        let message = "pages of another origin may not call this server";
        Err(Refusal::new(Cause::Forbidden, message))
    }
}

pub(super) async fn check(
    State(guard): State<Arc<Guard>>,
    request: Request,
    next: Next,
) -> Response {
    let mut response = match guard.admit(request.headers()) {
        Ok(()) => next.run(request).await,
        Err(refusal) => refusal.into_response(),
    };
    for (name, value) in HEADERS {
        (response.headers_mut()).insert(name, HeaderValue::from_static(value));
    }
    response
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_open_server_takes_any_address_but_only_listed_names() {
        let guard = |address: &str| Guard::new(address.parse().unwrap(), vec!["Den.local".into()]);
        let (closed, open) = (guard("127.0.0.1"), guard("0.0.0.0"));
        for (host, when_closed, when_open) in [
            ("localhost:1", true, true),
            ("[::1]:1", true, true),
            ("den.local", true, true),
            ("192.0.2.7:1", false, true),
            ("localhost.example:1", false, false),
            ("127.0.0.1.example", false, false),
            ("other.example@localhost", false, false),
            ("", false, false),
        ] {
            let known = (closed.knows(host), open.knows(host));
            assert_eq!(known, (when_closed, when_open), "{host}");
        }
    }
}
