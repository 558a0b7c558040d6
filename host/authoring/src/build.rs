//! From a plugin's folder to its file.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use anyhow::{Context, ensure};
use davit_contract::manifest::Manifest;
use davit_generator::discovery::Discovery;
use davit_generator::draft::refresh;
use davit_generator::mistake::{Mistake, Mistakes};
use davit_generator::schema::{self, Schema};
use davit_generator::source::{self, Source};
use davit_generator::{compile, derive, guests};

use crate::diagnose::explain;
use crate::files::write;
use crate::packing::{Built, Components};
use crate::{Language, sdk};

const PYTHON_FILE: &str = "plugin.py";

pub fn build(folder: &Path, discovery: Option<&Path>, components: &Components) -> anyhow::Result<Built> {
    ensure!(
        folder.join(source::FILE).is_file(),
        "{} has no {}; give a plugin's folder, or start one with `davit plugin new`",
        folder.display(),
        source::FILE
    );
    let (source, manifest) = read(folder, discovery).map_err(|error| explain(folder, &error))?;
    if let Some(given) = &components.given {
        sdk::unpack(folder, Language::Declarative)?;
        return Built::new(&(given.bytes)(), &manifest);
    }
    let language = language(folder, &source)?;
    sdk::unpack(folder, language)?;
    let package = source.code.as_deref().unwrap_or_default();
    match language {
        Language::Declarative => components.declarative(manifest),
        Language::Rust => Built::new(&components.rust(folder, &source, || rust(folder, package))?, &manifest),
        Language::Python => Built::new(&python(folder)?, &manifest),
    }
}

/// The manifest that a build would pack.
pub fn manifest(folder: &Path, discovery: Option<&Path>) -> anyhow::Result<Manifest> {
    Ok(read(folder, discovery)?.1)
}

fn read(folder: &Path, discovery: Option<&Path>) -> anyhow::Result<(Source, Manifest)> {
    let (source, mut schema) = (Source::load(folder)?, Schema::load(folder)?);
    let (file, discovery) = (folder.join(schema::FILE), discovery.map(|path| Discovery::new(path.into())));
    // First, since `kind.yaml` may already name a field that the API has gained.
    if let Some(discovery) = discovery.as_ref().filter(|_| file.is_file()) {
        refresh(&source, &mut schema, discovery)?;
    }
    let mut manifest = compile(&source, &schema)?;
    let is_blind = source.mapping.get.is_none() && source.code.is_none();
    ensure!(
        !is_blind || source.mapping.update.is_empty(),
        Mistake::under(
            &["update"],
            "it would never be made, since nothing reads the resource; add `get: GET {name}`"
        )
    );
    let Some(discovery) = discovery else {
        return Ok((source, manifest));
    };
    let mut problems = derive::derive(&source, &mut schema, &discovery)?;
    if !file.is_file() {
        // With nowhere to keep what was derived, Discovery changes no field. Without its rules for
        // comparing, though, a value that Google respells would be written again and again.
        problems.extend(unmapped(&schema));
        let Schema { compare, assumed, checks, .. } = schema;
        manifest = compile(&source, &Schema { compare, assumed, checks, ..Schema::default() })?;
    } else if problems.is_empty() {
        manifest = compile(&source, &schema)?;
        write(&file, &schema.to_yaml())?;
    }
    ensure!(problems.is_empty(), Mistakes(problems));
    Ok((source, manifest))
}

fn unmapped(schema: &Schema) -> impl Iterator<Item = Mistake> {
    [("fields", &schema.spec), ("status", &schema.status)].into_iter().flat_map(|(part, entries)| {
        entries.iter().filter_map(move |(field, entry)| {
            let reason = entry.get("api")?["unmapped"].as_str()?;
            Some(Mistake::under(
                &[part, field],
                format!("{reason}; correct it, or give its API path as `to`"),
            ))
        })
    })
}

/// Code that would be left out of the plugin is an error.
fn language(folder: &Path, source: &Source) -> anyhow::Result<Language> {
    let (has_rust, has_python) = (folder.join("Cargo.toml").is_file(), folder.join(PYTHON_FILE).is_file());
    let problem = match (source.code.is_some(), has_rust, has_python) {
        (true, true, false) => return Ok(Language::Rust),
        (false, false, true) => return Ok(Language::Python),
        (false, false, false) if source.config.is_none() => return Ok(Language::Declarative),
        (false, false, false) => {
            "`config` is for a plugin with code; remove it, add the code, or build with --component"
        }
        (_, true, true) => "the folder has both Cargo.toml and plugin.py; remove one",
        (true, false, _) => "`crate` names a Cargo package, but the folder has no Cargo.toml; remove `crate`",
        (false, true, false) => "the folder has a Cargo.toml; name its package with `crate: NAME`",
    };
    let key = if source.code.is_some() { "crate" } else { "config" };
    Err(explain(folder, &Mistake::at(&[key], problem).into()))
}

fn rust(folder: &Path, package: &str) -> anyhow::Result<Vec<u8>> {
    let target = env::var_os("CARGO_TARGET_DIR").map_or_else(|| folder.join("target"), PathBuf::from);
    guests::build(folder, package, &std::path::absolute(target)?)
}

fn python(folder: &Path) -> anyhow::Result<Vec<u8>> {
    let sdk = folder.join(sdk::FOLDER);
    let component = sdk.join("component.wasm");
    let output = Command::new("componentize-py")
        .arg("--wit-path")
        .arg(sdk.join("wit"))
        .args(["--world", "plugin", "componentize", "davit_guest", "--python-path"])
        .arg(sdk.join("sdk/python"))
        .arg("--python-path")
        .arg(folder)
        .arg("--output")
        .arg(&component)
        .output()
        .context("cannot run componentize-py; install it with `pip install componentize-py==0.25.1`")?;
    let report = String::from_utf8_lossy(&output.stderr);
    ensure!(output.status.success(), "{} did not build:\n{report}", folder.join(PYTHON_FILE).display());
    Ok(fs::read(component)?)
}
