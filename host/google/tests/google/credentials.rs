//! Each source of default credentials, against the simulator's token endpoints.

use aws_lc_rs::encoding::AsDer;
use aws_lc_rs::rsa::{KeyPair, KeySize};
use base64::Engine;
use base64::prelude::{BASE64_STANDARD, BASE64_URL_SAFE_NO_PAD};
use davit_google::{Credentials, Endpoints, Http, TokenSource};
use davit_simulator::{Fault, Options, Request, Running, Simulator};
use secrecy::ExposeSecret;
use serde_json::{Value, json};

use crate::answers::serve;

const DRIVE: &str = "auth/drive.readonly";
const TARGET: &str = "target@p.iam.gserviceaccount.com";

pub struct Google {
    simulator: Simulator,
    server: Running,
    http: Http,
}

impl Google {
    pub async fn start() -> Self {
        let listen = ([127, 0, 0, 1], 0).into();
        let simulator =
            Simulator::new(&Options { listen, service_account: TARGET.into(), ..Options::default() });
        let simulator = simulator.unwrap();
        let server = simulator.spawn().await.unwrap();
        let http = Http::new(Endpoints::parse(&[server.url().to_string()]).unwrap()).unwrap();
        Self { simulator, server, http }
    }

    pub fn file(&self, file: &Value) -> anyhow::Result<Credentials> {
        Credentials::from_json(self.http.clone(), file.to_string().as_bytes())
    }

    /// The principal to which the simulator attributes the token.
    pub async fn sees(&self, credentials: &Credentials) -> String {
        let token = credentials.fetch().await.unwrap();
        let request = Request::new("GET", "pubsub.googleapis.com/v1/projects/p/topics");
        self.simulator.handle(request.with_token(token.value.expose_secret())).await;
        self.simulator.requests().pop().unwrap().principal
    }

    fn token_requests(&self) -> usize {
        self.simulator.requests().iter().filter(|request| request.path.ends_with("/token")).count()
    }
}

fn key_file() -> Value {
    let key = BASE64_STANDARD.encode(KeyPair::generate(KeySize::Rsa2048).unwrap().as_der().unwrap().as_ref());
    let pem = format!("-----BEGIN PRIVATE KEY-----\n{key}\n-----END PRIVATE KEY-----\n");
    json!({"type": "service_account", "client_email": "keyed@p.iam.gserviceaccount.com", "private_key": pem})
}

fn user_file() -> Value {
    json!({"type": "authorized_user", "client_id": "id", "client_secret": "s", "refresh_token": "ada@example.com"})
}

fn impersonation_url() -> String {
    format!(
        "https://iamcredentials.googleapis.com/v1/projects/-/serviceAccounts/{TARGET}:generateAccessToken"
    )
}

#[tokio::test]
async fn a_key_file_acts_as_its_account() {
    let google = Google::start().await;
    let credentials = google.file(&key_file()).unwrap();
    assert_eq!(google.sees(&credentials).await, "keyed@p.iam.gserviceaccount.com");
    assert_eq!(credentials.principal().await, "keyed@p.iam.gserviceaccount.com");
}

#[tokio::test]
async fn a_user_and_an_impersonation_follow_the_cloud_endpoint() {
    let google = Google::start().await;
    assert_eq!(google.sees(&google.file(&user_file()).unwrap()).await, "ada@example.com");
    let file = json!({
        "type": "impersonated_service_account",
        "service_account_impersonation_url": impersonation_url(),
        "source_credentials": user_file(),
    });
    let credentials = google.file(&file).unwrap();
    assert_eq!(
        (google.sees(&credentials).await, credentials.principal().await),
        (TARGET.into(), TARGET.into())
    );
}

