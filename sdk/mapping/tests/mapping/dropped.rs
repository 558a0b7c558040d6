//! What becomes of a field that the object sets and then drops.

use davit_sdk::{Proposal, Value, json};

use crate::support::{Case, MASKED, body};

const FIELDS: &str = "
fields:
  title: {type: string}
  tier: {type: string, default: BASIC}
  mode: {type: string, assumed: AUTO}
  size: {type: integer, letGo: true}
  protected: {type: boolean, keptOnDrop: true}
  region: {type: string, immutable: true}
  password: {type: secret}
  ttl: {type: string, unreadable: true}
  tags: {type: map}
  ranges: {type: list}
  net: {type: object}
  net.allowed: {type: list}
  net.ssl: {type: string}
  net.retries: {type: integer, assumed: 5}
  net.key: {type: string, keptOnDrop: true}
  letter: {type: object}
  letter.topic: {type: string, required: true}
  letter.tries: {type: integer}
  scaling: {type: object, implies: {enabled: true}}
  scaling.most: {type: integer, letGo: true}
  rules: {type: list, key: [id]}
  rules[].id: {type: string}
  rules[].note: {type: string}
  disks: {type: list}
  disks[].device: {type: string}
  disks[].key: {type: string, keptOnDrop: true}
  policies: {type: map}
  policies{}: {type: object}
  policies{}.age: {type: string}
  policies{}.prefix: {type: string}
";

fn case() -> Case {
    Case::of(&format!("{MASKED}{FIELDS}"))
}

/// The plan for `after`, once `before` has been found up to date on the same live resource.
fn drop_to(before: Value, after: Value, live: Value) -> (Case, Proposal) {
    let mut case = case();
    assert_eq!(case.plan(before, live.clone()).changes, []);
    let proposal = case.plan(after, live);
    (case, proposal)
}

fn drop_all(spec: Value) -> Proposal {
    drop_to(spec.clone(), json!({}), spec).1
}

fn mask(proposal: &Proposal) -> &str {
    &proposal.steps[0].request.params[0].1
}

#[test]
fn it_gets_what_a_create_without_it_gives() {
    for (spec, sent) in [
        (json!({"title": "a"}), json!({})),
        (json!({"tier": "GOLD"}), json!({"tier": "BASIC"})),
        (json!({"mode": "MANUAL"}), json!({"mode": "AUTO"})),
        (json!({"ranges": ["0.0.0.0/0"]}), json!({"ranges": []})),
        (json!({"rules": [{"id": "a", "note": "n"}]}), json!({"rules": []})),
        (json!({"tags": {"a": "1", "goog-own": "2"}}), json!({"tags": {"goog-own": "2"}})),
        (json!({"ttl": "10s"}), json!({})),
    ] {
        let mut case = case();
        case.plan(spec.clone(), Value::Null);
        let proposal = case.plan(json!({}), spec.clone());
        assert_eq!(*body(&proposal), sent);
        assert_eq!(mask(&proposal), spec.as_object().unwrap().keys().next().unwrap());
    }
}

#[test]
fn a_value_that_is_the_default_needs_no_write() {
    let proposal = drop_all(json!({"tier": "BASIC", "mode": "AUTO", "protected": false, "title": ""}));
    assert_eq!((proposal.steps.len(), &proposal.state["kept"]), (0, &Value::Null));
}

#[test]
fn what_google_moves_is_let_go_and_what_protects_data_is_kept() {
    let proposal = drop_all(json!({"size": 10, "protected": true, "region": "east"}));
    assert_eq!((&proposal.steps[..], &proposal.changes[..]), (&[][..], &[][..]));
    assert_eq!(proposal.state["kept"], json!(["spec.protected", "spec.region"]));
}

#[test]
fn a_kept_field_is_named_until_it_is_set_or_gone() {
    let on = json!({"protected": true});
    for (spec, live) in [(on.clone(), on.clone()), (json!({}), json!({"title": "x"}))] {
        let (mut case, _) = drop_to(on.clone(), json!({}), on.clone());
        assert_eq!(case.plan(json!({}), on.clone()).state["kept"], json!(["spec.protected"]));
        assert_eq!(case.plan(spec, live).state["kept"], Value::Null);
    }
}

#[test]
fn a_secret_is_never_cleared() {
    let mut case = case();
    case.plan(json!({"password": "davit-secret:1"}), Value::Null);
    let proposal = case.plan(json!({}), json!({"title": "a"}));
    assert_eq!((proposal.steps.len(), &proposal.state["kept"]), (0, &json!(["spec.password"])));
}

