//! The binary needs nothing from the checkout that built it.

use std::fs::{self, Permissions};
use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};
use std::process::Command;

use davit_harness::locations::{built_binary, kept_dir, profile_dir, repository};
use davit_harness::{DavitOptions, Stack, payments};
use tempfile::TempDir;

#[test]
fn a_copy_of_the_binary_runs_the_example() {
    let elsewhere = TempDir::new().unwrap();
    let copy = elsewhere.path().join("davit");
    run(Command::new("cp").arg(built_binary("davit")).arg(&copy));
    assert_runs_the_example(copy);
}

#[test]
fn cargo_install_from_git_runs_the_example() {
    let (kept, root) = (kept_dir("cargo-install"), TempDir::new().unwrap());
    let source = kept.join("davit.git");
    let commit = commit_working_tree(&source);
    // Cargo takes a checkout in its own folder never to change, and would reuse an earlier commit's
    // crates. It does tell builds apart by the path of their wrapper.
    let wrapper = kept.join(&commit);
    fs::write(&wrapper, "#!/bin/sh\nexec \"$@\"\n").unwrap();
    fs::set_permissions(&wrapper, Permissions::from_mode(0o755)).unwrap();
    run(Command::new(env!("CARGO"))
        .args(["install", "davit", "--locked", "--debug", "--rev", &commit])
        .args(["--git", &format!("file://{}", source.display())])
        // As a variable, so that the build of the plugins gets it too.
        .env("CARGO_BUILD_RUSTC_WORKSPACE_WRAPPER", &wrapper)
        .arg("--root")
        .arg(root.path())
        // Shares the workspace's compiled dependencies, but puts the binary in another
        // folder: other tests are running target/debug/davit.
        .env("CARGO_BUILD_BUILD_DIR", profile_dir().parent().unwrap())
        .arg("--target-dir")
        .arg(kept.join("target"))
        .current_dir(root.path()));
    assert_runs_the_example(root.path().join("bin/davit"));
}

fn assert_runs_the_example(binary: PathBuf) {
    let empty_cache = TempDir::new().unwrap();
    let stack = Stack::start_with(&DavitOptions {
        binary,
        cache_dir: empty_cache.path().into(),
        ..DavitOptions::new(payments::KINDS)
    });
    let manifests = payments::manifests();
    let objects: Vec<_> = manifests.iter().map(|m| stack.cluster.apply(m)).collect();
    for object in &objects[1..] {
        object.wait_ready();
    }
    payments::assert_provisioned(&stack.cloud, payments::PROJECT);
}

/// Commits the working tree to a repository of its own. Equal trees give equal commits, so
/// cargo has nothing to compile when nothing has changed.
fn commit_working_tree(git_dir: &Path) -> String {
    let git = |arguments: &[&str]| {
        let mut git = Command::new("git");
        git.current_dir(repository()).env("GIT_DIR", git_dir);
        git.env("GIT_INDEX_FILE", git_dir.join("index"));
        for role in ["AUTHOR", "COMMITTER"] {
            git.env(format!("GIT_{role}_NAME"), "Test");
            git.env(format!("GIT_{role}_EMAIL"), "test@example.com");
            git.env(format!("GIT_{role}_DATE"), "2026-01-01T00:00:00Z");
        }
        run(git.args(arguments))
    };
    git(&["init", "--bare"]);
    git(&["--work-tree=.", "add", "--all"]);
    let tree = git(&["write-tree"]);
    let commit = git(&["commit-tree", "--no-gpg-sign", "-m", "Snapshot", &tree]);
    git(&["update-ref", "HEAD", &commit]);
    commit
}

#[track_caller]
fn run(command: &mut Command) -> String {
    let output = command.output().unwrap();
    let errors = String::from_utf8_lossy(&output.stderr);
    assert!(output.status.success(), "{command:?} failed:\n{errors}");
    String::from_utf8(output.stdout).unwrap().trim().into()
}
