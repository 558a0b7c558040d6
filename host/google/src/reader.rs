//! The cloud as a command sees it: reads only, each tried again while its failure may pass.

use std::sync::Arc;
use std::time::{Duration, Instant};

use async_trait::async_trait;
use davit_contract::manifest::Access;
use davit_engine::ports::{Call, NoAnswer, Reply, Transport};

const RETRIES: u32 = 6;
const FIRST_PAUSE: Duration = Duration::from_millis(250);
/// Most quotas are counted by the minute, so the pauses after a rate limit add up to more than one.
const FIRST_QUOTA_PAUSE: Duration = Duration::from_secs(1);
/// No pause is longer, and none begins later.
const PATIENCE: Duration = Duration::from_secs(60);

pub struct Reader(pub Arc<dyn Transport>);

#[async_trait]
impl Transport for Reader {
    async fn send(&self, call: &Call) -> Result<Reply, NoAnswer> {
        if call.access != Access::Read {
            let (http, host) = (&call.http, &call.host);
            return Err(NoAnswer::withheld(format!(
                "this command never writes, so {http} {host} was not sent"
            )));
        }
        let began = Instant::now();
        for retry in 0..RETRIES {
            let answer = self.0.send(call).await;
            let (first, asked) = match &answer {
                _ if began.elapsed() > PATIENCE => return answer,
                Ok(reply) if reply.response.is_rate_limit() => (FIRST_QUOTA_PAUSE, reply.retry_after),
                Ok(reply) if reply.response.may_pass() => (FIRST_PAUSE, reply.retry_after),
                Err(silence) if silence.may_pass => (FIRST_PAUSE, None),
                _ => return answer,
            };
            tokio::time::sleep(asked.unwrap_or_default().clamp(first * (1 << retry), PATIENCE)).await;
        }
        self.0.send(call).await
    }

    async fn principal(&self) -> String {
        self.0.principal().await
    }
}
