//! The brake on mass deletion. Its count and its approvals are in a ConfigMap in Davit's own
//! namespace, which outlives a leader, and which whoever deletes the objects need not be able to edit.

mod approvals;
mod ledger;

use std::pin::pin;
use std::sync::{Arc, Once};

use davit_engine::Object;
use davit_engine::ports::{ClusterError, Permit};
use davit_kube::api::{unavailable, write_error};
use davit_kube::in_words;
use davit_kube::{Key, tolerant};
use futures::StreamExt;
use jiff::Timestamp;
use k8s_openapi::api::core::v1::ConfigMap;
use kube::api::{Api, ObjectMeta, PostParams};
use kube::runtime::WatchStreamExt;
use kube::runtime::watcher::Config;
use kube::{Client, ResourceExt};
use tokio::sync::Mutex;

pub use self::ledger::DeleteLimit;
use self::ledger::{Deletion, Excess, Ledger};
use crate::objects::Objects;

const CONFIG_MAP: &str = "davit-delete-brake";
const LEDGER: &str = "deletes";
const APPROVALS: &str = "davit.dev/approve-deletes";

pub(crate) struct Brake {
    api: Api<ConfigMap>,
    home: String,
    limit: Option<DeleteLimit>,
    objects: Arc<Objects>,
    /// Passes take turns, so that they do not race for the ConfigMap.
    turn: Mutex<()>,
    watch: Once,
}

impl Brake {
    pub fn new(client: &Client, home: &str, limit: Option<DeleteLimit>, objects: Arc<Objects>) -> Self {
        let api = Api::namespaced(client.clone(), home);
        Self { api, home: home.into(), limit, objects, turn: Mutex::default(), watch: Once::new() }
    }

    pub async fn permit(&self, key: &Key, object: &Object) -> Result<Permit, ClusterError> {
        let Some(limit) = self.limit else {
            return Ok(Permit::Given);
        };
        self.objects.dependencies.add(key, approvals_key());
        self.watch.call_once(|| drop(tokio::spawn(watch_approvals(self.api.clone(), self.objects.clone()))));
        let _turn = self.turn.lock().await;

        let (api, meta, now) = (&self.api, &object.metadata, Timestamp::now());
        let requested = meta.deletion_timestamp.as_ref().and_then(|time| time.parse().ok()).unwrap_or(now);
        let deletion =
            Deletion { uid: &meta.uid, namespace: &meta.namespace, requested: requested.as_second() };
        let mut record = find_or_make(api).await?;
        let approvals = record.annotations().get(APPROVALS).map_or("", String::as_str);
        let approved = approvals::approves(approvals, approvals_written(&record), &deletion);
        if approved == Ok(true) {
            tracing::info!(target: "audit", uid = meta.uid, approvals, "delete approved");
            return Ok(Permit::Given);
        }
        let held = |why: String| {
            let mistake = approved.as_ref().err().map_or(String::new(), |mistake| format!(". {mistake}"));
            Ok(Permit::Held(format!("{why}. {}{mistake}", remedy(&self.home, &deletion))))
        };
        let data = record.data.get_or_insert_default();
        let Ok(mut ledger) = serde_json::from_str::<Ledger>(data.get(LEDGER).map_or("{}", String::as_str))
        else {
            return held(format!(
                "The count in ConfigMap {}/{CONFIG_MAP} is damaged; set its key {LEDGER} to {{}}",
                self.home
            ));
        };
        if ledger.has(&deletion) {
            return Ok(Permit::Given);
        }
        if let Err(excess) = ledger.admit(&deletion, limit, now.as_second()) {
            let place = match excess {
                Excess::InNamespace => "in this namespace",
                Excess::AcrossNamespaces => "by deletes in many namespaces at once",
            };
            return held(format!(
                "The delete waits for approval, because the limit of {} deletes in {} s is reached {place}",
                limit.deletes,
                limit.window.as_secs()
            ));
        }
        data.insert(LEDGER.into(), serde_json::json!(ledger).to_string());
        api.replace(CONFIG_MAP, &PostParams::default(), &record).await.map_err(write_error)?;
        Ok(Permit::Given)
    }
}

fn approvals_key() -> Key {
    Key::new(&"ConfigMap".into(), "", CONFIG_MAP)
}

fn remedy(home: &str, Deletion { uid, namespace, .. }: &Deletion) -> String {
    format!(
        "To keep the resource, set this object's annotation {} to \"abandon\". To delete it, an administrator runs: \
         kubectl -n {home} annotate --overwrite configmap {CONFIG_MAP} {APPROVALS}={uid} \
         (or ={namespace}@$(date -u +%FT%TZ) for all that wait in this namespace)",
        davit_engine::annotations::DELETION_POLICY
    )
}

/// It must exist to be annotated, and have a field, or the API server will not date its edits.
async fn find_or_make(api: &Api<ConfigMap>) -> Result<ConfigMap, ClusterError> {
    if let Some(record) = api.get_opt(CONFIG_MAP).await.map_err(unavailable)? {
        return Ok(record);
    }
    let metadata = ObjectMeta { name: Some(CONFIG_MAP.into()), ..ObjectMeta::default() };
    let data = Some([(LEDGER.into(), "{}".into())].into());
    api.create(&PostParams::default(), &ConfigMap { metadata, data, ..ConfigMap::default() })
        .await
        .map_err(write_error)
}

/// By the API server's clock, in Unix seconds.
fn approvals_written(record: &ConfigMap) -> Option<i64> {
    let field = format!("f:{APPROVALS}");
    let times = record.managed_fields().iter().filter_map(|entry| {
        entry.fields_v1.as_ref()?.0["f:metadata"]["f:annotations"].get(&field)?;
        Some(entry.time.as_ref()?.0.as_second())
    });
    times.min()
}

async fn watch_approvals(api: Api<ConfigMap>, objects: Arc<Objects>) {
    let config = Config::default().fields(&format!("metadata.name={CONFIG_MAP}"));
    let mut records = pin!(tolerant::watcher(api, config).default_backoff().touched_objects());
    let mut last = None;
    while let Some(record) = records.next().await {
        match record {
            Ok(record) => {
                let approvals = record.annotations().get(APPROVALS).cloned();
                if std::mem::replace(&mut last, approvals) != last {
                    objects.wake_dependants(&approvals_key());
                }
            }
            Err(error) => tracing::warn!(
                error = in_words(&error),
                "the watch of approvals failed, and will be tried again"
            ),
        }
    }
}
