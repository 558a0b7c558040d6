//! Network interfaces, which are changed one at a time and through several methods.

use davit_sdk::{Draft, Effect, Kind, Request, Value, Write, is_zero, json, path};

const LIST: &str = "networkInterfaces";
const ALIASES: &str = "aliasIpRanges";
pub const UPDATE: &str = "updateNetworkInterface";
/// Changing one of these moves the interface, which needs a stopped VM.
pub const PLACEMENT: [&str; 3] = ["network", "subnetwork", "networkIP"];
const PATCHABLE: [&str; 5] =
    [ALIASES, "internalIpv6PrefixLength", "ipv6AccessConfigs", "ipv6Address", "stackType"];

/// An alias range that is given as a netmask, or as one address, comes back written in full.
pub fn keep_allocated_ranges(live: &Value, want: &mut Value) {
    let interfaces = want.get_mut(LIST).and_then(Value::as_array_mut).into_iter().flatten();
    for (wanted, held) in interfaces.zip(path::items(live, LIST)) {
        let mut unclaimed: Vec<_> = path::items(held, ALIASES).iter().collect();
        let spelled_out = path::find(wanted, "aliasIpRanges[].ipCidrRange");
        unclaimed.retain(|range| !spelled_out.contains(&&range["ipCidrRange"]));
        path::visit_mut(wanted, "aliasIpRanges[]", &mut |_, range| {
            let asked = range["ipCidrRange"].as_str().unwrap_or_default();
            let fits = |held: &&Value| {
                let full = held["ipCidrRange"].as_str().unwrap_or_default();
                held["subnetworkRangeName"] == range["subnetworkRangeName"]
                    && ((asked.starts_with('/') && full.ends_with(asked)) || full == format!("{asked}/32"))
            };
            if let Some(index) = unclaimed.iter().position(fits) {
                range["ipCidrRange"] = unclaimed.remove(index)["ipCidrRange"].clone();
            }
        });
    }
}

/// Replaces the mapping's one write for all interfaces. What no method changes is refused.
pub fn plan(draft: &mut Draft) {
    let Some(position) = draft.writes.iter().position(|write| write.request.method == UPDATE) else {
        return;
    };
    let mut left = draft.writes.remove(position).covers;
    let mut writes = Vec::new();
    for (index, (want, live)) in
        path::items(&draft.want, LIST).iter().zip(path::items(&draft.live, LIST)).enumerate()
    {
        let mut take = |field: &str| -> Vec<_> {
            let at = format!("{LIST}[{index}].{field}");
            left.extract_if(.., |changed| path::within(changed, &at)).collect()
        };
        let interface = Interface { index, want, live };
        writes.extend(interface.patch(&PLACEMENT, &mut take));
        if let Some(patch) = interface.patch(&PATCHABLE, &mut take) {
            writes.extend(interface.first_step(draft.kind, &patch));
            writes.push(patch);
        }
        writes.extend(interface.change_access(take("accessConfigs")));
    }
    draft.writes.splice(position..position, writes);
    draft.immutable.extend(left);
}

struct Interface<'a> {
    index: usize,
    want: &'a Value,
    live: &'a Value,
}

impl Interface<'_> {
    fn write(&self, request: Request, covers: Vec<String>) -> Write {
        let name = self.live["name"].as_str().map_or_else(|| format!("nic{}", self.index), str::to_owned);
        Write { covers, ..Write::new(Effect::Update, request.param("networkInterface", name)) }
    }

    fn patch(&self, fields: &[&str], take: &mut impl FnMut(&str) -> Vec<String>) -> Option<Write> {
        let (mut body, mut covers) = (json!({"fingerprint": self.live["fingerprint"]}), Vec::new());
        for field in fields {
            let changed = take(field);
            // Google checks a new network, subnetwork and address against each other.
            if self.want.get(field).is_some() && (!changed.is_empty() || PLACEMENT.contains(field)) {
                body[field] = self.want[field].clone();
            }
            covers.extend(changed);
        }
        path::visit_mut(&mut body, "ipv6AccessConfigs[]", &mut |_, config| {
            config["type"] = "DIRECT_IPV6".into()
        });
        (!covers.is_empty()).then(|| self.write(Request::new(UPDATE).body(body), covers))
    }

    /// One call cannot both add and remove alias ranges.
    fn first_step(&self, kind: &Kind, patch: &Write) -> Option<Write> {
        let (want, live) = (path::items(self.want, ALIASES), path::items(self.live, ALIASES));
        let ranges = kind.halfway(&format!("{LIST}[].{ALIASES}"), want, live)?;
        let mut step = patch.clone();
        step.request.body.get_or_insert_default()[ALIASES] = ranges.into();
        Some(step)
    }

    /// Only the PTR record changes in place, which keeps an ephemeral address.
    fn change_access(&self, covers: Vec<String>) -> Vec<Write> {
        if covers.is_empty() {
            return Vec::new();
        }
        let (held, wanted) =
            (path::items(self.live, "accessConfigs"), path::items(self.want, "accessConfigs"));
        let config = |base: &Value, wanted: &Value| {
            let mut config = base.clone();
            path::merge_patch(&mut config, wanted);
            if let Some(domain) = wanted.get("publicPtrDomainName") {
                config["setPublicPtr"] = (!is_zero(domain)).into();
            }
            config.as_object_mut().into_iter().for_each(|members| members.retain(|_, value| *value != ""));
            config
        };
        let requests: Vec<_> = match (held, wanted) {
            ([held], [wanted]) if covers.iter().all(|at| at.ends_with(".publicPtrDomainName")) => {
                vec![Request::new("updateAccessConfig").body(config(held, wanted))]
            }
            _ => {
                let delete = |held: &Value| {
                    Request::new("deleteAccessConfig")
                        .param("accessConfig", held["name"].as_str().unwrap_or_default())
                };
                let add = |wanted| {
                    Request::new("addAccessConfig").body(config(&json!({"type": "ONE_TO_ONE_NAT"}), wanted))
                };
                held.iter().map(delete).chain(wanted.iter().map(add)).collect()
            }
        };
        requests.into_iter().map(|request| self.write(request, covers.clone())).collect()
    }
}
