//! One kind's plugin over time. Each kind has its own task, so a slow registry or compiler holds up no other.

mod candidate;
mod choice;
mod history;
mod objects;
mod probation;
mod report;
mod restore;
mod retired;
mod unloading;

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;
use std::time::{Duration, Instant};

use backon::{BackoffBuilder, ExponentialBuilder};
use davit_engine::ports::Event;
use tokio::sync::watch::Receiver;

use self::candidate::{Candidate, Stage};
use self::choice::Choice;
use crate::folder::Files;
use crate::obstacle::Obstacle;
use crate::record::{Record, Spec, State, Status};
use crate::runtime::Runtime;
use crate::shared::Shared;

const BUSY_PAUSE: Duration = Duration::from_millis(100);
const IDLE_PAUSE: Duration = Duration::from_secs(3);
const LONGEST_PAUSE: Duration = Duration::from_secs(60);
const BACK_OFF: ExponentialBuilder = ExponentialBuilder::new()
    .with_min_delay(Duration::from_secs(2))
    .with_max_delay(LONGEST_PAUSE)
    .without_max_times();

#[derive(Clone, Default)]
pub(crate) struct Input {
    pub record: Option<Record>,
    pub files: Arc<Files>,
}

pub(crate) struct Rollout {
    pub kind: String,
    shared: Arc<Shared>,
    pub input: Input,
    pub status: Status,
    /// The last good version, and the one before it, where their code is at hand.
    good: Option<Choice>,
    previous: Option<Choice>,
    candidate: Option<Candidate>,
    /// The digests that this kind has in the file cache.
    cached: BTreeSet<String>,
    /// That of the file which is known to have a copy in the cluster.
    copied: Option<String>,
    /// The digests of the versions that were lately unloaded, and when.
    unloaded: BTreeMap<String, Instant>,
    is_watched: bool,
    /// The UID of the object that was last written to, and what it was given.
    written: Option<(String, Status)>,
    /// What the sources came to, until they change.
    chosen: Option<Result<Option<Choice>, Obstacle>>,
    /// When versions that are not at hand were last looked for.
    last_recovery: Option<Instant>,
    /// The digest of the version that Davit was last found to have the rights for, and when.
    rights_checked: Option<(String, Instant)>,
    /// They wait for the Plugin object, which may come after its file.
    events: Vec<Event>,
}

impl Rollout {
    fn spec(&self) -> Spec {
        self.input.record.as_ref().map(|record| record.spec.clone()).unwrap_or_default()
    }

    fn is_requested(&self) -> bool {
        self.input.record.as_ref().is_some_and(Record::is_request)
    }

    fn is_serving(&self) -> bool {
        self.shared.routes.with(&self.kind, |slot| slot.serving.is_some())
    }

    pub async fn run(mut self, runtime: Arc<dyn Runtime>, mut inputs: Receiver<Input>) {
        let runtime = &*runtime;
        let mut back_off = BACK_OFF.build();
        let alarm = self.shared.routes.with(&self.kind, |slot| slot.alarm.clone());
        loop {
            self.accept(inputs.borrow_and_update().clone());
            // Boxed, since every kind keeps this task, and it is nearly always waiting.
            let pause = match Box::pin(self.step(runtime)).await {
                Ok(pause) => {
                    back_off = BACK_OFF.build();
                    pause
                }
                Err(Obstacle::Refused(why)) => self.stop(runtime, State::Refused, why),
                Err(Obstacle::Conflict(why)) => self.stop(runtime, State::Conflict, why),
                Err(Obstacle::Forbidden(why)) => self.stop(runtime, State::Forbidden, why),
                Err(Obstacle::Passing(why)) => {
                    self.say(if self.candidate.is_some() { self.status.state } else { State::Pending }, why);
                    back_off.next().unwrap_or(LONGEST_PAUSE)
                }
            };
            self.tell_objects(runtime);
            self.unload_idle_versions().await;
            self.free_old_versions(runtime);
            Box::pin(self.copy_to_cluster()).await;
            Box::pin(self.write_status(runtime)).await;
            self.publish_events(runtime);
            tokio::select! {
                changed = inputs.changed() => if changed.is_err() {
                    return;
                },
                () = alarm.notified() => {}
                () = tokio::time::sleep(pause) => {}
            }
        }
    }

