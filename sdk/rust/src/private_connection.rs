//! Holds a create back until its network has private services access. Google may otherwise accept
//! the create, and leave a resource that has failed for good.

use serde_json::Value;

use crate::expr::Scope;
use crate::mapping::CONNECTION_LIST;
use crate::project_numbers::{project_in, unless_refused};
use crate::{Cloud, Draft, Fault, Kind, Request, Result, path, template};

/// Where an absent resource's context names the network that lacks a connection.
const UNCONNECTED: &str = "_unconnected";

impl Kind<'_> {
    /// Notes a missing connection in `context`. Returns false if Google would not say.
    pub(crate) fn look_for_private_connection(
        &self,
        context: &mut Value,
        cloud: &mut dyn Cloud,
    ) -> Result<bool> {
        let scope = Scope::of(self).with_live(context);
        let needed = self.mapping.private_connection.as_ref().filter(|needed| scope.holds(&needed.when));
        let link = needed.and_then(|needed| scope.text(&needed.network)).unwrap_or_default();
        let project = project_in(&link).map(str::to_owned).or_else(|| self.identity.variable("project"));
        let Some(project) = project.filter(|_| !link.is_empty() && !self.subject.deleting) else {
            return Ok(true);
        };
        let network =
            |project: &str| format!("projects/{project}/global/networks/{}", template::last_segment(&link));
        let number = self.learn_number(&project, cloud)?.unwrap_or_else(|| project.clone());
        let list = Request::new(CONNECTION_LIST).param("network", network(&number));
        let Some(listed) = unless_refused(cloud.read(&list)?)? else {
            return Ok(false);
        };
        if path::items(&listed, "connections").is_empty() {
            context[UNCONNECTED] = network(&project).into();
        }
        Ok(true)
    }
}

impl Draft<'_> {
    pub(crate) fn await_private_connection(&self) -> Result<()> {
        path::get_str(&self.live, UNCONNECTED).map_or(Ok(()), |network| {
            Err(Fault::waiting(format!(
                "{network} has no private services access yet, without which the create would fail. \
                 Give the network a ServiceNetworkingConnection"
            )))
        })
    }
}
