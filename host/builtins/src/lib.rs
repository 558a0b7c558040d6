//! The built-in kinds, embedded. The crate is tiny because every change to a plugin rebuilds it.

use std::io::Read;

pub struct Builtin {
    /// `Kind.group`.
    pub kind: &'static str,
    pub core: bool,
    pub reference_only: bool,
    pub edits_policy: bool,
    /// If it has an IAM policy: whether that takes conditions, and audit configurations.
    pub policy: Option<(bool, bool)>,
    /// That of the plugin file which the code and the manifest would make.
    pub digest: &'static str,
    pub code: &'static Code,
    /// Its folder among its service's files.
    pub folder: &'static str,
    /// Its `test.yaml`.
    pub sample: Option<&'static str>,
    /// Its sample costs next to nothing on a real project.
    pub is_cheap: bool,
    deflated_service: &'static [u8],
    deflated_manifest: &'static [u8],
    deflated_schemas: &'static [u8],
}

pub struct Code {
    pub digest: &'static str,
    deflated: &'static [u8],
    compiled: &'static OnAPage<[u8]>,
}

/// Machine code runs where it lies. No Linux has larger pages than this.
#[repr(C, align(65536))]
struct OnAPage<T: ?Sized>(T);

impl Code {
    pub fn bytes(&self) -> Vec<u8> {
        inflate(self.deflated)
    }
}

/// The machine code that the build made of a built-in component.
pub fn precompiled(digest: &str) -> Option<&'static [u8]> {
    let mut codes = KINDS.iter().map(|builtin| builtin.code).chain([MAPPING]);
    codes.find(|code| code.digest == digest).map(|code| &code.compiled.0)
}

impl Builtin {
    /// The source of every kind of its service: a JSON object of each file's text, by its path.
    pub fn service_json(&self) -> Vec<u8> {
        inflate(self.deflated_service)
    }

    pub fn schemas_json(&self) -> String {
        String::from_utf8(inflate(self.deflated_schemas)).expect("the build wrote it")
    }

    /// Without its schemas.
    pub fn manifest_json(&self) -> Vec<u8> {
        inflate(self.deflated_manifest)
    }
}

fn inflate(deflated: &[u8]) -> Vec<u8> {
    let mut bytes = Vec::new();
    flate2::read::DeflateDecoder::new(deflated).read_to_end(&mut bytes).expect("the build deflated it");
    bytes
}

include!(concat!(env!("OUT_DIR"), "/kinds.rs"));
