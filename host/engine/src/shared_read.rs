//! The read that can serve an object and its siblings at once.

use std::borrow::Cow;

use davit_contract::manifest::{Listing, Manifest, Method};
use davit_contract::message::Identity;
use davit_contract::{path, template};
use serde_json::{Value, json};

use crate::clues::Clues;
use crate::ports::Call;
use crate::resolve::Target;
use crate::{Engine, Memo, Object, authorise};

pub enum SharedRead {
    /// Each sibling makes this very call: for an IAM policy, or for the parent that holds them all.
    Same(Call),
    Listed(Box<Listed>),
}

/// One resource's place in a list.
pub struct Listed {
    /// The read that its item stands for.
    pub own: Call,
    pub first_page: Call,
    listing: Listing,
    identity: Identity,
    clues: Clues,
}

impl Engine {
    /// `None` for an object that has no pinned name yet, or whose list needs what only a direct read shows.
    pub fn shared_read(&self, manifest: &Manifest, object: &Object, memo: &Memo) -> Option<SharedRead> {
        let journal = self.journal(object)?;
        if manifest.edits_policy.is_some() {
            return Some(SharedRead::Same(Target::pinned(self, &journal).ok()?.calls().ok()?.get));
        }
        let identity = Identity::parse(&manifest.names, &journal.name, journal.container.as_ref())?;
        let clues = memo.clues().clone();
        let call = |method: &Method| authorise(method, &identity, &clues.request(method)).ok();
        let Some(listing) = manifest.listing.clone() else {
            let is_own = |variable| variable == "name" || variable == "id";
            let get = manifest.methods.get("get").filter(|get| !template::variables(&get.url).any(is_own));
            return call(get?).map(SharedRead::Same);
        };
        listing.from_resource.keys().all(|name| clues.has(name)).then_some(())?;
        let (own, first_page) = (call(manifest.methods.get(&listing.stands_for)?)?, call(&listing.call)?);
        Some(SharedRead::Listed(Box::new(Listed { own, first_page, listing, identity, clues })))
    }
}

impl SharedRead {
    /// Equal for siblings.
    pub fn call(&self) -> &Call {
        match self {
            Self::Same(call) => call,
            Self::Listed(listed) => &listed.first_page,
        }
    }
}

impl Listed {
    pub fn id(&self) -> &str {
        let name = &self.identity.name;
        let segments = self.listing.id.as_ref().map_or(1, |id| id.split('/').count());
        name[template::ancestor(name, segments).len()..].trim_start_matches('/')
    }

    /// For each id on a page, what its own read would give.
    pub fn items<'a>(&'a self, page: &'a Value) -> impl Iterator<Item = (String, Cow<'a, Value>)> {
        let answer = |item| match self.listing.as_page {
            true => Cow::Owned(json!({&self.listing.items: [item]})),
            false => Cow::Borrowed(item),
        };
        let items = path::items(page, &self.listing.items).iter();
        items.filter_map(move |item| Some((self.id_of(item)?, answer(item))))
    }

    /// As a name spells it.
    fn id_of(&self, item: &Value) -> Option<String> {
        if let Some(places) = &self.listing.id {
            let segment = |at| Some(template::escape(&path::scalar_text(path::get(item, at)?)?));
            return Some(places.split('/').map(segment).collect::<Option<Vec<_>>>()?.join("/"));
        }
        // Google may spell the project by its number, so only the last collection counts.
        let collection = self.identity.name.rsplit('/').nth(1);
        let mut segments = item["name"].as_str()?.rsplit('/');
        let id = segments.next()?;
        segments.next().is_none_or(|own| Some(own) == collection).then(|| id.to_owned())
    }

    pub fn page_after(&self, page: &Value) -> Option<Call> {
        let token = page["nextPageToken"].as_str().filter(|token| !token.is_empty())?;
        let request = self.clues.request(&self.listing.call).param("pageToken", token);
        authorise(&self.listing.call, &self.identity, &request).ok()
    }
}
