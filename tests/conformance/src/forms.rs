//! The forms in which a request can name one resource, and the members that take more than one.

use davit_contract::template;

use crate::placeholders::{PROJECT, PROJECT_NUMBER};
use crate::recording::Request;

/// `service<TAB>collection<TAB>member<TAB>choices<TAB>evidence`.
const EXCEPTIONS: &str = include_str!("../both-forms.tsv");

/// A way in which two names of one resource differ.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Choice {
    /// With or without the API's address.
    Url,
    /// With or without the leading segments.
    Short,
    /// The project by its id or its number.
    Number,
}

impl Choice {
    fn name(self) -> &'static str {
        match self {
            Self::Url => "url",
            Self::Short => "short",
            Self::Number => "number",
        }
    }

    /// Whether the member at a path of a request's body is known to take either form.
    pub fn is_free(self, request: &Request, at: &str) -> bool {
        EXCEPTIONS.lines().any(|line| {
            matches!(line.split('\t').collect::<Vec<_>>()[..], [service, collection, member, choices, _]
                if service == request.service()
                    && request.path.split(['/', ':']).any(|segment| segment == collection)
                    && member == at
                    && choices.split(',').any(|choice| choice == self.name()))
        })
    }
}

/// How two texts differ, if they name one resource. A URL's version is no difference.
pub(crate) fn between(a: &str, b: &str) -> Option<Vec<Choice>> {
    let names = [a, b].map(|link| format!("/{}", template::relative_name(link)));
    let is_tail = |[a, b]: &[String; 2]| a.len().min(b.len()) > 1 && (a.ends_with(b) || b.ends_with(a));
    let by_id = names.each_ref().map(|name| name.replace(PROJECT_NUMBER, PROJECT));
    let [a_is_url, b_is_url] = [a, b].map(|link| template::relative_name(link) != link);
    let is_short = by_id[0] != by_id[1];
    let choices = [
        (Choice::Url, a_is_url != b_is_url && !is_short),
        (Choice::Short, is_short),
        (Choice::Number, !is_tail(&names)),
    ];
    is_tail(&by_id).then(|| choices.into_iter().filter(|(_, differs)| *differs).map(|(it, _)| it).collect())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_way_in_which_two_names_differ_is_told() {
        let name = format!("projects/{PROJECT}/global/networks/a");
        let url = format!("https://www.googleapis.com/compute/v1/{name}");
        let numbered = name.replace(PROJECT, PROJECT_NUMBER);
        assert_eq!(between(&url, &url.replace("/v1/", "/beta/")), Some(vec![]));
        assert_eq!(between(&url, &name), Some(vec![Choice::Url]));
        assert_eq!(between(&url, "networks/a"), Some(vec![Choice::Short]));
        assert_eq!(between(&url, &numbered), Some(vec![Choice::Url, Choice::Number]));
        for other in ["", "works/a", "networks/b"] {
            assert_eq!(between(&name, other), None, "{other}");
        }
    }

    #[test]
    fn every_exception_has_known_choices_and_evidence() {
        let known = [Choice::Url, Choice::Short, Choice::Number].map(Choice::name);
        for line in EXCEPTIONS.lines().filter(|line| !line.starts_with('#')) {
            let [_, _, _, choices, evidence] = line.split('\t').collect::<Vec<_>>()[..] else {
                panic!("{line}")
            };
            assert!(
                choices.split(',').all(|choice| known.contains(&choice)) && !evidence.is_empty(),
                "{line}"
            );
        }
    }
}
