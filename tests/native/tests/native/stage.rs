//! Several objects in one cluster, with the cluster's writes and the cloud's calls in one history.

use std::collections::HashMap;
use std::sync::Arc;
use std::time::Duration;

use async_trait::async_trait;
use davit_contract::{path, policy};
use davit_engine::ports::{Call, NoAnswer, Reply, Transport};
use davit_engine::{Engine, JournalKey, Memo, Next, Object};
use davit_rig::{InProcess, MemoryCluster, World};
use davit_simulator::{Options, Request, Simulator};
use serde_json::{Value, json};

pub const NAMESPACE: &str = "team";
pub const PROJECT: &str = "harbor";

pub struct Stage {
    pub world: World,
    pub simulator: Simulator,
    /// By UID.
    memos: HashMap<String, Memo>,
}

struct Recorded {
    inner: InProcess,
    cluster: MemoryCluster,
}

#[async_trait]
impl Transport for Recorded {
    async fn send(&self, call: &Call) -> Result<Reply, NoAnswer> {
        let address = call.path.split('?').next().unwrap_or_default();
        let last =
            if address.contains("/operations/") { "operation" } else { address.rsplit('/').next().unwrap() };
        self.cluster.contents().history.push(format!("{} {last}", call.http));
        self.inner.send(call).await
    }

    async fn principal(&self) -> String {
        self.inner.principal().await
    }
}

impl Stage {
    /// An operation runs until the next pass.
    pub fn new() -> Self {
        let discovery_dir = std::env::var_os("DAVIT_DISCOVERY_DIR").map(Into::into);
        let options = Options { discovery_dir, operation_ms: 3_600_000, ..Options::default() };
        let simulator = Simulator::new(&options).unwrap();
        let plain = || InProcess { simulator: simulator.clone(), verbose: false };
        let mut world = World::new(davit_native::kinds(), Arc::new(plain()), NAMESPACE, PROJECT);
        world.cloud =
            davit_google::cloud(Arc::new(Recorded { inner: plain(), cluster: world.cluster.clone() }));
        world.cluster.contents().clock = Some(world.clock.clone());
        Self { world, simulator, memos: HashMap::new() }
    }

    /// `manifest` needs no kind, name or namespace.
    pub fn apply(&self, kind: &str, name: &str, manifest: Value) -> Object {
        let api_version = self.world.library.plugin(kind).unwrap().manifest().api_version();
        let mut object = json!({"apiVersion": api_version, "kind": kind, "metadata": {"name": name, "namespace": NAMESPACE}});
        path::merge_patch(&mut object, &manifest);
        self.world.cluster.apply(serde_json::from_value(object).unwrap())
    }

    /// The same, and it must become Ready.
    pub async fn ready(&mut self, kind: &str, name: &str, manifest: Value) -> Object {
        let object = self.apply(kind, name, manifest);
        for _ in 0..20 {
            if matches!(self.pass(&object).await, Next::Settled(_)) {
                return self.world.current(&object).unwrap();
            }
        }
        panic!("{name} is not Ready: {}", self.world.current(&object).unwrap().status);
    }

    pub async fn pass(&mut self, object: &Object) -> Next {
        self.simulator.finish_operations();
        self.world.pass(object, self.memos.entry(object.metadata.uid.clone()).or_default()).await.unwrap()
    }

    /// Everything that one pass writes to the cluster and asks of the cloud, in order.
    pub async fn calls_of_pass(&mut self, object: &Object) -> String {
        self.world.cluster.contents().history.clear();
        self.pass(object).await;
        self.world.cluster.contents().history.join(", ")
    }

    /// An outsider's call. `None` for a refusal.
    pub async fn outside(&self, method: &str, url: &str, body: Value) -> Option<Value> {
        let request = Request::new(method, url).with_token("token");
        let response =
            self.simulator.handle(if body.is_null() { request } else { request.with_body(body) }).await;
        self.simulator.finish_operations();
        (response.status < 300).then_some(response.body)
    }

