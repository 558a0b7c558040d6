//! `davit plugin test` on composites with faults. They are native, since each would need a component of its own.

use std::sync::Arc;

use davit_authoring::trial::{self, Setup};
use davit_contract::compose::{Composition, Parent};
use davit_engine::ports::{Catalog, Plugin};
use davit_plugin_workloadidentity::WorkloadIdentity;
use davit_rig::{Native, NativeCode};
use davit_sdk::composite::Composite;

const KIND: &str = "WorkloadIdentity.davit.dev";

type Compose = fn(&Parent) -> Result<Composition, String>;

/// The built-in kinds, with other code for the composite.
struct With(Compose);

impl Catalog for With {
    fn find(&self, kind: &str) -> Option<Arc<dyn Plugin>> {
        let plugin = davit_native::kinds().find(kind)?;
        let (manifest, code) = (plugin.manifest().clone(), NativeCode::Composite(self.0));
        Some(if kind == KIND { Arc::new(Native { manifest, code }) } else { plugin })
    }

    fn policy_editors(&self) -> Vec<Arc<dyn Plugin>> {
        davit_native::kinds().policy_editors()
    }
}

fn altered(parent: &Parent, alter: fn(&mut Composition)) -> Result<Composition, String> {
    let mut composition = WorkloadIdentity::compose(parent)?;
    alter(&mut composition);
    Ok(composition)
}

#[tokio::test]
async fn each_fault_of_a_composite_fails_its_own_step() {
    let cases: [(Compose, &str); 5] = [
        (WorkloadIdentity::compose, "5 passed, 7 skipped"),
        (
            |parent| altered(parent, |it| it.children[0].spec["displayNam"] = "a".into()),
            "spec.displayNam is not a known field",
        ),
        (|parent| altered(parent, |it| it.children[2].spec["member"] = "nobody".into()), "FAIL  create"),
        (|parent| altered(parent, |it| it.children.truncate(4)), "FAIL  update: the edit was ignored"),
        (|parent| altered(parent, |it| it.children[2].name.push('x')), "FAIL  upgrade"),
    ];
    for (compose, expected) in cases {
        let (catalog, earlier) = (Arc::new(With(compose)), davit_native::kinds().find(KIND));
        let setup = Setup {
            catalog,
            kind: KIND,
            objects: None,
            sample: Some(include_str!("../../../../plugins/davit/workloadidentity/test.yaml")),
            earlier,
            discovery: None,
            verbose: false,
        };
        let mut report = Vec::new();
        let result = trial::run(setup, &mut report).await;
        let report = String::from_utf8(report).unwrap();
        assert!(report.contains(expected), "expected {expected:?} in {result:?}:\n{report}");
        assert_eq!(result.is_ok(), !report.contains("FAIL"));
    }
}
