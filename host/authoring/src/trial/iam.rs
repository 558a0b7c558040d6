//! The step that grants a role on the resource, and takes it back.

use anyhow::{Context, ensure};
use davit_contract::manifest::Manifest;
use davit_contract::template;
use davit_engine::Object;
use serde_json::{Value, json};

use super::objects;
use super::stage::Stage;
use super::steps::Verdict;

/// It reads the policies of every service, so it suits any resource.
const ROLE: &str = "roles/iam.securityReviewer";

impl Stage {
    pub async fn iam(&self) -> anyhow::Result<Verdict> {
        let mut editors = self.world.library.policy_editors().into_iter().map(|it| it.manifest().clone());
        let takes_a_member =
            |editor: &Manifest| objects::schema_of(editor, "spec")["properties"]["member"].is_object();
        let Some(editor) = editors.find(|editor| takes_a_member(editor)) else {
            return Verdict::skipped("no kind at hand grants a role");
        };
        let (target, name) = (self.last(), self.cloud_name()?);
        let mut spec = json!({
            "resourceRef": {"apiVersion": target.api_version, "kind": target.kind, "name": target.metadata.name},
            "role": ROLE,
            "member": self.grantee().await?,
        });
        // Google takes a condition only on a resource that is set up for one.
        if self.guard.is_none() && self.manifest.policy.as_ref().is_some_and(|policy| policy.conditions) {
            spec["condition"] =
                json!({"title": "test", "expression": "request.time < timestamp('2100-01-01T00:00:00Z')"});
        }
        let grant = self.beside_the_object(&editor.api_version(), &editor.kind, "davit-test-grant", spec)?;
        let before = self.writes();
        self.apply(&grant).await.context("granting a role")?;
        let writes = self.tap.writes();
        let write = &writes.get(before).context("the role was not granted")?.call;
        let id = template::last_segment(&name);
        // Any other character may be encoded.
        let is_own = id.split(|c: char| !c.is_ascii_alphanumeric()).all(|part| write.path.contains(part));
        ensure!(is_own, "the role was granted at {}, which is not the policy of {name}", write.path);
        self.expect_steady(target).await.context("after a role was granted")?;

        let deleted = self.begin_delete(&grant)?;
        self.settle(&deleted).await.context("revoking the role")?;
        self.expect_gone(&deleted).await.context("revoking the role")?;
        Ok(Verdict::Passed)
    }

    /// On a project a member must exist, and must be nobody else.
    async fn grantee(&self) -> anyhow::Result<Value> {
        let Some(guard) = &self.guard else { return Ok("user:tester@example.com".into()) };
        let name = format!("grantee{}", guard.mark);
        let account = self.beside_the_object(
            "iam.cnrm.cloud.google.com/v1beta1",
            "IAMServiceAccount",
            &name,
            json!({}),
        )?;
        self.apply_new(&account).await.context("making an account to grant a role to")?;
        Ok(self.world.current(&account)?.status["member"].take())
    }

    fn beside_the_object(
        &self,
        api_version: &str,
        kind: &str,
        name: &str,
        spec: Value,
    ) -> anyhow::Result<Object> {
        let metadata = json!({"name": name, "namespace": self.last().metadata.namespace});
        Ok(serde_json::from_value(
            json!({"apiVersion": api_version, "kind": kind, "metadata": metadata, "spec": spec}),
        )?)
    }
}
