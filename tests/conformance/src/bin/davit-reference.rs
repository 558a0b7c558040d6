//! `./dev reference`: rewrites `docs/kinds/`.

use std::path::Path;

use anyhow::Context;
use davit_conformance::{Runner, reference, shared_dir};

fn main() -> anyhow::Result<()> {
    let shared = shared_dir().context("the pages count Config Connector's fixtures, which are not here")?;
    let runner = Runner::new(davit_native::kinds().clone())?;
    let pages = reference::pages(&runner, &shared.join("config-connector/fixtures"))?;
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../docs/kinds");
    if folder.is_dir() {
        std::fs::remove_dir_all(&folder)?;
    }
    std::fs::create_dir_all(&folder)?;
    Ok(pages.iter().try_for_each(|(name, text)| std::fs::write(folder.join(name), text))?)
}
