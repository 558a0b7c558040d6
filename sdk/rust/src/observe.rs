//! Reads the live resource.

use serde_json::{Value, json};

use crate::expr::Scope;
use crate::kind::PARENT;
use crate::mapping::{Call, Dormancy, Phase};
use crate::memory::Memory;
use crate::{Cloud, Fault, Found, Identity, Kind, Observation, Origin, Request, Response, Result, path};

impl Kind<'_> {
    pub fn observe(&self, cloud: &mut dyn Cloud) -> Result<Observation> {
        if !self.identity.is_assigned() {
            return self.find(cloud);
        }
        let Some(get) = &self.mapping.get else {
            let made = Memory::of(self).made
                || self.subject.desired.inherited
                || self.subject.origin == Origin::Adopted;
            return if made { self.present(json!({}), cloud) } else { self.absent(json!({}), cloud) };
        };
        let request = Scope::of(self).request(get)?;
        let response = cloud.read(&request)?;
        if response.status == 403 && response.is_denial() && self.is_unlisted(cloud) {
            return self.absent(json!({}), cloud);
        }
        let Some(body) = accept(get, response)? else {
            return self.absent(json!({}), cloud);
        };
        let (live, mut context) = match get.select {
            None => (Some(body), json!({})),
            Some(_) => (first(self.select(get, &request, &body, &json!({}), cloud)?), json!({PARENT: body})),
        };
        match live {
            Some(live)
                if !self.is_gone(&live) || (self.mapping.restore.is_some() && !self.subject.deleting) =>
            {
                path::merge_patch(&mut context, &live);
                self.present(context, cloud)
            }
            _ => self.absent(context, cloud),
        }
    }

    /// The observation of a resource that was found, with the mapping's further reads made.
    pub fn present(&self, mut live: Value, cloud: &mut dyn Cloud) -> Result<Observation> {
        let setting_up = !Memory::of(self).setup.is_empty();
        self.read_further(&mut live, cloud, |phase| match phase {
            None => true,
            Some(Phase::Create | Phase::Settled) => false,
            Some(Phase::Setup) => setting_up && !self.subject.deleting,
            Some(Phase::Manage) => !self.subject.deleting,
            Some(Phase::Delete) => self.subject.deleting,
        })?;
        self.maps_to_lists(&mut live);
        self.hooks.normalise(self, &mut live);
        Ok(Observation::Present(Found { status: self.status(&live), live, name: None }))
    }

    fn absent(&self, mut context: Value, cloud: &mut dyn Cloud) -> Result<Observation> {
        self.read_image_families(&mut context, cloud)?;
        self.read_further(&mut context, cloud, |phase| {
            phase == Some(Phase::Create) && !self.subject.deleting
        })?;
        Ok(Observation::Absent(Some(context)))
    }

    /// Whether the resource is only a record of one that was deleted.
    pub(crate) fn is_gone(&self, live: &Value) -> bool {
        self.mapping.gone.iter().any(|when| Scope::of(self).with_live(live).holds(when))
    }

    /// Some APIs answer 403 for what does not exist. Only a listing that succeeds can confirm it.
    fn is_unlisted(&self, cloud: &mut dyn Cloud) -> bool {
        let call = self.mapping.confirm.as_ref().filter(|call| Scope::of(self).holds(&call.when));
        let listed = call.map(|call| self.read(call, &json!({}), cloud));
        matches!(listed, Some(Ok(Some(found))) if first(Some(found.clone())).is_none())
    }

    /// Looks for a resource whose id the server chose, by something else that marks it.
    fn find(&self, cloud: &mut dyn Cloud) -> Result<Observation> {
        let recovering = self.subject.desired.recovering;
        let Some(call) = self.mapping.find.as_ref().filter(|call| call.adopt || recovering) else {
            return if recovering { Ok(Observation::Unknown) } else { self.absent(json!({}), cloud) };
        };
        let found = self.read(call, &json!({}), cloud)?.unwrap_or_default();
        let live = match path::items(&found, "") {
            [] => return self.absent(json!({}), cloud),
            [live] => live,
            _ => {
                return Err(Fault::invalid(
                    "several resources match this object; set spec.resourceID to the id of the right one",
                ));
            }
        };
        let name = self
            .assigned_name(live)
            .ok_or_else(|| Fault::transient("the resource that was found has no id"))?;
        let identity = Identity::parse(&self.mapping.names, &name, self.subject.desired.container.as_ref());
        let named = self.renamed(identity.unwrap_or_default());
        Ok(Observation::Present(Found { status: named.status(live), live: live.clone(), name: Some(name) }))
    }

    fn read_further(
        &self,
        live: &mut Value,
        cloud: &mut dyn Cloud,
        due: impl Fn(Option<Phase>) -> bool,
    ) -> Result<()> {
        self.read_project_numbers(live, cloud)?;
        for call in self.mapping.reads.iter().filter(|call| due(call.phase)) {
            if Scope::of(self).with_live(live).holds(&call.when)
                && let Some(found) = self.read(call, live, cloud)?
            {
                path::merge_patch(path::entry(live, call.into.as_deref().unwrap_or_default()), &found);
            }
        }
        Ok(())
    }

    fn read(&self, call: &Call, live: &Value, cloud: &mut dyn Cloud) -> Result<Option<Value>> {
        let request = Scope::of(self).with_live(live).request(call)?;
        match accept(call, cloud.read(&request)?)? {
            Some(body) if call.select.is_some() => {
                Ok(self.select(call, &request, &body, live, cloud)?.or(Some(json!([]))))
            }
            body => Ok(body),
        }
    }

    /// The selected part of a response; of a list, the matching items of every page.
    fn select(
        &self,
        call: &Call,
        request: &Request,
        body: &Value,
        live: &Value,
        cloud: &mut dyn Cloud,
    ) -> Result<Option<Value>> {
        let scope = Scope::of(self).with_live(live);
        let at = call.select.as_deref().and_then(|select| scope.text(select)).unwrap_or_default();
        let mut page = body.clone();
        let mut items = Vec::new();
        loop {
            match path::get(&page, &at) {
                Some(Value::Array(listed)) => items.extend(
                    listed.iter().filter(|item| scope.with_item(item).holds(&call.matching)).cloned(),
                ),
                Some(part) => return Ok(Some(part.clone())),
                None => {}
            }
            // What is listed in order to be deleted is read again once this page is gone.
            let enough = call.phase == Some(Phase::Delete) && !items.is_empty();
            let Some(token) = page["nextPageToken"].as_str().filter(|token| !token.is_empty() && !enough)
            else {
                return Ok((!items.is_empty()).then(|| items.into()));
            };
            let response = cloud.read(&request.clone().param("pageToken", token))?;
            if !response.is_success() {
                return Err(response.fault());
            }
            page = response.body;
        }
    }
}

/// The body of a response, or `None` if it says that there is no such resource.
fn accept(call: &Call, response: Response) -> Result<Option<Value>> {
    if response.is_success() {
        return Ok(Some(response.body));
    }
    if response.is_rate_limit() {
        return Err(response.fault());
    }
    let dormant = |on: &&Dormancy| on.status == response.status && response.mentions(&on.mentions);
    if let Some(dormancy) = call.wait_on.iter().find(dormant) {
        return Err(Fault::waiting(&dormancy.wait));
    }
    let declared =
        call.absent_on.get(&response.status.to_string()).is_some_and(|text| response.mentions(text));
    // The resource has just been read, so its lists exist. Taking one that lags for empty would
    // skip a step of the set-up for good, such as the removal of a root user with no password.
    let must_exist = call.phase == Some(Phase::Setup) && call.select.is_some();
    if (response.status == 404 && !must_exist) || declared { Ok(None) } else { Err(response.fault()) }
}

fn first(selected: Option<Value>) -> Option<Value> {
    match selected? {
        Value::Array(items) => items.into_iter().next(),
        part => Some(part),
    }
}
