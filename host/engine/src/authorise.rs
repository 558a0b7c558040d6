//! Builds the URL for a plugin's request, bound to the object's pinned identity.

use davit_contract::manifest::Method;
use davit_contract::message::{Identity, Request};
use davit_contract::{path, template};
use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};

use crate::ports::Call;

/// A colon is encoded too, since it would begin a custom verb.
const ENCODED: &AsciiSet = &NON_ALPHANUMERIC.remove(b'-').remove(b'_').remove(b'.').remove(b'~').remove(b'@');
/// Firestore allows a name of 6 KiB, which escaping can triple.
const LONGEST_URL: usize = 32 * 1024;

/// The call for a request, or why it is refused.
pub fn authorise(method: &Method, identity: &Identity, request: &Request) -> Result<Call, String> {
    if let Some((name, _)) = request.params.iter().find(|(name, _)| !method.params.contains(name)) {
        return Err(format!("its method has no parameter {name:?}"));
    }
    let (host, rest) = method.url.split_once('/').unwrap_or((&method.url, ""));
    let (address, fixed_query) = rest.split_once('?').unwrap_or((rest, ""));
    let host = template::render(host, |variable| host_label(variable, identity))
        .map_err(|variable| format!("the {variable} cannot be part of a host name"))?;
    // `global` has no regional endpoint; the service's own host serves it.
    let host = host.replace(".global.rep.", ".");
    let url_path = template::render(address, |variable| path_value(variable, identity, request))
        .map_err(|variable| format!("{{{variable}}} in its URL is missing, or is not allowed there"))?;

    // A pair whose variable this form of the name lacks is left out.
    let fixed = fixed_query.split('&').filter_map(|pair| pair.split_once('='));
    let fixed: Vec<_> = fixed.map(|(name, value)| (name, identity.render(value))).collect();
    let in_path =
        |name: &str| template::variables(address).any(|variable| variable.trim_start_matches('+') == name);
    let mut query: Vec<_> =
        fixed.iter().filter_map(|(name, value)| Some(pair(name, value.as_ref()?))).collect();
    for (name, value) in request.params.iter().filter(|(name, _)| !in_path(name)) {
        if fixed.iter().any(|(bound, _)| bound == name) {
            return Err(format!("the parameter {name:?} is the host's to give"));
        }
        query.push(pair(name, value));
    }
    let url_path =
        if query.is_empty() { format!("/{url_path}") } else { format!("/{url_path}?{}", query.join("&")) };
    if url_path.len() > LONGEST_URL {
        return Err(format!("its URL is over {LONGEST_URL} bytes"));
    }

    let mut body = request.body.clone();
    for (at, value) in method.bind.iter().filter_map(|(at, text)| Some((at, identity.render(text)?))) {
        let held = path::entry(body.get_or_insert_default(), at);
        if !held.is_null() && *held != value {
            return Err(format!("{at} in its body must be {value:?}"));
        }
        *held = value.into();
    }
    let project = identity.vars.get("project").cloned();
    Ok(Call { http: method.http.clone(), host, path: url_path, body, access: method.access(), project })
}

/// A zone is served by its region's host.
fn host_label(variable: &str, identity: &Identity) -> Option<String> {
    let of_zone = || identity.vars.get("zone").filter(|_| variable == "region");
    let own = identity.vars.get(variable).map(String::as_str);
    let label = own.or_else(|| Some(template::region_of(of_zone()?)))?;
    let is_plain = label.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'-');
    is_plain.then(|| label.to_ascii_lowercase())
}

pub(crate) fn pair(name: &str, value: &str) -> String {
    format!("{name}={}", utf8_percent_encode(value, ENCODED))
}

/// The identity comes first, so that no parameter can take a part of the name's place.
fn path_value(variable: &str, identity: &Identity, request: &Request) -> Option<String> {
    let supplied =
        |name: &str| request.params.iter().find(|(own, _)| own == name).map(|(_, value)| value.as_str());
    if let Some(name) = identity.path_variable(variable) {
        let unescaped = |part: &str| segment(&template::unescape(part));
        return Some(name.split('/').map(unescaped).collect::<Option<Vec<_>>>()?.join("/"));
    }
    match (identity.vars.get(variable), variable) {
        (Some(value), _) => segment(value),
        (None, "+operation") => operation(supplied("operation")?, identity),
        (None, "id" | "name" | "collection" | "parent" | "container") => None,
        (None, _) => segment(supplied(variable)?),
    }
}

