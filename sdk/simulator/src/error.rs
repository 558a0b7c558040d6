//! Google's error bodies.

use serde_json::{Value, json};

use crate::message::Response;

pub type Result<T = Value> = std::result::Result<T, ApiError>;

#[derive(Clone, Debug)]
pub struct ApiError {
    pub http: u16,
    /// The name of a `google.rpc.Code`.
    pub status: &'static str,
    /// The reason that older APIs put in `errors`.
    pub reason: &'static str,
    pub message: String,
    /// Typed messages, such as a `google.rpc.ErrorInfo`.
    pub details: Vec<Value>,
}

/// How an API names an error: by `status`, by the `reason` in `errors`, or by both.
#[derive(Clone, Copy, PartialEq)]
pub enum ErrorStyle {
    Status,
    Reason,
    Both,
}

/// HTTP status, RPC code, its name, and the older APIs' reason. The first row of a status is its default.
const CODES: [(u16, u8, &str, &str); 15] = [
    (400, 3, "INVALID_ARGUMENT", "invalid"),
    (400, 9, "FAILED_PRECONDITION", "failedPrecondition"),
    (401, 16, "UNAUTHENTICATED", "authError"),
    (403, 7, "PERMISSION_DENIED", "forbidden"),
    (404, 5, "NOT_FOUND", "notFound"),
    (409, 10, "ABORTED", "conflict"),
    (409, 6, "ALREADY_EXISTS", "alreadyExists"),
    (412, 9, "FAILED_PRECONDITION", "conditionNotMet"),
    (429, 8, "RESOURCE_EXHAUSTED", "rateLimitExceeded"),
    (499, 1, "CANCELLED", "clientClosedRequest"),
    (500, 13, "INTERNAL", "backendError"),
    (501, 12, "UNIMPLEMENTED", "notImplemented"),
    (502, 14, "UNAVAILABLE", "backendError"),
    (503, 14, "UNAVAILABLE", "backendError"),
    (504, 4, "DEADLINE_EXCEEDED", "backendError"),
];
const UNKNOWN_CODE: u8 = 2;
/// An error with this reason has OAuth's shape.
pub const INVALID_GRANT: &str = "invalid_grant";

impl ApiError {
    pub fn new(http: u16, message: impl Into<String>) -> Self {
        let row = CODES.iter().find(|row| row.0 == http);
        let (status, reason) = row.map_or(("UNKNOWN", "unknown"), |row| (row.2, row.3));
        Self { http, status, reason, message: message.into(), details: Vec::new() }
    }

    pub fn invalid(message: impl Into<String>) -> Self {
        Self::new(400, message)
    }

    pub fn precondition(message: impl Into<String>) -> Self {
        Self::new(400, message).with_status("FAILED_PRECONDITION")
    }

    pub fn not_found(name: &str) -> Self {
        Self::new(404, format!("Resource '{name}' was not found"))
    }

    pub fn already_exists(name: &str) -> Self {
        Self::new(409, format!("Resource '{name}' already exists.")).with_status("ALREADY_EXISTS")
    }

    pub fn required(field: &str) -> Self {
        Self::invalid(format!("Required field '{field}' is not set.")).with_reason("required")
    }

    /// Compute and BigQuery say 403, and only the reason tells it from a missing permission.
    pub fn rate_limit(service: &str, project: &str) -> Self {
        let host = format!("{service}.googleapis.com");
        let status = if matches!(service, "compute" | "bigquery") { 403 } else { 429 };
        let message = format!("Quota exceeded for the limit 'Requests per minute' of service '{host}'.");
        let error = Self::new(status, message).with_reason("rateLimitExceeded");
        match service {
            "bigquery" | "storage" => error,
            _ => error.with_info(
                "RATE_LIMIT_EXCEEDED",
                json!({"consumer": format!("projects/{project}"), "service": host}),
            ),
        }
    }

    /// An unknown name changes nothing.
    pub fn with_status(mut self, status: &str) -> Self {
        if let Some(row) = CODES.iter().find(|row| row.2 == status) {
            (self.status, self.reason) = (row.2, row.3);
        }
        self
    }

    pub fn with_reason(mut self, reason: &'static str) -> Self {
        self.reason = reason;
        self
    }

    /// `reason` is a `google.api.ErrorReason`.
    pub fn with_info(mut self, reason: &str, metadata: Value) -> Self {
        self.details.push(json!({
            "@type": "type.googleapis.com/google.rpc.ErrorInfo",
            "domain": "googleapis.com",
            "reason": reason,
            "metadata": metadata,
        }));
        self
    }

    /// The `google.rpc.Status` of a failed operation.
    pub fn rpc_status(&self) -> Value {
        let row = CODES.iter().find(|row| row.2 == self.status);
        json!({"code": row.map_or(UNKNOWN_CODE, |row| row.1), "message": self.message})
    }

    pub fn into_response(self, style: ErrorStyle) -> Response {
        if self.reason == INVALID_GRANT {
            let body = json!({"error": self.reason, "error_description": self.message});
            return Response { status: self.http, body, ..Response::default() };
        }
        let mut error = json!({"code": self.http, "message": self.message});
        // Details come from Google's front end, which always gives the status.
        if style != ErrorStyle::Reason || !self.details.is_empty() {
            error["status"] = self.status.into();
        }
        if style != ErrorStyle::Status {
            let domain = match self.reason {
                "accessNotConfigured" | "rateLimitExceeded" => "usageLimits",
                _ => "global",
            };
            error["errors"] = json!([{"domain": domain, "message": self.message, "reason": self.reason}]);
        }
        if !self.details.is_empty() {
            error["details"] = self.details.into();
        }
        Response { status: self.http, body: json!({"error": error}), ..Response::default() }
    }
}
