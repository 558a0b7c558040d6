//! From the calls in `kind.yaml` to the methods that the manifest asks for.

use std::collections::BTreeMap;

use anyhow::{Context, bail};
use davit_contract::manifest::{Listing, Method, PolicyLocation};
use davit_contract::mapping::{CONNECTION_LIST, Call, IMAGE_LOOKUPS, Mapping, PROJECT_LOOKUP};
use davit_contract::message::ContainerKind;
use davit_contract::{path, template};
use serde_json::{Value, json};

use crate::mistake::{Locate, Mistake};
use crate::source::{Iam, IamStyle, Source};

const PATH_VARIABLES: [&str; 4] = ["name", "collection", "parent", "container"];
const READ_PROJECT: &str = "GET cloudresourcemanager.googleapis.com/v3/projects/{projectId}";
const READ_IMAGES: &str = "GET compute.googleapis.com/compute/v1/projects/{imageProject}/global/images";
const LIST_CONNECTIONS: &str =
    "GET servicenetworking.googleapis.com/v1/services/servicenetworking.googleapis.com/connections";

impl Source {
    /// Those that `kind.yaml` lists, or else those that the name's forms begin with.
    pub fn containers(&self) -> Vec<ContainerKind> {
        use ContainerKind::{BillingAccount, Folder, Organization, Project};
        let in_a_name = |kind: &ContainerKind| {
            self.mapping
                .names
                .iter()
                .any(|form| template::variables(form).any(|variable| variable == kind.variable()))
        };
        self.containers.clone().unwrap_or_else(|| {
            [Project, Folder, Organization, BillingAccount].into_iter().filter(in_a_name).collect()
        })
    }

    fn is_identity_variable(&self, variable: &str) -> bool {
        PATH_VARIABLES.contains(&variable)
            || self.containers().iter().any(|kind| kind.variable() == variable)
            || self.mapping.names.iter().any(|form| template::variables(form).any(|own| own == variable))
    }

    /// The mapping, with each call naming its method, and those methods.
    pub(crate) fn methods(&self) -> anyhow::Result<(Mapping, BTreeMap<String, Method>)> {
        let mut mapping = self.mapping.clone();
        let mut methods = BTreeMap::new();
        for (name, call) in &self.methods {
            methods.insert(name.clone(), self.method(call).under(name).under("methods")?);
        }
        let mut conversions = self.fields.values().filter_map(|field| field.get("as"));
        if conversions.any(|name| name == "projectNumber" || name == "numberedName")
            || mapping.private_connection.is_some()
        {
            methods.insert(PROJECT_LOOKUP.into(), self.project_lookup_method()?);
        }
        if mapping.private_connection.is_some() {
            let list = Method { params: vec!["network".into()], ..self.address(LIST_CONNECTIONS)? };
            methods.insert(CONNECTION_LIST.into(), list);
        }
        for (role, call) in mapping.calls_mut() {
            if role == "operation" {
                let id =
                    if call.call.contains("{+operation}") { "$item.name" } else { "$item.name:lastSegment" };
                call.params.entry("operation".into()).or_insert(id.into());
            }
            let numbered =
                (1..).map(|number| if number == 1 { role.to_owned() } else { format!("{role}{number}") });
            let name = call.name.take().into_iter().chain(numbered).find(|name| !methods.contains_key(name));
            let name = name.unwrap_or_default();
            let method = self.method(call).in_method(&name)?;
            call.call = name;
            methods.insert(call.call.clone(), method);
        }
        Ok((mapping, methods))
    }

    pub(crate) fn project_lookup_method(&self) -> anyhow::Result<Method> {
        self.method(&Call { call: READ_PROJECT.into(), ..Call::default() })
    }

    pub(crate) fn image_lookup_methods(&self) -> anyhow::Result<Vec<(String, Method)>> {
        let method = |(name, rest): (&str, &str)| {
            let call = Call { call: format!("{READ_IMAGES}/{rest}"), ..Call::default() };
            Ok((name.to_owned(), self.method(&call)?))
        };
        IMAGE_LOOKUPS.into_iter().zip(["{image}", "family/{image}"]).map(method).collect()
    }

