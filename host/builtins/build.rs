//! Compiles `plugins/` and writes the table that `lib.rs` includes.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt::Write as _;
use std::io::Write as _;
use std::path::{Path, PathBuf};
use std::{env, fs};

use anyhow::Context;
use davit_compiler::{EMPTY, precompile};
use davit_generator::guests::{self, MAPPING_CRATE};
use davit_generator::schema::Schema;
use davit_generator::source::Source;
use davit_generator::{compile, kind_folders, manifest_section};
use flate2::Compression;
use flate2::write::DeflateEncoder;
use sha2::{Digest, Sha256};

fn main() -> anyhow::Result<()> {
    let workspace = Path::new(&env::var("CARGO_MANIFEST_DIR")?).join("../..");
    let out = PathBuf::from(env::var("OUT_DIR")?);
    for input in ["plugins", "wit", "sdk/contract", "sdk/mapping", "sdk/rust"] {
        println!("cargo::rerun-if-changed=../../{input}");
    }
    println!("cargo::rerun-if-env-changed=DAVIT_GUEST_TOOLCHAIN");

    let mut kinds = Vec::new();
    for folder in kind_folders(&workspace.join("plugins"))? {
        let source = Source::load(&folder)?;
        let manifest =
            compile(&source, &Schema::load(&folder)?).with_context(|| folder.display().to_string())?;
        kinds.push((guests::component_of(&source).to_owned(), manifest, folder));
    }
    let crates = BTreeSet::from_iter(kinds.iter().map(|(code, ..)| code.as_str()).chain([MAPPING_CRATE]));
    // OUT_DIR is TARGET/PROFILE/build/PACKAGE/out. Every profile shares the guests.
    let target = out.ancestors().nth(4).context("OUT_DIR is not inside a target folder")?;
    let guests = target.join("guests");
    let build = |name| anyhow::Ok((name, guests::build(&workspace, name, &guests)?));
    let components: BTreeMap<&str, _> = crates.into_iter().map(build).collect::<Result<_, _>>()?;

    let triple = env::var("TARGET")?;
    let mut table = String::new();
    let mut hashed = Vec::new();
    for (index, (name, component)) in components.iter().enumerate() {
        let input = (component, precompile(EMPTY, &triple)?);
        let compiled = guests::made_once(&guests.join(name), input, || precompile(component, &triple))?;
        fs::write(out.join(format!("{index}.wasm")), deflate(component)?)?;
        fs::write(out.join(format!("{index}.compiled")), compiled)?;
        let hash = Sha256::new_with_prefix(component);
        let digest = hex::encode(hash.clone().finalize());
        let [wasm, compiled] = ["wasm", "compiled"]
            .map(|end| format!(r#"include_bytes!(concat!(env!("OUT_DIR"), "/{index}.{end}"))"#));
        writeln!(
            table,
            r#"static CODE_{index}: Code = Code {{ deflated: {wasm}, compiled: &OnAPage(*{compiled}), digest: "sha256:{digest}" }};"#
        )?;
        hashed.push(hash);
    }
    let index_of =
        |name: &str| components.keys().position(|own| *own == name).context("a crate was not built");
    let mapping = index_of(MAPPING_CRATE)?;
    writeln!(table, "/// The component that runs declarative plugin files.")?;
    writeln!(table, "pub static MAPPING: &Code = &CODE_{mapping};")?;
    let services: Vec<_> =
        BTreeSet::from_iter(kinds.iter().filter_map(|(.., folder)| folder.parent())).into_iter().collect();
    for (index, service) in services.iter().enumerate() {
        fs::write(
            out.join(format!("{index}.service")),
            deflate(&serde_json::to_vec(&files(service, "")?)?)?,
        )?;
        writeln!(
            table,
            r#"static SERVICE_{index}: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/{index}.service"));"#
        )?;
    }
    let cheap = fs::read_to_string(workspace.join("plugins/cheap-kinds.txt"))?;
    table.push_str("pub static KINDS: &[Builtin] = &[\n");
    for (code, manifest, folder) in &kinds {
        let service =
            services.iter().position(|it| Some(*it) == folder.parent()).context("a kind has no service")?;
        let sample = fs::read_to_string(folder.join("test.yaml")).ok();
        let is_cheap = sample.is_some() && cheap.lines().any(|line| line == manifest.kind);
        let folder = folder.file_name().unwrap_or_default().display();
        let index = index_of(code)?;
        let digest = hex::encode(hashed[index].clone().chain_update(manifest_section(manifest)?).finalize());
        let kind = manifest.qualified_kind();
        fs::write(out.join(format!("{kind}.schemas")), deflate(manifest.schema.text().as_bytes())?)?;
        let mut bare = manifest.clone();
        bare.schema = Default::default();
        fs::write(out.join(&kind), deflate(&serde_json::to_vec(&bare)?)?)?;
        writeln!(
            table,
            r#"Builtin {{ kind: "{kind}", core: {}, reference_only: {}, edits_policy: {}, policy: {:?}, digest: "sha256:{digest}", code: &CODE_{index},
                folder: "{folder}", sample: {sample:?}, is_cheap: {is_cheap}, deflated_service: SERVICE_{service}, deflated_manifest: include_bytes!(concat!(env!("OUT_DIR"), "/{kind}")),
                deflated_schemas: include_bytes!(concat!(env!("OUT_DIR"), "/{kind}.schemas")) }},"#,
            manifest.core,
            manifest.reference_only,
            manifest.edits_policy.is_some(),
            manifest.policy.as_ref().map(|policy| (policy.conditions, policy.audit_configs)),
        )?;
    }
    Ok(fs::write(out.join("kinds.rs"), table + "];\n")?)
}

/// The text of each source file beneath a folder, by its path after `prefix`.
fn files(folder: &Path, prefix: &str) -> anyhow::Result<BTreeMap<String, String>> {
    let mut found = BTreeMap::new();
    for entry in folder.read_dir()? {
        let entry = entry?;
        let (path, name) = (entry.path(), format!("{prefix}{}", entry.file_name().display()));
        if path.is_dir() {
            found.extend(files(&path, &format!("{name}/"))?);
        } else if [".yaml", ".rs", ".toml"].iter().any(|end| name.ends_with(end)) {
            found.insert(name, fs::read_to_string(path)?);
        }
    }
    Ok(found)
}

fn deflate(bytes: &[u8]) -> std::io::Result<Vec<u8>> {
    let mut encoder = DeflateEncoder::new(Vec::new(), Compression::default());
    encoder.write_all(bytes)?;
    encoder.finish()
}
