//! A cluster, a cloud and a controller, with loads of objects put through them.

use std::collections::BTreeSet;
use std::thread::sleep;
use std::time::{Duration, Instant, SystemTime};

use davit_harness::{Cloud, Cluster, block_on, names, wait_for};
use futures::StreamExt;
use jiff::Timestamp;
use kube::api::{Api, ApiResource, DeleteParams, DynamicObject, GroupVersionKind, ListParams, PostParams};
use serde_json::{Value, json};

use crate::subject::Subject;
use crate::{Arguments, load};

/// As many as Davit 0.1.0 had workers.
pub const AT_ONCE: usize = 64;
const LONGEST_WAIT: Duration = Duration::from_secs(3600);
pub const PROBE_TEAM: &str = "probe";
const CORE_API: &str = "core.cnrm.cloud.google.com/v1beta1";

/// By the controller.
pub struct Spent {
    pub cpu_ms: f64,
    /// To Kubernetes.
    pub requests: f64,
    pub cloud_reads: f64,
}

/// Fields drop in this order, so the controller stops before what it talks to.
pub struct Rig {
    pub subject: Subject,
    pub cloud: Cloud,
    pub cluster: Cluster,
}

impl Rig {
    /// Returns once the controller has made one topic Ready.
    pub fn start(arguments: &Arguments, operation: Duration) -> Self {
        let cluster = Cluster::start();
        let cloud = Cloud::start_with(|options| options.operation_ms = operation.as_millis() as u64);
        for manifests in &arguments.apply {
            cluster.kubectl(&["apply", "--server-side", "-f", &manifests.to_string_lossy()]);
        }
        let mut subject = Subject::new(arguments, &cluster, &cloud);
        subject.start();
        cluster.namespace(PROBE_TEAM).create("PubSubTopic", "probe", json!({})).wait_ready();
        Self { subject, cloud, cluster }
    }

    /// Has an object of each kind made, so that nothing is left to load or compile.
    pub fn warm_up(&self) {
        let objects = load::in_equal_parts(PROBE_TEAM, 4);
        self.create(&objects);
        self.wait_all(&objects, "UpToDate");
    }

    fn api(&self, like: &Value) -> Api<DynamicObject> {
        api(&self.cluster.client(), like)
    }

    /// Creates the objects, and the namespaces that they are the first in.
    pub fn create_with_namespaces(&self, objects: &[Value]) {
        let namespace = |name| json!({"apiVersion": "v1", "kind": "Namespace", "metadata": {"name": name}});
        self.create(&Vec::from_iter(teams(objects).into_iter().map(namespace)));
        self.create(objects);
    }

    pub fn create(&self, objects: &[Value]) {
        self.for_each(objects, async |object| {
            let typed = serde_json::from_value(object.clone()).expect("a valid object");
            let created = self.api(object).create(&PostParams::default(), &typed).await;
            created.unwrap_or_else(|error| panic!("create {object}: {error}"));
        });
    }

    /// Returns once they have all gone.
    pub fn delete(&self, objects: &[Value]) {
        self.for_each(objects, async |object| {
            self.api(object).delete(name(object), &DeleteParams::default()).await.expect("delete an object");
        });
        let began = Instant::now();
        for object in objects {
            while block_on(self.api(object).get_opt(name(object))).expect("read an object").is_some() {
                assert!(began.elapsed() < LONGEST_WAIT, "never gone: {object}");
                sleep(Duration::from_millis(200));
            }
        }
    }

    pub fn for_each(&self, objects: &[Value], act: impl AsyncFn(&Value)) {
        block_on(futures::stream::iter(objects).for_each_concurrent(AT_ONCE, |object| act(object)));
    }

    /// Starts the controller again in namespaced mode, with all of these objects waiting for it.
    pub fn restart_with_teams(&mut self, objects: &[Value]) {
        self.subject.stop();
        self.seed_clusters(objects);
        self.create_with_namespaces(objects);
        self.use_namespaced_mode(objects);
        self.subject.start();
    }

