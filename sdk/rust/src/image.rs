//! `as: image`: the short names by which people know disk images.

use serde_json::Value;

use crate::mapping::Rule;
use crate::{path, same_link};

/// Before a create, where the live document lists the links whose name is a family's.
pub(crate) const FAMILIES: &str = "_imageFamilies";

/// The link to the family of the image's name, if the lookup found that or the resource holds it.
pub(crate) fn or_family(live: Option<&Value>, rule: &Rule, link: Value) -> Value {
    let (Some(live), Some((images, name))) = (live, link.as_str().and_then(|link| link.rsplit_once('/')))
    else {
        return link;
    };
    let family = format!("{images}/family/{name}");
    let mut held = rule.to.iter().flat_map(|at| path::find(live, at)).filter_map(Value::as_str);
    let is_family = path::items(live, FAMILIES).contains(&link) || held.any(|held| same_link(held, &family));
    if is_family { family.into() } else { link }
}

/// Writes out `[PROJECT/]NAME` and `[PROJECT/]family/NAME`. A public image's name holds its date,
/// so one without a date is a family's.
pub(crate) fn link(short: &str, publishers: &[(String, String)]) -> String {
    let publisher = |name: &str| {
        publishers.iter().find(|(pattern, _)| fits(name, pattern)).map(|(_, project)| project.as_str())
    };
    let (project, name, is_family) = match short.split('/').collect::<Vec<_>>()[..] {
        ["family", name] => (publisher(name), name, true),
        [project, "family", name] => (Some(project), name, true),
        [project, name] => (Some(project), name, project.ends_with("-cloud") && !is_release(name)),
        [name] => (publisher(name), name, publisher(name).is_some() && !is_release(name)),
        _ => return short.to_owned(),
    };
    let project = project.map(|project| format!("projects/{project}/")).unwrap_or_default();
    format!("{project}global/images/{}{name}", if is_family { "family/" } else { "" })
}

/// A pattern ends in `*`, which stands for any text.
fn fits(name: &str, pattern: &str) -> bool {
    let mut parts = pattern.split('*');
    let rest = parts.next().and_then(|start| name.strip_prefix(start));
    rest.and_then(|rest| parts.try_fold(rest, |rest, part| Some(rest.split_once(part)?.1))).is_some()
}

/// Whether a name has a date, or a build number as in `cos-121-18867-90-38`.
fn is_release(name: &str) -> bool {
    name.split(|c: char| !c.is_ascii_digit()).any(|digits| digits.len() >= 5)
}
