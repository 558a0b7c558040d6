//! Text with `{variable}` holes, and the cloud names built from it.

use std::borrow::Cow;
use std::collections::BTreeMap;

pub type Vars = BTreeMap<String, String>;

/// Stands in a name for an id that the server has yet to choose.
pub const UNASSIGNED: &str = "{id}";

/// The first hole: the text before it, its variable, and the text after it. `{"` begins JSON, not a hole.
fn split_hole(template: &str) -> Option<(&str, &str, &str)> {
    let (at, _) = template.match_indices('{').find(|(at, _)| !template[at + 1..].starts_with('"'))?;
    let (variable, after) = template[at + 1..].split_once('}')?;
    Some((&template[..at], variable, after))
}

pub fn variables(mut template: &str) -> impl Iterator<Item = &str> {
    std::iter::from_fn(move || {
        let (_, variable, after) = split_hole(template)?;
        template = after;
        Some(variable)
    })
}

/// Fills every hole, or returns the first variable that has no value.
pub fn render(mut template: &str, mut value_of: impl FnMut(&str) -> Option<String>) -> Result<String, &str> {
    let mut text = String::new();
    while let Some((before, variable, after)) = split_hole(template) {
        text.push_str(before);
        text.push_str(&value_of(variable).ok_or(variable)?);
        template = after;
    }
    Ok(text + template)
}

pub fn render_name<'a>(template: &'a str, vars: &Vars) -> Result<String, &'a str> {
    render(template, |variable| Some(escape(vars.get(variable)?)))
}

/// A value as a segment of a cloud name, in which a slash would add another.
pub fn escape(value: &str) -> String {
    value.replace('%', "%25").replace('/', "%2F")
}

/// A segment of a cloud name, as the value that it spells.
pub fn unescape(segment: &str) -> Cow<'_, str> {
    if segment.contains('%') {
        segment.replace("%2F", "/").replace("%25", "%").into()
    } else {
        segment.into()
    }
}

/// The variables of `text` if it is exactly of the template's form.
pub fn parse_name(template: &str, text: &str) -> Option<Vars> {
    let same_length = template.split('/').count() == text.split('/').count();
    same_length.then(|| match_segments(template.rsplit('/'), text)).flatten()
}

/// The variables of a name as people write it: whole, inside a URL, only its last segments, or
/// only its values (`project/region/name`). A short form leaves the leading variables out.
pub fn parse_loosely(template: &str, text: &str) -> Option<Vars> {
    let text = text.trim_end_matches('/');
    match_segments(template.rsplit('/'), text).or_else(|| {
        let holes = || template.rsplit('/').filter(|segment| segment.contains('{'));
        let spelled_out = text.split('/').any(|word| template.split('/').any(|own| own == word));
        let fits = text.split('/').count() <= holes().count() && !spelled_out;
        fits.then(|| match_segments(holes(), text)).flatten()
    })
}

fn match_segments<'a>(last_first: impl Iterator<Item = &'a str>, text: &str) -> Option<Vars> {
    let mut vars = Vars::new();
    for (pattern, segment) in last_first.zip(text.rsplit('/')) {
        match_segment(pattern, segment, &mut vars)?;
    }
    Some(vars)
}

fn match_segment(pattern: &str, text: &str, vars: &mut Vars) -> Option<()> {
    let Some((before, variable, after)) = split_hole(pattern) else {
        return (pattern == text).then_some(());
    };
    let text = text.strip_prefix(before)?;
    let end = match split_hole(after) {
        Some((separator, ..)) => text.find(separator)?,
        None => text.strip_suffix(after)?.len(),
    };
    let value = unescape(&text[..end]);
    // `-` is Google's wildcard, and yields to a value found elsewhere in the name.
    let known = vars.entry(variable.to_owned()).or_insert_with(|| value.as_ref().into());
    if value.is_empty() || (*known != value && value != "-") {
        return None;
    }
    match_segment(after, &text[end..], vars)
}

