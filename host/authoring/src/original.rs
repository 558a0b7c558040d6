//! A built-in kind's source, copied out so that it builds away from Davit's checkout.

use std::collections::BTreeMap;
use std::path::Path;

use anyhow::Context;
use davit_generator::compile;
use davit_generator::schema::Schema;
use davit_generator::source::{self, Entry, Source};

use crate::files::{ensure_free, write};
use crate::{Language, sdk, trial};

const HEADER: &str = "\
# yaml-language-server: $schema=.davit/kind.schema.json
# A copy of a built-in kind. To add a field, give it a line under `fields`, such as
#   newField: {type: string, to: its.path.inTheApi}
";
/// The one key whose values in a kind and in its service add up.
const EXPORT: &str = "export";
const CRATE_KEY: &str = "crate: ";
const CARGO_FILE: &str = "Cargo.toml";
/// Holds what the kind shares with others of its service.
const SHARED: &str = "shared";
/// Follows the kind's name in that of the copy's crate.
pub(crate) const CRATE_SUFFIX: &str = "-plugin";

/// Each file's text, by its path.
type Files = BTreeMap<String, String>;

pub struct Original {
    /// Without its group.
    pub kind: &'static str,
    /// The kind's folder among the files of its service.
    pub folder: &'static str,
    pub service: Files,
    /// What its code was compiled to.
    pub component: Vec<u8>,
}

impl Original {
    pub fn copy_to(&self, folder: &Path) -> anyhow::Result<()> {
        ensure_free(folder)?;
        let files = self.files()?;
        files.iter().try_for_each(|(file, text)| write(&folder.join(file), text))?;
        write(&folder.join(".gitignore"), "/*.wasm\n/target\n")?;
        sdk::unpack(
            folder,
            if files.contains_key(CARGO_FILE) { Language::Rust } else { Language::Declarative },
        )?;
        if files.contains_key(trial::FILE) {
            return Ok(());
        }
        let manifest = compile(&Source::load(folder)?, &Schema::load(folder)?)?;
        write(&folder.join(trial::FILE), &trial::sample(&manifest)?)
    }

    /// Whether a folder's Rust is what `copy_to` writes, whatever Git has made of its line ends.
    pub(crate) fn has_the_code_of(&self, folder: &Path) -> anyhow::Result<bool> {
        let files = self.files()?;
        let is_same = |(file, text): (&String, &String)| {
            file.ends_with(".yaml")
                || std::fs::read_to_string(folder.join(file)).is_ok_and(|held| held.lines().eq(text.lines()))
        };
        Ok(files.contains_key(CARGO_FILE) && !folder.join("build.rs").exists() && files.iter().all(is_same))
    }

    fn files(&self) -> anyhow::Result<Files> {
        let mut files: Files =
            self.files_in(self.folder).filter(|(path, _)| path.ends_with(".yaml")).collect();
        let kind = files.get_mut(source::FILE).context("the built-in kind has no kind.yaml")?;
        *kind = self.whole_kind(kind)?;
        if let Some(line) = kind.lines().find(|line| line.starts_with(CRATE_KEY)).map(str::to_owned) {
            *kind = kind.replace(&line, &format!("{CRATE_KEY}{}", self.crate_name()));
            let folder = self.folder_of_crate(&line[CRATE_KEY.len()..])?;
            files.extend(self.files_in(folder).filter(|(path, _)| !path.ends_with(".yaml")));
            make_a_component(&mut files);
        }
        self.add_shared(&mut files);
        for (path, text) in files.iter_mut().filter(|(path, _)| path.ends_with(CARGO_FILE)) {
            *text = self.without_workspace(path, text);
        }
        Ok(files)
    }

    fn files_in(&self, folder: &str) -> impl Iterator<Item = (String, String)> {
        self.service.iter().filter_map(move |(path, text)| {
            Some((path.strip_prefix(folder)?.strip_prefix('/')?.to_owned(), text.clone()))
        })
    }

    /// Several kinds can have one crate, which lies in the folder of one of them.
    fn folder_of_crate(&self, name: &str) -> anyhow::Result<&str> {
        let line = format!("name = {name:?}");
        let mut naming = self.service.iter().filter(|(_, text)| text.lines().any(|own| own == line));
        let folder = naming.find_map(|(path, _)| path.strip_suffix(CARGO_FILE)?.strip_suffix('/'));
        folder.with_context(|| format!("the built-in kind's service has no crate {name}"))
    }

    fn crate_name(&self) -> String {
        format!("{}{CRATE_SUFFIX}", self.kind.to_lowercase())
    }