#[test]
fn a_block_goes_whole_unless_it_holds_what_the_object_never_set() {
    let spec = json!({"net": {"allowed": ["0.0.0.0/0"]}});
    for (live, sent) in [
        (json!({"allowed": ["0.0.0.0/0"], "retries": 5}), json!({})),
        (json!({"allowed": ["0.0.0.0/0"], "ssl": "ON"}), json!({"net": {"allowed": [], "ssl": "ON"}})),
        (json!({"allowed": ["0.0.0.0/0"], "newer": 1}), json!({"net": {"allowed": [], "newer": 1}})),
    ] {
        assert_eq!(*body(&drop_to(spec.clone(), json!({}), json!({"net": live})).1), sent);
    }
    let proposal = drop_all(json!({"net": {"ssl": "ON", "key": "k"}}));
    assert_eq!(
        (body(&proposal), &proposal.state["kept"]),
        (&json!({"net": {"key": "k"}}), &json!(["spec.net.key"]))
    );
}

#[test]
fn a_block_that_cannot_stand_in_part_goes_whole() {
    let live = json!({"letter": {"topic": "t", "tries": 5}});
    let (_, proposal) = drop_to(json!({"letter": {"topic": "t"}}), json!({}), live);
    assert_eq!((mask(&proposal), body(&proposal)), ("letter", &json!({})));

    let live = json!({"scaling": {"most": 3, "enabled": true}});
    let (_, proposal) = drop_to(json!({"scaling": {"most": 3}}), json!({}), live);
    assert_eq!((mask(&proposal), body(&proposal)), ("scaling", &json!({})));
}

#[test]
fn it_is_cleared_once_and_named_if_google_still_has_it() {
    let live = json!({"title": "a"});
    for (after, kept) in [(json!({"title": "googles"}), Value::Null), (live.clone(), json!(["spec.title"]))] {
        let (mut case, first) = drop_to(live.clone(), json!({}), live.clone());
        assert_eq!(case.plan(json!({}), live.clone()).steps, first.steps, "the write has not succeeded yet");
        case.state = first.steps[0].state.clone().unwrap();
        let proposal = case.plan(json!({}), after);
        assert_eq!((proposal.steps.len(), &proposal.state["kept"]), (0, &kept));
    }
}

#[test]
fn only_the_item_that_dropped_a_field_loses_it() {
    let rules = |notes: [Option<&str>; 3]| {
        let item = |(id, note): (&str, Option<&str>)| {
            note.map_or(json!({"id": id}), |note| json!({"id": id, "note": note}))
        };
        let items: Vec<_> = ["a", "b", "c"].into_iter().zip(notes).map(item).collect();
        json!({"rules": items})
    };
    let (before, live) = (rules([Some("1"), None, None]), rules([Some("1"), None, Some("theirs")]));
    let (_, proposal) = drop_to(before, rules([None, Some("2"), None]), live);
    assert_eq!(*body(&proposal), rules([None, Some("2"), Some("theirs")]));
}

#[test]
fn a_rewritten_item_repeats_what_it_keeps() {
    let before = json!({"disks": [{"device": "a", "key": "k"}]});
    let (_, proposal) = drop_to(before.clone(), json!({"disks": [{"device": "a"}, {"device": "b"}]}), before);
    assert_eq!(*body(&proposal), json!({"disks": [{"device": "a", "key": "k"}, {"device": "b"}]}));
    assert_eq!(proposal.state["kept"], json!(["spec.disks[].key"]));
}

#[test]
fn a_field_is_dropped_from_a_maps_value() {
    let before = json!({"policies": {"a.b/c": {"age": "1d", "prefix": "tmp"}}});
    let after = json!({"policies": {"a.b/c": {"age": "1d"}}});
    assert_eq!(*body(&drop_to(before.clone(), after.clone(), before).1), after);
}

#[test]
fn an_upgrade_clears_only_what_the_earlier_release_had_begun_to() {
    let mut case = case();
    case.state = json!({"set": {"title": 1, "rules[].id": 1}, "clearing": ["rules[].note"]});
    let live = json!({"title": "a", "tier": "GOLD", "rules": [{"id": "a", "note": "n"}]});
    let proposal = case.plan(json!({"tier": "GOLD", "rules": [{"id": "a"}]}), live.clone());
    assert_eq!((mask(&proposal), body(&proposal)), ("rules", &json!({"rules": [{"id": "a"}]})));
    assert_eq!(mask(&case.plan(json!({"rules": [{"id": "a", "note": "n"}]}), live)), "tier");
}

#[test]
fn a_zero_that_means_something_is_cleared_too() {
    for (rule, zero) in [("type: integer", json!(0)), ("type: boolean", json!(false))] {
        let mut case = Case::field(&format!("{rule}, compare: exact"));
        assert!(case.accepts(zero.clone(), zero.clone()));
        assert_eq!(*body(&case.plan(json!({}), json!({"x": zero}))), json!({}));
    }
}