fn segment(value: &str) -> Option<String> {
    (!["", ".", ".."].contains(&value)).then(|| utf8_percent_encode(value, ENCODED).to_string())
}

/// An operation's name, which may not lie in another project. Google often gives the project's
/// number there, which the host cannot check; the caller's own permissions still apply.
fn operation(name: &str, identity: &Identity) -> Option<String> {
    let parts: Vec<_> = name.split('/').collect();
    let is_own = |project: &str| {
        project.bytes().all(|byte| byte.is_ascii_digit()) || identity.vars.values().any(|own| own == project)
    };
    let in_own_project = parts.windows(2).all(|pair| pair[0] != "projects" || is_own(pair[1]));
    let is_operation =
        parts.len() > 1 && (parts[0] == "operations" || parts[parts.len() - 2] == "operations");
    (in_own_project && is_operation).then_some(())?;
    Some(parts.into_iter().map(segment).collect::<Option<Vec<_>>>()?.join("/"))
}

#[cfg(test)]
mod tests {
    use davit_contract::template::Vars;
    use serde_json::json;

    use super::*;

    const FORM: &str = "projects/{project}/topics/{id}";

    fn identity(id: &str) -> Identity {
        let vars = Vars::from([("project".into(), "p".into()), ("id".into(), id.into())]);
        Identity::parse(&[FORM.into()], &template::render_name(FORM, &vars).unwrap(), None).unwrap()
    }

    fn url(path: &str, id: &str, request: Request) -> Result<String, String> {
        let params = ["child", "operation", "id"].map(String::from).into();
        let bind = [("name".into(), "{name}".into())].into();
        let method = Method {
            http: "GET".into(),
            url: format!("x.googleapis.com/{path}"),
            params,
            bind,
            request_id: None,
        };
        authorise(&method, &identity(id), &request).map(|call| call.path)
    }

    #[test]
    fn a_users_text_stays_one_segment() {
        let encoded = url("{name}?n={id}", "a/../b:c?d#e %2F", Request::new("m")).unwrap();
        assert_eq!(
            encoded,
            "/projects/p/topics/a%2F..%2Fb%3Ac%3Fd%23e%20%252F?n=a%2F..%2Fb%3Ac%3Fd%23e%20%252F"
        );
        assert!(url("{name}", "..", Request::new("m")).is_err());
    }

    #[test]
    fn a_location_chooses_the_host() {
        let host = |host: &str, variable: &str, place: &str| {
            let method = Method { url: format!("{host}.googleapis.com/v1"), ..Method::default() };
            let identity = Identity::parse(&[format!("{{{variable}}}")], place, None).unwrap();
            authorise(&method, &identity, &Request::new("m")).map(|call| call.host)
        };
        for (template, variable, place, expected) in [
            ("x.{location}.rep", "location", "us-east1", "x.us-east1.rep"),
            ("x.{location}.rep", "location", "global", "x"),
            ("{location}-x", "location", "EU", "eu-x"),
            ("{region}-x", "zone", "us-east1-b", "us-east1-x"),
            ("{region}-x", "zone", "us-east1", "us-east1-x"),
        ] {
            assert_eq!(host(template, variable, place).unwrap(), format!("{expected}.googleapis.com"));
        }
        assert!(host("{location}-x", "location", "a.b").is_err());
    }

    #[test]
    fn a_plugin_cannot_name_another_resource() {
        let request = || Request::new("m");
        assert_eq!(url("topics/{id}", "own", request().param("id", "other")).unwrap(), "/topics/own");
        assert!(url("{name}/{child}", "own", request().param("child", "..")).is_err());
        assert!(url("{name}", "own", request().param("$httpMethod", "DELETE")).is_err());
        assert!(url("{name}", "own", request().body(json!({"name": "projects/p/topics/other"}))).is_err());
        assert!(url("{name}", "{id}", request()).is_err());
    }

    #[test]
    fn only_an_operation_of_the_own_project_is_polled() {
        let poll = |name: &str| url("{+operation}", "own", Request::new("m").param("operation", name));
        assert_eq!(
            poll("projects/p/locations/l/operations/1").unwrap(),
            "/projects/p/locations/l/operations/1"
        );
        for foreign in [
            "projects/q/operations/1",
            "projects/p/secrets/s",
            "operations/../secrets",
            "https://x.test/operations/1",
        ] {
            assert!(poll(foreign).is_err(), "{foreign}");
        }
    }
}
