//! What the generator derives for every kind.

use davit_sdk::{Value, json};

use crate::support::{Case, MASKED, body};

fn assuming(kind: &str, value: &str) -> Case {
    Case::of(&format!(
        "{MASKED}\nassumed: {{a.x: {value}}}\nfields:\n  a: {{type: object}}\n  a.x: {{type: {kind}}}"
    ))
}

fn differs(case: &mut Case, want: impl Into<Value>, live: Value) -> bool {
    !case.plan(json!({"a": {"x": want.into()}}), live).changes.is_empty()
}

#[test]
fn a_missing_member_is_its_assumed_value_and_no_other() {
    let mut text = assuming("string", "AND");
    assert!(!differs(&mut text, "AND", json!({"a": {}})));
    assert!(!differs(&mut text, "", json!({"a": {}})));
    assert!(differs(&mut text, "OR", json!({"a": {}})));
    assert!(differs(&mut text, "AND", json!({"a": {"x": "OR"}})));
    assert!(differs(&mut text, "AND", json!({})), "the object that holds it is missing");
    assert!(differs(&mut assuming("integer", "1000"), 0, json!({"a": {"x": 1000}})));
    assert!(differs(&mut assuming("boolean", "true"), false, json!({"a": {}})));
}

#[test]
fn a_create_sends_an_assumed_value() {
    let proposal = assuming("string", "AND").plan(json!({"a": {"x": "AND"}}), Value::Null);
    assert_eq!(body(&proposal)["a"]["x"], "AND");
}

#[test]
fn an_enums_first_value_is_assumed_deep_in_a_dashboard() {
    let dashboard = |aggregation: Value| {
        let query = json!({"timeSeriesFilter": {"filter": "f", "aggregation": aggregation}});
        let widget = json!({"xyChart": {"dataSets": [{"timeSeriesQuery": query}]}});
        json!({"displayName": "Tides", "mosaicLayout": {"tiles": [{"widget": widget}]}})
    };
    let mut case = Case::built_in("monitoring/monitoringdashboard");
    let mut changes = |reducer: &str| {
        let spec = dashboard(json!({"crossSeriesReducer": reducer, "perSeriesAligner": "ALIGN_NONE"}));
        case.plan(spec, dashboard(json!({}))).changes.len()
    };
    assert_eq!((changes("REDUCE_NONE"), changes("REDUCE_SUM")), (0, 1));
}

#[test]
fn an_immutable_field_that_a_new_version_stops_reading_or_hides_is_not_taken_for_edited() {
    for (before, shown) in
        [("immutable: true", "key"), ("immutable: true, unreadable: true", "davit-secret:1")]
    {
        let mut old = Case::field(&format!("type: string, {before}"));
        old.plan(json!({"x": "key"}), json!({"x": "key"}));
        let mut new = Case::field("type: string, immutable: true, unreadable: true");
        new.state = old.state;
        assert!(new.accepts(shown, Value::Null), "{before}");
        assert!(!new.accepts(format!("{shown}2"), Value::Null), "{before}");
    }
    let mut case = Case::field("type: string, immutable: true, unreadable: true");
    case.plan(json!({}), json!({}));
    assert!(!case.accepts("added", Value::Null));
}

#[test]
fn an_unusable_resource_is_reported_once_no_edit_is_left_to_try() {
    let mut case = Case::built_in("filestore/filestoreinstance");
    let spec = |description: &str| json!({"location": "europe-west1-b", "description": description});
    let live =
        |state: &str| json!({"description": "old", "state": state, "suspensionReasons": ["KMS_KEY_ISSUE"]});
    assert!(case.plan(spec("old"), live("READY")).steps.is_empty());
    let message = case.try_plan(spec("old"), live("SUSPENDED")).unwrap_err().message;
    assert!(message.contains("SUSPENDED") && message.contains("(KMS_KEY_ISSUE)"), "{message}");
    assert_eq!(body(&case.plan(spec("new"), live("ERROR")))["description"], "new");
}