/// A name without its last `count` segments.
pub fn ancestor(name: &str, count: usize) -> &str {
    (0..count).fold(name, |name, _| name.rsplit_once('/').map_or("", |(parent, _)| parent))
}

pub fn last_segment(name: &str) -> &str {
    name.rsplit('/').next().unwrap_or(name)
}

/// A zone's region; any other location as it is.
pub fn region_of(location: &str) -> &str {
    let parts = location.rsplit_once('-');
    parts
        .filter(|(region, letter)| region.contains('-') && letter.len() == 1)
        .map_or(location, |parts| parts.0)
}

/// A self link or full resource name without its host and version; other text as it is.
pub fn relative_name(link: &str) -> &str {
    let Some(rest) = link.strip_prefix("https://").or_else(|| link.strip_prefix("//")) else {
        return link;
    };
    let Some((host, path)) = rest.split_once('/').filter(|(host, _)| host.ends_with(".googleapis.com"))
    else {
        return link;
    };
    let is_version = |word: &str| {
        let numbered = word.strip_prefix('v').is_some_and(|v| v.starts_with(|c: char| c.is_ascii_digit()));
        (numbered && word.chars().all(|c| c.is_ascii_alphanumeric())) || word == "beta" || word == "alpha"
    };
    // The older APIs have their own name before the version, as in `compute/v1`.
    let is_api = |word: &str| host.split(['.', '-']).any(|label| label == "www" || label.starts_with(word));
    let Some((first, rest)) = path.split_once('/') else {
        return path;
    };
    match rest.split_once('/') {
        _ if is_version(first) => rest,
        Some((second, name)) if is_api(first) && is_version(second) => name,
        _ => path,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const ACCOUNT: &str = "projects/{project}/serviceAccounts/{id}@{project}.iam.gserviceaccount.com";
    const KEY_RING: &str = "projects/{project}/locations/{location}/keyRings/{id}";

    fn values(vars: Option<Vars>) -> Option<Vec<String>> {
        vars.map(|vars| vars.into_values().collect())
    }

    #[test]
    fn a_repeated_variable_must_agree() {
        let name = "projects/p/serviceAccounts/a@p.iam.gserviceaccount.com";
        assert_eq!(values(parse_name(ACCOUNT, name)).unwrap(), ["a", "p"]);
        assert_eq!(parse_name(ACCOUNT, &name.replace("@p", "@q")), None);
        assert_eq!(values(parse_name(ACCOUNT, &name.replace("s/p/", "s/-/"))).unwrap(), ["a", "p"]);
    }

    #[test]
    fn a_slash_in_a_value_survives_as_text() {
        let vars = Vars::from([("id".into(), "a/b%2F".into())]);
        let name = render_name("metrics/{id}", &vars).unwrap();
        assert_eq!(parse_name("metrics/{id}", &name), Some(vars));
    }

    #[test]
    fn short_forms_and_urls_are_read_from_the_end() {
        let url = "https://cloudkms.googleapis.com/v1/projects/p/locations/l/keyRings/r";
        for text in [url, relative_name(url), "p/l/r"] {
            assert_eq!(values(parse_loosely(KEY_RING, text)).unwrap(), ["r", "l", "p"], "{text}");
        }
        assert_eq!(values(parse_loosely(KEY_RING, "r")).unwrap(), ["r"]);
        assert_eq!(parse_loosely(KEY_RING, "projects/p/topics/t"), None);
        assert_eq!(parse_loosely(KEY_RING, "projects/p"), None);
    }

    #[test]
    fn only_googles_links_are_shortened() {
        assert_eq!(relative_name("https://www.googleapis.com/compute/beta/projects/p"), "projects/p");
        assert_eq!(relative_name("https://example.com/v1/push"), "https://example.com/v1/push");
        assert_eq!(relative_name("https://sqladmin.googleapis.com/sql/v1beta4/projects/p"), "projects/p");
        assert_eq!(relative_name("https://storage.googleapis.com/prod/v2/model.bin"), "prod/v2/model.bin");
    }
}
