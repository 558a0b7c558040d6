//! An object as JSON text, a fraction of the size of the parsed tree. Half of that text is the same in
//! every object, so each of those phrases is replaced by a control character, which JSON never holds.

use std::sync::Arc;

use davit_engine::Object;

/// Only keys and Davit's own words, so that a name or a role is still found in the packed text.
const PHRASES: [&str; 31] = [
    r#"{"apiVersion":""#,
    r#".cnrm.cloud.google.com/v1beta1","kind":""#,
    r#"","metadata":{"name":""#,
    r#"","namespace":""#,
    r#"","uid":""#,
    r#"","generation":"#,
    r#","resourceVersion":""#,
    r#""annotations":{"#,
    r#""cnrm.cloud.google.com/management-conflict-prevention-policy":"none","#,
    r#""cnrm.cloud.google.com/project-id":""#,
    r#""cnrm.cloud.google.com/state-into-spec":"absent","#,
    r#""cnrm.cloud.google.com/"#,
    r#""davit.dev/journal":"v1:"#,
    r#"{\"name\":\""#,
    r#"\",\"target\":\""#,
    r#"\",\"container\":{\"kind\":\"project\",\"id\":\""#,
    r#",\"origin\":\"created\""#,
    r#",\"state\":{\""#,
    r#",\"sentAt\":"#,
    r#",\"uid\":\""#,
    r#"\",\"of\":\""#,
    r#"\":\""#,
    r#"\",\""#,
    r#"},"finalizers":["cnrm.cloud.google.com/finalizer","cnrm.cloud.google.com/deletion-defender"]"#,
    r#"},"spec":{""#,
    r#""resourceRef":{"#,
    r#"},"status":{""#,
    r#"conditions":[{"lastTransitionTime":""#,
    r#"","message":"The resource is up to date","reason":"UpToDate","status":"True","type":"Ready"}]"#,
    r#","observedGeneration":"#,
    r#""labels":{""#,
];

/// The first bytes of each, which are compared in one step.
const HEADS: [[u8; 4]; PHRASES.len()] = {
    let (mut heads, mut index) = ([[0; 4]; PHRASES.len()], 0);
    while index < heads.len() {
        heads[index] = *PHRASES[index].as_bytes().first_chunk().expect("no phrase is shorter");
        index += 1;
    }
    heads
};

#[derive(Clone)]
pub(crate) struct Packed(Arc<str>);

impl Packed {
    pub fn new(object: &Object) -> Self {
        let json = serde_json::to_string(object).unwrap_or_default();
        let (bytes, mut packed) = (json.as_bytes(), String::with_capacity(json.len()));
        let (mut copied, mut at) = (0, 0);
        while let Some(head) = bytes[at..].first_chunk() {
            let begins =
                |(phrase, own): (&&str, &[u8; 4])| own == head && bytes[at..].starts_with(phrase.as_bytes());
            let may_begin =
                matches!(head[0], b'{' | b'.' | b'"' | b',' | b'\\' | b'}' | b'c') && HEADS.contains(head);
            match may_begin.then(|| PHRASES.iter().zip(&HEADS).position(begins)).flatten() {
                Some(index) => {
                    packed.push_str(&json[copied..at]);
                    packed.push(char::from(index as u8));
                    at += PHRASES[index].len();
                    copied = at;
                }
                None => at += 1,
            }
        }
        packed.push_str(&json[copied..]);
        Self(packed.into())
    }

    pub fn unpack(&self) -> Option<Object> {
        let (mut json, mut rest) = (String::with_capacity(3 * self.0.len()), &*self.0);
        while let Some(at) = rest.bytes().position(|byte| usize::from(byte) < PHRASES.len()) {
            json.extend([&rest[..at], PHRASES[usize::from(rest.as_bytes()[at])]]);
            rest = &rest[at + 1..];
        }
        serde_json::from_str(&(json + rest)).ok()
    }

    /// Whether a value in the object holds the text.
    pub fn mentions(&self, text: &str) -> bool {
        self.0.contains(text)
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn an_object_comes_back_as_it_was_from_half_the_text_and_its_values_can_be_found() {
        let journal = r#"v1:MAC:{"name":"projects/dock/topics/tides","container":{"kind":"project","id":"dock"},"origin":"created"}"#;
        let ready = json!({"lastTransitionTime": "2030-01-31T12:00:00Z", "message": "The resource is up to date", "reason": "UpToDate", "status": "True", "type": "Ready"});
        let document = json!({
            "apiVersion": "pubsub.cnrm.cloud.google.com/v1beta1",
            "kind": "PubSubTopic",
            "metadata": {
                "name": "tides",
                "namespace": "dock",
                "annotations": {"cnrm.cloud.google.com/project-id": "dock", "davit.dev/journal": journal},
                "finalizers": [davit_engine::FINALIZER, davit_engine::DEFENDER_FINALIZER],
            },
            "spec": {"role": "roles/conditions.viewer"},
            "status": {"conditions": [ready], "observedGeneration": 1},
        });
        let mut object: Object = serde_json::from_value(document).unwrap();
        let packed = Packed::new(&object);
        assert!(2 * packed.0.len() < serde_json::to_string(&object).unwrap().len(), "{:?}", packed.0);
        for text in ["projects/dock/topics/tides", "roles/conditions.viewer", "dock", ""] {
            assert!(packed.mentions(text), "{text}");
        }
        object.spec["odd"] =
            ((0..=0x7f).map(char::from).collect::<String>() + "é" + &PHRASES.concat()).into();
        assert_eq!(Packed::new(&object).unpack(), Some(object));
    }
}