    /// Gives each team its own Google account, through Workload Identity.
    fn use_namespaced_mode(&self, objects: &[Value]) {
        let context = |team: &str| {
            let accounts = format!("iam.googleapis.com/v1/projects/{team}/serviceAccounts");
            self.cloud.post(&accounts, json!({"accountId": "manager"}));
            let member =
                format!("serviceAccount:platform.svc.id.goog[cnrm-system/cnrm-controller-manager-{team}]");
            let policy =
                json!({"bindings": [{"role": "roles/iam.workloadIdentityUser", "members": [member]}]});
            self.cloud.post(
                &format!("{}:setIamPolicy", names::service_account(team, "manager")),
                json!({"policy": policy}),
            );
            json!({
                "apiVersion": CORE_API, "kind": "ConfigConnectorContext",
                "metadata": {"name": "configconnectorcontext.core.cnrm.cloud.google.com", "namespace": team},
                "spec": {"googleServiceAccount": format!("manager@{team}.iam.gserviceaccount.com")},
            })
        };
        let mut settings: Vec<_> = teams(objects).into_iter().chain([PROBE_TEAM]).map(context).collect();
        settings.push(json!({
            "apiVersion": CORE_API, "kind": "ConfigConnector",
            "metadata": {"name": "configconnector.core.cnrm.cloud.google.com"},
            "spec": {"mode": "namespaced"},
        }));
        self.create(&settings);
    }

    fn seed_clusters(&self, objects: &[Value]) {
        for team in teams(objects) {
            self.cloud
                .post(&load::clusters_url(team), json!({"cluster": {"name": "main", "initialNodeCount": 1}}));
        }
    }

    /// Waits until every object has this reason. Returns the seconds from the first to the last to get there.
    ///
    /// A watch or frequent lists would load the API server, so one object at a time is polled, and a list confirms.
    pub fn wait_all(&self, objects: &[Value], reason: &str) -> f64 {
        let (began, mut stragglers) = (Instant::now(), objects.to_vec());
        loop {
            for sentinel in fastrand::choose_multiple(&stragglers, 20) {
                let read =
                    || json!(block_on(self.api(sentinel).get(name(sentinel))).expect("read an object"));
                while condition(&read())["reason"] != reason {
                    assert!(began.elapsed() < LONGEST_WAIT, "never {reason}: {}", read());
                    sleep(Duration::from_millis(500));
                }
            }
            let mut times = Vec::new();
            stragglers.clear();
            self.list_like(objects, |object| match condition(&object) {
                ready if ready["reason"] == reason => times.extend(transition_time(ready)),
                _ => stragglers.push(object),
            });
            if stragglers.is_empty() {
                times.sort_unstable();
                return (times[times.len() - 1] - times[0]).max(1) as f64;
            }
        }
    }

    /// The same for Ready. Events count, so that putting them off gains nothing.
    pub fn wait_ready(&self, objects: &[Value]) -> f64 {
        self.wait_all(objects, "UpToDate").max(self.wait_events(objects, "UpToDate"))
    }

    /// Waits until every object has an event with this reason. Returns the seconds from the first to the last.
    fn wait_events(&self, objects: &[Value], reason: &str) -> f64 {
        let api = self.api(&json!({"apiVersion": "v1", "kind": "Event"}));
        let params =
            ListParams::default().fields(&format!("reason={reason},metadata.namespace!={PROBE_TEAM}"));
        wait_for("every object's event", || {
            let events = block_on(api.list_metadata(&params)).expect("list events").items;
            let times = events.iter().filter_map(|event| event.metadata.creation_timestamp.as_ref());
            let seconds: BTreeSet<_> = times.map(|time| time.0.as_second()).collect();
            match seconds.first().zip(seconds.last()).filter(|_| events.len() >= objects.len()) {
                Some((first, last)) => Ok((last - first) as f64),
                None => Err(format!("{} events", events.len())),
            }
        })
    }

