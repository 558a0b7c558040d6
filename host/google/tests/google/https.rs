//! A subject token that is fetched over HTTPS, as on GitHub Actions.

use std::sync::Arc;

use base64::Engine;
use base64::prelude::BASE64_URL_SAFE_NO_PAD;
use rcgen::CertifiedKey;
use serde_json::json;
use tokio::io::{AsyncBufReadExt, AsyncWriteExt, BufReader};
use tokio::net::TcpListener;
use tokio::process::Command;
use tokio_rustls::TlsAcceptor;
use tokio_rustls::rustls::ServerConfig;
use tokio_rustls::rustls::crypto::aws_lc_rs::default_provider;
use tokio_rustls::rustls::pki_types::PrivateKeyDer;

use crate::credentials::Google;

const SOURCE_URL: &str = "DAVIT_TEST_SOURCE_URL";

/// The trusted roots come from the environment, so the client's half runs in a process of its own.
#[tokio::test]
async fn an_external_account_fetches_its_token_over_https() {
    if let Ok(url) = std::env::var(SOURCE_URL) {
        return fetch_from(&url).await;
    }
    let CertifiedKey { cert, signing_key } =
        rcgen::generate_simple_self_signed(["127.0.0.1".into()]).unwrap();
    let config = ServerConfig::builder_with_provider(Arc::new(default_provider()));
    let config = config.with_safe_default_protocol_versions().unwrap().with_no_client_auth();
    let key = PrivateKeyDer::Pkcs8(signing_key.serialize_der().into());
    let acceptor =
        TlsAcceptor::from(Arc::new(config.with_single_cert(vec![cert.der().clone()], key).unwrap()));
    let (listener, roots) =
        (TcpListener::bind("127.0.0.1:0").await.unwrap(), tempfile::NamedTempFile::new().unwrap());
    std::fs::write(&roots, cert.pem()).unwrap();
    let url = format!("https://{}/token", listener.local_addr().unwrap());
    let served = tokio::spawn(async move {
        let stream = acceptor.accept(listener.accept().await.unwrap().0).await.unwrap();
        let (mut stream, mut head) = (BufReader::new(stream), String::new());
        while stream.read_line(&mut head).await.unwrap() > 2 {}
        let body = json!({"value": format!("e30.{}.", BASE64_URL_SAFE_NO_PAD.encode(r#"{"sub": "job"}"#))})
            .to_string();
        let answer = format!("HTTP/1.1 200 OK\r\ncontent-length: {}\r\n\r\n{body}", body.len());
        stream.write_all(answer.as_bytes()).await.unwrap();
        stream.flush().await.unwrap();
        head
    });
    let mut client = Command::new(std::env::current_exe().unwrap());
    client.arg("an_external_account_fetches_its_token_over_https").env_clear();
    let output = client.env(SOURCE_URL, url).env("SSL_CERT_FILE", roots.path()).output().await.unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stdout));
    assert!(served.await.unwrap().contains("Bearer runner"));
}

async fn fetch_from(url: &str) {
    let google = Google::start().await;
    let file = json!({
        "type": "external_account",
        "audience": "//iam.googleapis.com/projects/1/locations/global/workloadIdentityPools/x/providers/y",
        "subject_token_type": "urn:ietf:params:oauth:token-type:jwt",
        "token_url": "https://sts.googleapis.com/v1/token",
        "credential_source": {
            "url": url,
            "headers": {"Authorization": "Bearer runner"},
            "format": {"type": "json", "subject_token_field_name": "value"},
        },
    });
    assert_eq!(google.sees(&google.file(&file).unwrap()).await, "job");
}