    fn accept(&mut self, input: Input) {
        if self.input.differs_from(&input) {
            self.chosen = None;
        }
        self.input = input;
    }

    /// Returns how long the next step can wait.
    async fn step(&mut self, runtime: &dyn Runtime) -> Result<Duration, Obstacle> {
        let resumed = Box::pin(self.resume(runtime)).await;
        Box::pin(self.judge_probation(runtime)).await;
        let chosen = match self.chosen.clone() {
            Some(chosen) => chosen,
            None => Box::pin(self.choose()).await,
        };
        if matches!(chosen, Err(Obstacle::Passing(_))) {
            self.drop_candidate(runtime);
        } else {
            self.chosen = Some(chosen.clone());
        }
        // A kind that Davit may not watch can still be removed.
        if !matches!(chosen, Ok(None)) {
            resumed?;
        }
        let Some(new) = chosen? else {
            self.shared.routes.with(&self.kind, |slot| slot.serving.take().map(|old| slot.retire(old)));
            let message = "its plugin was removed. Put its file or its Plugin back; the CRD, the objects and the cloud are left alone";
            return Ok(self.stop(runtime, State::Removed, message.into()));
        };
        self.keep_rights_checked(&new).await?;
        let generation = self.generation();
        self.status.rollback.take_if(|it| it.digest != new.release.digest || it.generation != generation);
        if self.is_serving()
            && self.good.as_ref().is_some_and(|good| good.release.digest == new.release.digest)
        {
            self.record_good(new);
            return Ok(self.stop(runtime, State::Serving, self.serving_message()));
        }
        let stage = self.stage_of(runtime, &new);
        let Some(stage) = Box::pin(self.advance(runtime, &new, stage)).await? else {
            (self.candidate, self.status.candidate) = (None, None);
            return Ok(self.stop(runtime, State::Serving, self.serving_message()));
        };
        let name = self.name_of(&new);
        let (state, message, pause) = match &stage {
            Stage::Stopped(state, why) => (*state, why.clone(), IDLE_PAUSE),
            Stage::Canary(_) => (State::Canary, format!("{name} serves a share of the objects"), BUSY_PAUSE),
            _ => (State::Comparing, format!("{name} is being compared"), BUSY_PAUSE / 4),
        };
        self.say(state, message);
        self.candidate = Some(Candidate { choice: new, stage, generation });
        Ok(pause)
    }

    fn generation(&self) -> i64 {
        self.input.record.as_ref().map_or(0, |record| record.generation)
    }

    /// Where the candidate stands. A rollback is remembered across restarts.
    fn stage_of(&mut self, runtime: &dyn Runtime, new: &Choice) -> Stage {
        let generation = self.generation();
        let is_current = |candidate: &&Candidate| {
            candidate.choice.release.digest == new.release.digest
                && (candidate.generation == generation || !matches!(candidate.stage, Stage::Stopped(..)))
        };
        if let Some(candidate) = self.candidate.as_ref().filter(is_current) {
            return candidate.stage.clone();
        }
        self.drop_candidate(runtime);
        self.status.candidate = Some(new.release.clone());
        if let Some(rollback) = &self.status.rollback {
            return Stage::Stopped(State::RolledBack, rollback.message.clone());
        }
        self.status.state = State::Pending;
        Stage::Unchecked
    }

    fn drop_candidate(&mut self, runtime: &dyn Runtime) {
        self.end_canary(runtime);
        (self.candidate, self.status.candidate) = (None, None);
        (self.status.differences, self.status.wider_permissions) = Default::default();
    }

    fn stop(&mut self, runtime: &dyn Runtime, state: State, message: String) -> Duration {
        self.drop_candidate(runtime);
        self.say(state, message);
        IDLE_PAUSE
    }
}

impl Input {
    /// A status is only the echo of what the roll-out wrote.
    pub fn differs_from(&self, other: &Self) -> bool {
        let request =
            |input: &Self| input.record.as_ref().map(|it| (it.uid.clone(), it.generation, it.is_generated));
        !Arc::ptr_eq(&self.files, &other.files) || request(self) != request(other)
    }
}