    /// With the keys that it takes from `service.yaml`. It works on the text, to keep the comments.
    fn whole_kind(&self, text: &str) -> anyhow::Result<String> {
        let service = self.service.get(source::SERVICE_FILE).map_or("", String::as_str);
        let (mut own, of_service) = (entries(text), entries(service));
        if let Some((_, rules)) = own.iter_mut().find(|(key, _)| *key == EXPORT)
            && of_service.iter().any(|(key, _)| *key == EXPORT)
        {
            let mut keys: Entry = serde_saphyr::from_str(text)?;
            source::add_export_rules(&serde_saphyr::from_str(service)?, &mut keys);
            keys.retain(|key, _| key == EXPORT);
            *rules = serde_saphyr::to_string(&keys)?;
        }
        let inherited = of_service.iter().filter(|(key, _)| own.iter().all(|(own, _)| own != key));
        let inherited: String = inherited.map(|(_, text)| text.as_str()).collect();
        let copied = |(key, text): &(&str, String)| match *key {
            "kind" => format!("{text}version: {}-custom\n{inherited}", env!("CARGO_PKG_VERSION")),
            _ if text.lines().any(|line| line.strip_prefix(key) == Some(": ~")) => String::new(),
            _ => text.clone(),
        };
        Ok(HEADER.to_owned() + &own.iter().map(copied).collect::<String>())
    }

    /// Brings in each file or folder of the service that the kind names as `../NAME`.
    fn add_shared(&self, files: &mut Files) {
        let mut used = Vec::new();
        for name in self.service.keys().filter_map(|path| path.split('/').next()) {
            let ends: &[&str] = if self.service.contains_key(name) { &[""] } else { &["/", "\""] };
            for (old, new) in
                ends.iter().map(|end| (format!("../{name}{end}"), format!("{SHARED}/{name}{end}")))
            {
                for text in files.values_mut().filter(|text| text.contains(&old)) {
                    *text = text.replace(&old, &new);
                    used.push(name);
                }
            }
        }
        let is_used = |path: &str| path.split('/').next().is_some_and(|name| used.contains(&name));
        let shared = self.service.iter().filter(|(path, _)| is_used(path));
        files.extend(shared.map(|(path, text)| (format!("{SHARED}/{path}"), text.clone())));
    }

    /// A `Cargo.toml` that states what it took from Davit's workspace.
    fn without_workspace(&self, path: &str, text: &str) -> String {
        let (is_root, to_root) = (path == CARGO_FILE, "../".repeat(path.matches('/').count()));
        let stated = |line: &str| match line.split_once(" = ").map(|(key, _)| key) {
            Some("name") if is_root => format!("name = {:?}\n", self.crate_name()),
            Some("version.workspace") => format!("version = {:?}\n", env!("CARGO_PKG_VERSION")),
            Some("license.workspace") => format!("license = {:?}\n", env!("CARGO_PKG_LICENSE")),
            Some("edition.workspace") => "edition = \"2024\"\n".into(),
            Some("davit-sdk.workspace") => {
                format!("davit-sdk = {{ path = \"{to_root}{}/sdk/rust\" }}\n", sdk::FOLDER)
            }
            _ => format!("{line}\n"),
        };
        let example = carried!("examples/plugins/rust/Cargo.toml");
        let workspace = example.find("\n[workspace]").filter(|_| is_root).map_or("", |at| &example[at..]);
        text.lines().map(stated).collect::<String>() + workspace
    }
}

/// In Davit, most kinds' crates are parts of one component.
fn make_a_component(files: &mut Files) {
    let Some(code) = files.get_mut("src/lib.rs").filter(|code| code.contains("pub const PLUGIN")) else {
        return;
    };
    code.push_str("\ndavit_sdk::export!(*PLUGIN);\n");
    let as_component =
        |cargo: &mut String| *cargo = cargo.replace("[lib]\n", "[lib]\ncrate-type = [\"cdylib\"]\n");
    files.entry(CARGO_FILE.into()).and_modify(as_component);
}

/// Each top-level key of a YAML file, with its lines and the comments above it.
fn entries(text: &str) -> Vec<(&str, String)> {
    let (mut entries, mut above) = (Vec::<(&str, String)>::new(), String::new());
    for line in text.lines() {
        above.extend([line, "\n"]);
        match (line.split_once(':'), entries.last_mut()) {
            _ if line.is_empty() || line.starts_with('#') => {}
            (Some((key, _)), _) if line.starts_with(char::is_alphabetic) => {
                entries.push((key, std::mem::take(&mut above)));
            }
            (_, Some((_, text))) => text.push_str(&std::mem::take(&mut above)),
            (_, None) => {}
        }
    }
    entries
}
