//! Lists a page at a time, so that memory follows what is kept and not what the cluster holds.

use std::fmt::Debug;

use kube::Resource;
use kube::api::{Api, DynamicObject, ListParams, ObjectMeta, PartialObjectMeta};
use kube::runtime::watcher::Config;
use serde::de::DeserializeOwned;

use crate::received::LAST_APPLIED;
use crate::tolerant;

/// A page takes about ten times its length while it is parsed.
const PAGE: u32 = 100;
/// For what is not Davit's own. Each may have 256 KiB of annotations, which even its metadata includes.
const SMALL_PAGE: u32 = 5;
/// CRDs are many, and are listed more than once.
const CRD_PAGE: u32 = 40;

pub fn in_pages() -> Config {
    Config::default().page_size(PAGE)
}

pub fn in_small_pages() -> Config {
    Config::default().page_size(SMALL_PAGE)
}

/// Drops the records of who wrote what, which are most of an object.
pub fn forget_history(metadata: &mut ObjectMeta) {
    metadata.managed_fields = None;
    metadata.annotations.iter_mut().for_each(|annotations| drop(annotations.remove(LAST_APPLIED)));
}

/// What `keep` makes of each object.
pub async fn filter_map<K, T>(api: Api<K>, mut keep: impl FnMut(K) -> Option<T>) -> kube::Result<Vec<T>>
where
    K: Resource + Clone + DeserializeOwned + Debug,
{
    let (api, mut kept) = (tolerant::api(api), Vec::new());
    let mut page = Some(ListParams::default().limit(PAGE));
    while let Some(params) = page {
        let listed = api.list(&params).await?;
        page = next_page(params, listed.metadata.continue_);
        kept.extend(listed.items.into_iter().filter_map(|object| keep(object.0)));
    }
    Ok(kept)
}

/// Without their history.
pub async fn metadata(api: &Api<DynamicObject>) -> kube::Result<Vec<PartialObjectMeta<DynamicObject>>> {
    let (mut page, mut all) = (Some(ListParams::default().limit(CRD_PAGE)), Vec::new());
    while let Some(params) = page {
        let mut listed = api.list_metadata(&params).await?;
        page = next_page(params, listed.metadata.continue_);
        listed.items.iter_mut().for_each(|object| forget_history(&mut object.metadata));
        all.append(&mut listed.items);
    }
    Ok(all)
}

pub fn next_page(params: ListParams, token: Option<String>) -> Option<ListParams> {
    token.filter(|token| !token.is_empty()).map(|token| params.continue_token(&token))
}