    /// Gives every object passes until none of them writes anything more.
    pub async fn rest(&mut self) {
        let mut quiet_rounds = 0;
        for _ in 0..60 {
            let (objects, writes) = (self.world.cluster.contents().objects.clone(), self.writes().len());
            let mut is_settled = true;
            for object in objects.iter().filter(|object| object.kind != "ServiceAccount") {
                is_settled &= matches!(self.pass(object).await, Next::Settled(_) | Next::Released);
            }
            let is_quiet = self.world.cluster.contents().objects == objects && self.writes().len() == writes;
            quiet_rounds = if is_quiet { quiet_rounds + 1 } else { 0 };
            if is_quiet && (is_settled || quiet_rounds > 3) {
                return;
            }
        }
        panic!("the objects never come to rest: {:#?}", self.world.cluster.contents().history);
    }

    /// The cloud writes that succeeded since [`Self::forget_writes`], by method and last segment.
    pub fn writes(&self) -> Vec<String> {
        let writes =
            self.simulator.requests().into_iter().filter(|request| request.write && request.status < 300);
        writes.map(|write| format!("{} {}", write.method, write.path.rsplit('/').next().unwrap())).collect()
    }

    /// Everything is Ready, and long enough ago that no read can lag.
    pub async fn forget_writes(&mut self) {
        self.rest().await;
        self.world.clock.skip(Duration::from_secs(100));
        self.simulator.clear_requests();
    }

    pub fn delete(&self, objects: &[&Object]) {
        objects.iter().for_each(|object| self.world.cluster.delete(object));
    }

    pub fn delete_namespace(&self) {
        self.world.cluster.contents().terminating.insert(NAMESPACE.into());
        let objects = self.world.cluster.contents().objects.clone();
        objects.iter().for_each(|object| self.world.cluster.delete(object));
    }

    pub fn annotate_namespace(&self, key: &str, value: &str) {
        self.world.cluster.contents().namespaces.get_mut(NAMESPACE).unwrap().insert(key.into(), value.into());
    }

    pub fn annotate(&self, object: &Object, key: &str, value: &str) {
        let mut object = self.world.current(object).unwrap();
        object.metadata.annotations.insert(key.into(), value.into());
        self.world.cluster.apply(object);
    }

    /// A new process, which remembers nothing.
    pub fn restart(&mut self) {
        self.memos.clear();
        self.world.cluster.restart();
    }

    /// Removes every object with no deletion, and returns them as a backup has them: no UID, no status.
    pub fn lose_cluster(&mut self) -> Vec<Object> {
        self.restart();
        let mut objects = std::mem::take(&mut self.world.cluster.contents().objects);
        for object in &mut objects {
            (object.metadata.uid, object.metadata.generation, object.status) = Default::default();
        }
        objects
    }

    pub fn lose_key(&mut self) {
        let world = &mut self.world;
        world.engine = Engine::new(world.library.clone(), world.clock.clone(), JournalKey::new(b"another"));
    }

    pub fn is_gone(&self, object: &Object) -> bool {
        self.world.cluster.get(object).is_none()
    }

    /// The object has this reason, and its message has each of the texts.
    #[track_caller]
    pub fn expect(&self, object: &Object, reason: &str, texts: &[&str]) -> String {
        let object = self.world.current(object).unwrap();
        let ready = object.ready_condition().unwrap();
        let message = ready["message"].as_str().unwrap();
        assert!(
            ready["reason"] == reason && texts.iter().all(|text| message.contains(text)),
            "{}: {ready}",
            object.title()
        );
        message.to_owned()
    }

    pub fn warnings(&self) -> Vec<String> {
        let events = self.world.cluster.contents().events.clone();
        events.into_iter().filter(|(_, event)| event.warning).map(|(_, event)| event.reason).collect()
    }

    pub async fn members(&self, resource: &str, role: &str) -> Vec<String> {
        let verb = if resource.starts_with("pubsub") { "GET" } else { "POST" };
        let body = if verb == "POST" { json!({}) } else { Value::Null };
        let held = self.outside(verb, &format!("{resource}:getIamPolicy"), body).await.unwrap();
        let grants = policy::grants(path::items(&held, "bindings")).into_iter();
        grants.filter(|grant| grant.role == role).map(|grant| grant.member).collect()
    }
}