    fn list_like(&self, objects: &[Value], mut each: impl FnMut(Value)) {
        let mut kinds = BTreeSet::new();
        for like in objects.iter().filter(|object| kinds.insert(object["kind"].as_str())) {
            let api = Api::<DynamicObject>::all_with(self.cluster.client(), &resource(like));
            let mut params = ListParams::default().labels("team").limit(1000);
            loop {
                let page = block_on(api.list(&params)).expect("list objects");
                page.items.into_iter().for_each(|object| each(json!(object)));
                match page.metadata.continue_.filter(|token| !token.is_empty()) {
                    Some(token) => params = params.continue_token(&token),
                    None => break,
                }
            }
        }
    }

    /// The 99th percentile, in milliseconds, from sending an edit to its request's reaching the cloud.
    pub fn edit_latency(&self, edits: usize) -> f64 {
        let (probe, path) = (
            self.cluster.object("PubSubTopic", Some(PROBE_TEAM), "probe"),
            names::topic(PROBE_TEAM, "probe"),
        );
        let edit = |_| {
            let retention = format!("{}s", fastrand::u32(600..600_000));
            self.cloud.simulator.clear_requests();
            let sent = SystemTime::now();
            probe.patch(json!({"spec": {"messageRetentionDuration": retention}}));
            let arrived = wait_for("the edit to reach the cloud", || {
                let own = self.cloud.writes().into_iter().find(|write| write.path == path);
                own.map(|write| write.at).ok_or("no write".into())
            });
            probe.wait_ready();
            sleep(Duration::from_millis(fastrand::u64(..100)));
            arrived.duration_since(sent).unwrap_or_default().as_secs_f64() * 1000.0
        };
        // The first edit after a start also loads the plugin and gets a token.
        crate::report::quantile(&mut (0..=edits).map(edit).collect::<Vec<_>>()[1..], 0.99)
    }

    pub fn spent(&self) -> Spent {
        Spent {
            cpu_ms: self.subject.cpu_seconds() * 1000.0,
            requests: self.cluster.davit_requests() as f64,
            cloud_reads: self.cloud.requests().iter().filter(|request| !request.is_write).count() as f64,
        }
    }

    /// Since `before`, for each of `count`.
    pub fn spent_since(&self, before: &Spent, count: usize) -> Spent {
        let (now, count) = (self.spent(), count as f64);
        Spent {
            cpu_ms: (now.cpu_ms - before.cpu_ms) / count,
            requests: (now.requests - before.requests) / count,
            cloud_reads: (now.cloud_reads - before.cloud_reads) / count,
        }
    }

    /// The controller's writes to the objects that it manages, which leaves out events and its own records.
    pub fn object_writes(&self, like: &[Value]) -> usize {
        let plurals: BTreeSet<_> = like.iter().map(|object| resource(object).plural).collect();
        self.cluster.davit_writes().iter().filter(|write| plurals.contains(&write.resource)).count()
    }
}

pub fn api(client: &kube::Client, like: &Value) -> Api<DynamicObject> {
    match like["metadata"]["namespace"].as_str() {
        Some(namespace) => Api::namespaced_with(client.clone(), namespace, &resource(like)),
        None => Api::all_with(client.clone(), &resource(like)),
    }
}

fn name(object: &Value) -> &str {
    object["metadata"]["name"].as_str().unwrap_or_default()
}

fn teams(objects: &[Value]) -> BTreeSet<&str> {
    objects.iter().filter_map(|object| object["metadata"]["namespace"].as_str()).collect()
}

fn resource(like: &Value) -> ApiResource {
    let text = |key: &str| like[key].as_str().unwrap_or_default();
    let (group, version) = text("apiVersion").split_once('/').unwrap_or(("", text("apiVersion")));
    ApiResource::from_gvk(&GroupVersionKind::gvk(group, version, text("kind")))
}

fn condition(object: &Value) -> &Value {
    &object["status"]["conditions"][0]
}

fn transition_time(condition: &Value) -> Option<i64> {
    Some(condition["lastTransitionTime"].as_str()?.parse::<Timestamp>().ok()?.as_second())
}
