//! Why a request got no answer, in one shape whether the library or the server refused it.

use axum::http::{HeaderValue, StatusCode, header};
use axum::response::{IntoResponse, Response};
use counterpick::{ErrorKind, Place};
use serde::Serialize;
use serde_json::json;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Cause {
    BadInput,
    Infeasible,
    Stopped,
    Forbidden,
    NotFound,
    WrongMethod,
    TooSlow,
    TooLarge,
    Busy,
    Internal,
}

#[derive(Debug, Serialize)]
pub(super) struct Refusal {
    kind: Cause,
    message: String,
    place: Option<Box<Place>>,
    hint: Option<String>,
}

impl Refusal {
    pub(super) fn new(kind: Cause, message: impl Into<String>) -> Self {
        Self {
            kind,
            message: message.into(),
            place: None,
            hint: None,
        }
    }

    pub(super) fn bad_input(message: impl Into<String>) -> Self {
        Self::new(Cause::BadInput, message)
    }

    pub(super) fn with_hint(mut self, hint: impl Into<String>) -> Self {
        self.hint = Some(hint.into());
        self
    }

    pub(super) fn to_line(&self) -> String {
        format!("{}\n", json!({ "version": 1, "error": self }))
    }
}

impl From<counterpick::Error> for Refusal {
    fn from(error: counterpick::Error) -> Self {
        Self {
            kind: match error.kind() {
                ErrorKind::Infeasible => Cause::Infeasible,
                ErrorKind::Stopped => Cause::Stopped,
                _ => Cause::BadInput,
            },
            message: error.message().to_owned(),
            place: error.place().cloned().map(Box::new),
            hint: error.hint().map(str::to_owned),
        }
    }
}

impl IntoResponse for Refusal {
    fn into_response(self) -> Response {
        let status = match self.kind {
            Cause::BadInput => StatusCode::BAD_REQUEST,
            Cause::Infeasible | Cause::Stopped => StatusCode::UNPROCESSABLE_ENTITY,
            Cause::Forbidden => StatusCode::FORBIDDEN,
            Cause::NotFound => StatusCode::NOT_FOUND,
            Cause::WrongMethod => StatusCode::METHOD_NOT_ALLOWED,
            Cause::TooSlow => StatusCode::REQUEST_TIMEOUT,
            Cause::TooLarge => StatusCode::PAYLOAD_TOO_LARGE,
            Cause::Busy => StatusCode::SERVICE_UNAVAILABLE,
            Cause::Internal => StatusCode::INTERNAL_SERVER_ERROR,
        };
        let json = [(header::CONTENT_TYPE, "application/json")];
        let mut response = (status, json, self.to_line()).into_response();
        if self.kind == Cause::Busy {
            (response.headers_mut()).insert(header::RETRY_AFTER, HeaderValue::from(2));
        }
        response
    }
}

pub(super) async fn not_found() -> Refusal {
    Refusal::new(Cause::NotFound, "there is nothing at this address")
        .with_hint("GET /api/v1/ lists the commands")
}

pub(super) async fn wrong_method() -> Refusal {
    Refusal::new(Cause::WrongMethod, "this address takes another method")
        .with_hint("commands are sent with POST, and everything else is fetched with GET")
}
