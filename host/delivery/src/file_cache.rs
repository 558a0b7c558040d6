//! Plugin files by digest, so that the last good version outlives its source.

use std::path::Path;

use anyhow::Context;
use cap_std::ambient_authority;
use cap_std::fs::Dir;
use davit_sandbox::Package;

/// Without a cache folder it keeps nothing.
pub(crate) struct FileCache(Option<Dir>);

impl FileCache {
    pub fn open(cache: Option<&Path>, installation: &str) -> anyhow::Result<Self> {
        let open = |cache: &Path| {
            let (cache, own) =
                (Dir::open_ambient_dir(cache, ambient_authority())?, format!("plugins/{installation}"));
            cache.create_dir_all(&own)?;
            cache.open_dir(own)
        };
        Ok(Self(cache.map(open).transpose().context("cannot keep plugins in the cache folder")?))
    }

    fn name(digest: &str) -> Option<String> {
        davit_oci::is_digest(digest).then(|| format!("{}.wasm", digest.replace(':', "-")))
    }

    pub fn has(&self, digest: &str) -> bool {
        self.0.as_ref().zip(Self::name(digest)).is_some_and(|(folder, name)| folder.exists(name))
    }

    pub fn load(&self, digest: &str) -> Option<Package> {
        let file = self.0.as_ref()?.read(Self::name(digest)?).ok()?;
        Package::parse(&file).ok().filter(|package| package.digest == digest)
    }

    pub fn keep(&self, digest: &str, file: &[u8]) {
        let Some((folder, name)) = self.0.as_ref().zip(Self::name(digest)) else { return };
        // Pods can share the folder, and all have one process id.
        let partial = format!("{name}.{:x}", fastrand::u64(..));
        if let Err(error) = folder.write(&partial, file).and_then(|()| folder.rename(&partial, folder, name))
        {
            tracing::warn!(digest, %error, "cannot keep the plugin in the cache folder");
        }
    }

    pub fn forget(&self, digest: &str) {
        if let Some((folder, name)) = self.0.as_ref().zip(Self::name(digest)) {
            let _ = folder.remove_file(name);
        }
    }
}
