//! The names of policies. No admission policy can guard another, so the chart's role lists each name
//! that Davit may write. It cannot know a third party's kinds, so their policies are numbered.

use std::collections::{BTreeSet, HashMap};
use std::sync::Arc;

use davit_contract::manifest::Manifest;

use crate::crd;

/// As many as the chart's role lists.
const NUMBERS: usize = 256;

/// What stands in a policy's name for each CRD that is not a built-in kind's.
pub(super) fn numbered(manifests: &[Arc<Manifest>], built_in: &[String]) -> HashMap<String, String> {
    let others = manifests.iter().filter(|manifest| !built_in.contains(&manifest.qualified_kind()));
    number(others.map(|manifest| crd::name(manifest)).collect())
}

/// By digest, so that a kind seldom changes its number as others come and go.
fn number(crds: BTreeSet<String>) -> HashMap<String, String> {
    let mut taken = BTreeSet::new();
    let assign = |name: String| {
        let first = usize::from_str_radix(&crd::content_digest(&name.as_str().into())[..4], 16).ok()?;
        let free = (first..first + NUMBERS).map(|it| it % NUMBERS).find(|it| taken.insert(*it))?;
        Some((name, format!("plugin-{free}")))
    };
    crds.into_iter().filter_map(assign).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_number_is_given_once() {
        let given = number((0..NUMBERS + 9).map(|index| format!("kind{index}s.example.com")).collect());
        assert_eq!(given.len(), NUMBERS);
        let listed: BTreeSet<_> = (0..NUMBERS).map(|index| format!("plugin-{index}")).collect();
        assert_eq!(given.into_values().collect::<BTreeSet<_>>(), listed);
    }
}
