//! Why an identity has no token.

use davit_engine::ports::NoAnswer;

#[derive(Clone, Debug, thiserror::Error)]
pub enum TokenError {
    #[error(transparent)]
    NoAnswer(#[from] NoAnswer),
    /// A server answered, and not with what was asked for.
    #[error("{message}")]
    Answered { status: u16, api_is_disabled: bool, message: String },
    /// In the words of `google-cloud-auth`.
    #[error("{0}")]
    Credentials(String),
    /// The same, for a failure that it says may pass.
    #[error("{0}")]
    Interrupted(String),
    #[error(
        "{0}. Outside Google Cloud, set GOOGLE_APPLICATION_CREDENTIALS or run `gcloud auth application-default login`"
    )]
    Metadata(Box<TokenError>),
    #[error("{}. To fix it: {}", .0.problem, .0.fix)]
    Chain(BrokenLink),
    /// The credentials themselves could not be read, or gave no token.
    #[error("{place} cannot be used: {why}")]
    Unusable { place: String, why: String },
}

impl TokenError {
    pub(crate) fn may_pass(&self) -> bool {
        match self {
            Self::NoAnswer(silence) => silence.may_pass,
            Self::Answered { status, .. } => matches!(status, 429 | 500..),
            Self::Interrupted(_) => true,
            Self::Metadata(cause) => cause.may_pass(),
            Self::Chain(broken) => broken.may_pass,
            Self::Credentials(_) | Self::Unusable { .. } => false,
        }
    }

    /// Whether Google turned the request down, so that asking again will not help.
    pub(crate) fn is_refusal(&self) -> bool {
        matches!(self, Self::Answered { status: 400..410, .. })
    }
}

/// The step of a Workload Identity chain that failed.
#[derive(Clone, Debug)]
pub struct BrokenLink {
    /// `pool`, `token-request`, `token-exchange` or `impersonation`.
    pub link: &'static str,
    pub problem: String,
    pub fix: String,
    pub may_pass: bool,
}