#[tokio::test]
async fn an_external_account_follows_the_cloud_endpoint() {
    let (google, subject) = (Google::start().await, tempfile::NamedTempFile::new().unwrap());
    std::fs::write(&subject, format!("e30.{}.", BASE64_URL_SAFE_NO_PAD.encode(r#"{"sub": "job"}"#))).unwrap();
    let mut file = json!({
        "type": "external_account",
        "audience": "//iam.googleapis.com/projects/1/locations/global/workloadIdentityPools/x/providers/y",
        "subject_token_type": "urn:ietf:params:oauth:token-type:jwt",
        "token_url": "https://sts.googleapis.com/v1/token",
        "credential_source": {"file": subject.path()},
    });
    assert_eq!(google.sees(&google.file(&file).unwrap()).await, "job");
    file["service_account_impersonation_url"] = impersonation_url().into();
    assert_eq!(google.sees(&google.file(&file).unwrap()).await, TARGET);
}

#[tokio::test]
async fn the_metadata_servers_token_is_kept_until_google_refuses_it() {
    let google = Google::start().await;
    let host = |name: &str| (name == "GCE_METADATA_HOST").then(|| google.server.address().to_string());
    let credentials = Credentials::discover(google.http.clone(), host).unwrap();
    for _ in 0..3 {
        assert_eq!(google.sees(&credentials).await, TARGET);
    }
    assert_eq!((google.token_requests(), credentials.principal().await), (1, TARGET.into()));
    credentials.forget();
    google.sees(&credentials).await;
    assert_eq!(google.token_requests(), 2);
}

#[tokio::test]
async fn a_refusal_gives_googles_reason_and_is_not_final() {
    let google = Google::start().await;
    let credentials = google.file(&user_file()).unwrap();
    let message = Some("The grant was revoked.".into());
    google.simulator.inject(Fault { status: Some(400), message, count: Some(1), ..Fault::default() });
    let error = credentials.fetch().await.err().unwrap().to_string();
    assert!(error.contains("The grant was revoked.") && !error.contains('\n'), "{error}");
    assert_eq!(google.sees(&credentials).await, "ada@example.com");
}

#[tokio::test]
async fn a_bad_file_is_refused_without_quoting_it() {
    let google = Google::start().await;
    let on_one_line = r"-----BEGIN PRIVATE KEY-----\n48151623\n-----END PRIVATE KEY-----\n";
    let elsewhere = json!({"type": "service_account", "universe_domain": "example.test"});
    for (file, expected) in [
        (json!({"type": "authorized_user", "client_id": "id", "client_secret": 48151623}), "not a complete"),
        (json!({"type": "48151623"}), "not a complete"),
        (elsewhere.clone(), "universe_domain"),
        (json!({"type": "impersonated_service_account", "source_credentials": elsewhere}), "universe_domain"),
        (json!(["48151623"]), "not a complete"),
        (json!({"type": "service_account", "client_email": TARGET, "private_key": on_one_line}), "PKCS #8"),
    ] {
        let error = format!("{:#}", google.file(&file).err().unwrap());
        assert!(error.contains(expected) && !error.contains("48151623"), "{error}");
    }
}

#[tokio::test]
async fn a_workforce_login_follows_the_cloud_endpoint() {
    const TOKEN: &str =
        "200 OK\r\n\r\n{\"access_token\": \"t\", \"token_type\": \"Bearer\", \"expires_in\": 3600}";
    let (endpoints, _received) = serve("", TOKEN).await;
    let mut file = user_file();
    file["type"] = "external_account_authorized_user".into();
    let credentials = Credentials::from_json(Http::new(endpoints).unwrap(), file.to_string().as_bytes());
    assert_eq!(credentials.unwrap().fetch().await.unwrap().value.expose_secret(), "t");
}

#[tokio::test]
async fn a_service_accounts_token_may_read_drive() {
    let google = Google::start().await;
    let token = google.file(&key_file()).unwrap().fetch().await.unwrap().value;
    let claims = BASE64_URL_SAFE_NO_PAD.decode(token.expose_secret().split('.').nth(1).unwrap()).unwrap();
    assert!(String::from_utf8(claims).unwrap().contains(DRIVE));

    let mut file = json!({"type": "impersonated_service_account", "source_credentials": user_file()});
    file["service_account_impersonation_url"] = impersonation_url().into();
    google.file(&file).unwrap().fetch().await.unwrap();
    assert!(format!("{:?}", google.simulator.requests().pop().unwrap().body).contains(DRIVE));
}
