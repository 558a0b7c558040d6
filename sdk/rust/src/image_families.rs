//! Asks Compute whether an image's short name is that of a family.

use serde_json::Value;

use crate::expr::Scope;
use crate::image::{FAMILIES, link};
use crate::mapping::{Convert, IMAGE_LOOKUPS};
use crate::{Cloud, Kind, Request, Result, path};

impl Kind<'_> {
    /// Outside the public projects, only Compute knows whether a name is an image's or a family's.
    pub(crate) fn read_image_families(&self, context: &mut Value, cloud: &mut dyn Cloud) -> Result<()> {
        if !self.mapping.image_lookup || self.subject.deleting {
            return Ok(());
        }
        let (publishers, mut is_unanswered) = (&self.mapping.publishers, false);
        let rules = self.mapping.spec.iter().filter(|(_, rule)| rule.convert == Some(Convert::Image));
        let given = rules.flat_map(|(field, _)| path::find(self.spec(), field));
        for short in given.filter_map(|value| value["external"].as_str().or(value.as_str())) {
            let (link, own_project) = (link(short, publishers), self.identity.variable("project"));
            let (project, name) = match link.split('/').collect::<Vec<_>>()[..] {
                _ if link == short => continue,
                ["projects", project, "global", "images", name] if !project.ends_with("-cloud") => {
                    (project.to_owned(), name)
                }
                ["global", "images", name] => (own_project.unwrap_or_default(), name),
                _ => continue,
            };
            let mut status = |method| {
                let request = Request::new(method).param("imageProject", &project).param("image", name);
                cloud.read(&request).map(|response| response.status).ok()
            };
            let [image, family] = IMAGE_LOOKUPS;
            let found = status(image);
            match (found, (found == Some(404)).then(|| status(family)).flatten()) {
                (_, Some(200)) => path::set(context, &format!("{FAMILIES}[]"), link.as_str().into()),
                (Some(200), _) | (_, Some(404)) => {}
                _ => is_unanswered = true,
            }
        }
        // Using an image takes another permission than reading it, so the create goes ahead with
        // the name as an image's. The host believes an absence only if the last read got an answer.
        if let Some(get) = self.mapping.get.as_ref().filter(|_| is_unanswered) {
            cloud.read(&Scope::of(self).request(get)?)?;
        }
        Ok(())
    }
}