    fn method(&self, call: &Call) -> anyhow::Result<Method> {
        let mut method = self.address(&call.call)?;
        let holes = template::variables(&method.url).filter(|variable| !self.is_identity_variable(variable));
        let mask = call.mask.as_deref().map(|place| match place.split_once('.') {
            Some(("query", name)) => Ok(Some(name)),
            Some(("body", _)) => Ok(None),
            _ => bail!("mask: write `query.NAME` or `body.NAME`, not {place:?}"),
        });
        let params =
            holes.map(|hole| hole.trim_start_matches('+')).chain(call.params.keys().map(String::as_str));
        let params =
            params.chain(mask.transpose()?.flatten()).chain(call.select.as_ref().map(|_| "pageToken"));
        let mut params: Vec<_> = params.map(str::to_owned).collect();
        params.sort();
        params.dedup();
        method.params = params;
        method.request_id = call.request_id.clone();
        self.bind("", call.body.as_ref().unwrap_or_default(), &mut method);
        for (at, value) in call.with.iter().filter(|_| call.wrap.is_some() || call.body.is_none()) {
            self.bind(&path::join(call.wrap.as_deref().unwrap_or_default(), at), value, &mut method);
        }
        Ok(method)
    }

    /// Text in a body that is made of the identity alone is the host's to write.
    fn bind(&self, at: &str, value: &Value, method: &mut Method) {
        let is_name = |text: &str| {
            text.contains('{')
                && !text.contains(['$', '|'])
                && template::variables(text).all(|variable| self.is_identity_variable(variable))
        };
        match value {
            Value::String(text) if is_name(text) && !at.contains('{') => {
                method.bind.insert(at.to_owned(), text.clone());
            }
            Value::Object(members) => {
                members.iter().for_each(|(key, member)| self.bind(&path::join(at, key), member, method))
            }
            _ => {}
        }
    }

    /// `VERB path`, where a path that names no host is relative to `api`.
    pub(crate) fn address(&self, call: &str) -> anyhow::Result<Method> {
        let (http, target) =
            call.split_once(' ').with_context(|| format!("{call:?} should be like `GET {{name}}`"))?;
        let has_host = target.split('/').next().is_some_and(|host| host.ends_with(".googleapis.com"));
        let url = if has_host { target.to_owned() } else { format!("{}/{target}", self.api) };
        Ok(Method { http: http.to_owned(), url, ..Method::default() })
    }

    pub(crate) fn listing(&self, mapping: &Mapping) -> anyhow::Result<Option<Listing>> {
        let Some(list) = &self.list else { return Ok(None) };
        let get =
            mapping.get.as_ref().filter(|get| get.select.as_ref().is_none_or(|items| *items == list.select));
        let get = get.ok_or_else(|| {
            Mistake::under(
                &["list"],
                "it stands for `get`, so give a `get` that returns the resource alone, or in the same list",
            )
        })?;
        let params = list.from_resource.keys().map(|name| (name.clone(), Value::Null)).collect();
        let call =
            Call { call: list.call.clone(), params, select: Some(list.select.clone()), ..Call::default() };
        Ok(Some(Listing {
            call: self.method(&call).under("list")?,
            items: list.select.clone(),
            id: list.id.clone(),
            stands_for: get.call.clone(),
            as_page: get.select.is_some(),
            from_resource: list.from_resource.clone(),
        }))
    }

    pub(crate) fn policy_location(&self, iam: &Iam) -> anyhow::Result<PolicyLocation> {
        const SET: &str = "POST {name}:setIamPolicy";
        let (get, set) = match iam.style {
            IamStyle::Get => ("GET {name}:getIamPolicy?options.requestedPolicyVersion=3", SET),
            IamStyle::Post => ("POST {name}:getIamPolicy", SET),
            IamStyle::PostQuery => ("POST {name}:getIamPolicy?options.requestedPolicyVersion=3", SET),
            IamStyle::Compute => {
                ("GET {name}/getIamPolicy?optionsRequestedPolicyVersion=3", "POST {name}/setIamPolicy")
            }
            IamStyle::Storage => ("GET {name}/iam?optionsRequestedPolicyVersion=3", "PUT {name}/iam"),
        };
        Ok(PolicyLocation {
            get: self.address(iam.get.as_deref().unwrap_or(get)).in_method("iam.get")?,
            get_body: (iam.style == IamStyle::Post)
                .then(|| json!({"options": {"requestedPolicyVersion": 3}})),
            set: self.address(iam.set.as_deref().unwrap_or(set)).in_method("iam.set")?,
            bare: iam.style == IamStyle::Storage,
            conditions: iam.conditions,
            audit_configs: iam.audit_configs,
            guarded: iam.guarded,
            names: iam.names.clone(),
        })
    }
}
