//! Derives which fields are not put back when an object drops them.

use std::sync::LazyLock;

use davit_contract::mapping::{Mapping, Type};
use davit_contract::path;
use regex_lite::Regex;

use crate::fields::{Field, Fields, ancestry, parent_of};
use crate::source::Source;

pub(crate) const LET_GO: &str = "letGo";
pub(crate) const KEPT: &str = "keptOnDrop";

struct Patterns {
    /// Names of what protects data or cannot be undone.
    kept: Regex,
    /// Names that only look so.
    not_kept: Regex,
    /// Names of sizes, versions and counts, which Google or an autoscaler moves.
    moved: Regex,
    /// Names of bounds and pointers, which only look so.
    not_moved: Regex,
    /// A description by which Google chooses the value.
    chosen: Regex,
    /// Names of what stays open, pinned or destructive while it is in force.
    harmful: Regex,
}

static PATTERNS: LazyLock<Patterns> = LazyLock::new(|| {
    let [kept, not_kept, moved, not_moved, chosen, harmful] = [
        r"(?i:(delet(e|ion)|drop)Protect|backup|pointInTime|pitr|versioning|softDelete|retention|retain|timeTravel|encrypt|kms|cmek|customerManaged|snapshot(Config|Schedule)|dnssec|billingAccount|expirationPolicy|publicAccessPrevention|versionDestroy|destroyScheduled)|^(locked|immutable[A-Z].*|persistenceConfig|access)$|(Lock|Locked|Hold|PolicyDryRun)$",
        r"^(backupTargetPoolRef|primaryBackup|backupGeo|.*ForBackups)$",
        r"(?i:^(size|tier|edition|version|machineType|processingUnits|slotCapacity)|(disk|target|storage)Size|(size|capacity)(Gi?b|Mb)|(node|replica|shard|cpu|instance)Count|num(Nodes|Instances)|provisioned(Iops|Throughput))$|[a-z]Version$",
        r"(?i)^(total)?(min|max|batch|required)(Node|Instance|Replica|Tls)|^(client|secret|api|schema|.*key|.*tls)Version$",
        r"(?i)\b(if (not |un)(specified|provided|set)|if (left )?(omitted|empty)|when (not |un)(specified|provided|set))[^.]{0,80}\b(chosen|choose|picks?|picked|auto-?(generat|assign|allocat|select)|automatically (be )?(generat|assign|allocat|select|determin)|(generat|assign|allocat|select|determin)\w+ automatically)",
        r"(?i)(source|destination|src|dest)(Ip)?Ranges$|^push(Config|Endpoint)$|authori[sz]edNetworks|^lifecycle|^cleanupPolic|natIps$|^allowed(Ip|Cidr|Port)|^(expire|expiration|deletion)Time$|^ttl$|DeleteTime$|autoDelete|^(internetAccess|externalIP|consumerAcceptList|allowedProjects|failOpen|traffic)$",
    ]
    .map(|pattern| Regex::new(pattern).expect("a test uses each pattern"));
    Patterns { kept, not_kept, moved, not_moved, chosen, harmful }
});

/// A kind's fields, as far as dropping them goes.
pub(crate) struct Drops<'a> {
    pub source: &'a Source,
    pub spec: &'a Fields,
}

impl Drops<'_> {
    /// The flag that the field's name or description calls for.
    pub(crate) fn derived(&self, name: &str, description: impl Fn() -> String) -> Option<&'static str> {
        let field = &self.spec[name];
        if !self.is_open_to_a_flag(name) {
            return None;
        }
        let own_name = parent_of(name).1;
        let names = [own_name, path::split_last(&field.api_path).1];
        if names.into_iter().any(is_kept) && !PATTERNS.not_kept.is_match(own_name) {
            return Some(KEPT);
        }
        let is_scalar = !matches!(field.rule.kind, Type::Object | Type::List | Type::Map);
        let is_googles = is_scalar && (is_moved(own_name) || PATTERNS.chosen.is_match(&description()));
        (is_googles && self.may_let_go(name)).then_some(LET_GO)
    }

    /// Whether the field can be let go without leaving anything harmful in force.
    pub(crate) fn may_let_go(&self, name: &str) -> bool {
        let mut beneath = self.spec.keys().filter(|other| path::within(other, name) && !other.contains('['));
        self.is_open_to_a_flag(name)
            && !self.spec[name].shape.required
            && !beneath.any(|other| PATTERNS.harmful.is_match(parent_of(other).1))
    }

    /// The field can be dropped and changed, and nothing has settled what then happens.
    fn is_open_to_a_flag(&self, name: &str) -> bool {
        let field = &self.spec[name];
        let stated = self.source.fields.get(name);
        let is_stated = |flag: &&str| stated.is_some_and(|entry| entry.contains_key(*flag));
        let is_always_set = field.shape.required && parent_of(name).0.is_empty();
        let is_settled = [LET_GO, KEPT, "clearOnDrop"].iter().any(is_stated)
            || field.rule.clear_on_drop
            || ancestry(self.spec, name).any(|field| field.rule.kept_on_drop || field.rule.immutable);
        !name.contains(['[', '{']) && !is_always_set && !is_settled && is_sent(field, &self.source.mapping)
    }
}

fn is_sent(field: &Field, mapping: &Mapping) -> bool {
    field.is_placed() && !field.shape.in_name && (field.rule.skip || field.has_update(mapping))
}

fn is_kept(name: &str) -> bool {
    PATTERNS.kept.is_match(name) && !PATTERNS.not_kept.is_match(name)
}

fn is_moved(name: &str) -> bool {
    PATTERNS.moved.is_match(name) && !PATTERNS.not_moved.is_match(name)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_is_classed_by_what_it_is_and_not_by_what_it_resembles() {
        for name in
            ["deletionProtectionEnabled", "backupConfiguration", "kmsKeyRef", "isLocked", "versioning"]
        {
            assert!(is_kept(name), "{name}");
        }
        for name in ["diskSize", "nodeCount", "databaseVersion", "minMasterVersion", "memorySizeGb"] {
            assert!(is_moved(name), "{name}");
        }
        for name in ["cidrBlock", "backupTargetPoolRef", "maxNodeCount", "minTlsVersion", "lifecycleRule"] {
            assert!(!is_kept(name) && !is_moved(name), "{name}");
        }
        assert!(PATTERNS.harmful.is_match("sourceRanges"));
        assert!(PATTERNS.chosen.is_match("The port. If not set, a free one is chosen."));
    }
}
