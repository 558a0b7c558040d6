//! What is put on record about a cloud write: who, what and why. It holds no body, and so no secret.

#[derive(Clone, Debug)]
pub struct WriteRecord {
    pub principal: String,
    /// The cloud name.
    pub resource: String,
    pub method: String,
    pub url: String,
    /// The grants of a policy edit.
    pub added: String,
    pub removed: String,
    pub why: Motive,
    /// The fields that differ.
    pub changes: String,
    /// `None` if the answer was lost.
    pub status: Option<u16>,
}

impl WriteRecord {
    pub fn corrected_drift(&self) -> bool {
        self.why == Motive::Drift && self.status.is_some_and(|status| (200..300).contains(&status))
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Motive {
    Create,
    #[default]
    Update,
    /// The object was up to date, and the resource has changed or gone.
    Drift,
    Delete,
    Lease,
    /// A change cannot be finished, and what it interrupted is put back.
    Restore,
    /// A policy is written as it is, to show that the identity may write it.
    Proof,
}

impl Motive {
    pub fn name(self) -> &'static str {
        match self {
            Self::Create => "create",
            Self::Update => "update",
            Self::Drift => "drift",
            Self::Delete => "delete",
            Self::Lease => "lease",
            Self::Restore => "restore",
            Self::Proof => "proof",
        }
    }
}
