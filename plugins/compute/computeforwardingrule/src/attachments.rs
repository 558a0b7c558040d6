//! Targets that name a Redis cluster or a Memorystore instance, for one of its service attachments.

use davit_sdk::{Cloud, Fault, Kind, Request, Result, Value, path, template};

struct Producer {
    /// The method that reads it, which also names its fields in the spec.
    method: &'static str,
    collection: &'static str,
    /// Where it lists its attachments.
    attachments: &'static str,
}

const PRODUCERS: [Producer; 2] = [
    Producer { method: "redisCluster", collection: "clusters", attachments: "pscServiceAttachments" },
    Producer { method: "memorystoreInstance", collection: "instances", attachments: "pscAttachmentDetails" },
];

impl Producer {
    fn field(&self) -> String {
        format!("target.{}ServiceAttachment", self.method)
    }

    fn reference<'a>(&self, kind: &Kind<'a>) -> Option<&'a str> {
        kind.reference(&format!("{}.{}Ref", self.field(), self.method))
    }

    fn connection_type<'a>(&self, kind: &Kind<'a>) -> Option<&'a str> {
        path::get_str(kind.spec(), &format!("{}.connectionType", self.field()))
    }
}

/// The service attachment for the connection type that the spec asks for; null if it asks for none.
pub fn look_up(kind: &Kind, cloud: &mut dyn Cloud) -> Result<Value> {
    let named = PRODUCERS.iter().find_map(|producer| Some((producer, producer.reference(kind)?)));
    let Some((producer, name)) = named else { return Ok(Value::Null) };
    let (field, Producer { method, collection, attachments }) = (producer.field(), producer);
    let request = match template::relative_name(name).split('/').collect::<Vec<_>>()[..] {
        ["projects", project, "locations", location, among, id] if among == *collection => {
            Request::new(method)
                .param("producerProject", project)
                .param("producerLocation", location)
                .param("producer", id)
        }
        _ => {
            return Err(Fault::invalid(format!(
                "spec.{field}.{method}Ref: {name:?} is not of the form projects/P/locations/L/{collection}/NAME"
            )));
        }
    };
    let held = cloud.get(&request)?.unwrap_or_default();
    let wanted = producer.connection_type(kind).unwrap_or_default();
    let is_wanted = |found: &&Value| found["connectionType"].as_str().unwrap_or_default() == wanted;
    let found = path::items(&held, attachments).iter().find(is_wanted);
    found.map(|found| found["serviceAttachment"].clone()).ok_or_else(|| {
        Fault::waiting(format!(
            "spec.{field}: {name} has no service attachment whose connectionType is {wanted:?}"
        ))
    })
}

/// Makes the attachment that was looked up the rule's target.
pub fn set_target(kind: &Kind, attachment: &Value, want: &mut Value) -> Result<()> {
    for producer in &PRODUCERS {
        let (field, method) = (producer.field(), producer.method);
        match producer.reference(kind) {
            None if producer.connection_type(kind).is_some() => {
                return Err(Fault::invalid(format!(
                    "spec.{field}.connectionType needs a {method}Ref beside it"
                )));
            }
            Some(_) if want.get("target").is_some() => {
                return Err(Fault::invalid(format!("spec.{field} contradicts another target; keep one")));
            }
            Some(_) if !attachment.is_null() => want["target"] = attachment.clone(),
            _ => {}
        }
    }
    Ok(())
}
