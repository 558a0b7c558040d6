//! The client, against a server on loopback that falls silent.

use std::time::Duration;

use davit_kube::client::{self, Overdue};
use futures::StreamExt;
use k8s_openapi::api::core::v1::ConfigMap;
use kube::api::{Patch, PatchParams, WatchEvent, WatchParams};
use kube::{Api, Config};
use serde_json::json;
use tokio::io::{AsyncBufReadExt, AsyncWriteExt, BufReader};
use tokio::net::{TcpListener, TcpStream};

const DEADLINE: Duration = Duration::from_secs(1);
const HEAD: &str = "HTTP/1.1 200 OK\r\nconnection: close\r\n\r\n";

async fn start() -> (Api<ConfigMap>, TcpListener) {
    let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
    let config = Config::new(format!("http://{}", listener.local_addr().unwrap()).parse().unwrap());
    (Api::default_namespaced(client::new(config, DEADLINE).unwrap()), listener)
}

/// Takes one request, says this much, and keeps the connection open.
async fn begin_answer(listener: &TcpListener, text: &str) -> BufReader<TcpStream> {
    let mut stream = BufReader::new(listener.accept().await.unwrap().0);
    while stream.read_line(&mut String::new()).await.unwrap() > 2 {}
    stream.write_all(text.as_bytes()).await.unwrap();
    stream
}

fn is_overdue<T>(answer: &kube::Result<T>) -> bool {
    matches!(answer, Err(kube::Error::Service(cause)) if cause.is::<Overdue>())
}

#[tokio::test]
async fn a_request_ends_whose_answer_never_begins_or_never_ends() {
    let (parameters, patch) = (PatchParams::default(), Patch::Merge(json!({})));
    for said in ["", HEAD] {
        let (api, listener) = start().await;
        let (answer, _open) =
            tokio::join!(api.patch("map", &parameters, &patch), begin_answer(&listener, said));
        assert!(is_overdue(&answer), "{said:?}: {answer:?}");
    }
}

#[tokio::test]
async fn a_watch_must_begin_by_the_deadline_and_may_then_outlast_it() {
    let ((api, listener), parameters) = (start().await, WatchParams::default());
    let (unbegun, _open) = tokio::join!(api.watch(&parameters, "0"), begin_answer(&listener, ""));
    assert!(is_overdue(&unbegun));

    let (events, mut stream) = tokio::join!(api.watch(&parameters, "0"), begin_answer(&listener, HEAD));
    tokio::time::sleep(DEADLINE * 3 / 2).await;
    let event = json!({"type": "ADDED", "object": {"apiVersion": "v1", "kind": "ConfigMap", "metadata": {}}});
    stream.write_all(format!("{event}\n").as_bytes()).await.unwrap();
    assert!(matches!(events.unwrap().boxed().next().await, Some(Ok(WatchEvent::Added(_)))));
}

#[cfg(target_os = "linux")]
#[tokio::test]
async fn a_quiet_connection_is_probed() {
    const KEEPALIVE_TIMER: &str = "02:";
    let ((api, listener), parameters) = (start().await, WatchParams::default());
    let (_events, stream) = tokio::join!(api.watch(&parameters, "0"), begin_answer(&listener, HEAD));
    let local_port = format!(":{:04X}", stream.get_ref().peer_addr().unwrap().port());
    let sockets = std::fs::read_to_string("/proc/net/tcp").unwrap();
    let mut rows = sockets.lines().map(|line| line.split_whitespace().collect::<Vec<_>>());
    assert!(rows.any(|row| row[1].ends_with(&local_port) && row[5].starts_with(KEEPALIVE_TIMER)));
}
