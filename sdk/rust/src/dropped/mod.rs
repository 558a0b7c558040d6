//! Fields that the object once set and has dropped. `docs/annotations.md` gives the rules.

mod class;
mod leaves;
mod reset;

use std::cmp::Reverse;
use std::collections::BTreeSet;

use serde_json::Value;

use self::class::Class;
use self::reset::{Resetter, Verdict};
use crate::draft::Clearing;
use crate::memory::digest;
use crate::{Difference, Draft, Result, path};

impl Draft<'_> {
    /// Asks for what a create without each dropped field gives, or else notes that it stays.
    /// `emptied` has the API paths that the spec gives as `{}`, which clears all beneath them.
    pub(crate) fn recall_dropped(&mut self, emptied: &[String]) -> Result<()> {
        let kind = self.kind;
        // What went before the object was first seen with these rules follows the earlier ones.
        let follows_config_connector = kind.subject.desired.keeps_dropped || !self.memory.resets;
        let mut dropped = self.note_drops();
        dropped.retain(|field, _| {
            let at = kind.place_of(field);
            !kind.ignores(field) && at.is_some_and(|at| !emptied.iter().any(|empty| path::within(at, empty)))
        });
        self.memory.kept.clear();
        if dropped.is_empty() {
            return Ok(());
        }
        let fresh = kind.translate(&self.live, true)?;
        let resetter = Resetter { draft: self, dropped: &dropped, fresh: &fresh };
        let (mut edits, mut clearing, mut unread) = (Vec::new(), Vec::new(), Vec::new());
        let (mut kept, mut left, mut open) = (BTreeSet::new(), BTreeSet::new(), BTreeSet::new());
        for (field, entry) in &dropped {
            let at = kind.place_of(field).unwrap_or_default();
            let held =
                digest(&path::find(&self.live, at).into_iter().map(Value::to_string).collect::<String>());
            let sites = kind.sites(at, &self.want, &self.live);
            for site in sites.iter().filter(|site| entry.items.is_none_or(|items| items & site.mark != 0)) {
                let Some(Verdict { subject, class, resets, lingers, is_declared }) =
                    resetter.judge(field, site)
                else {
                    continue;
                };
                let name = format!("spec.{subject}");
                let is_unreadable = kind.mapping.spec[subject].unreadable;
                if follows_config_connector && site.root.is_empty() && !is_declared {
                    left.extend(lingers.then_some(name));
                } else if let Some(before) = &entry.cleared {
                    // Google has put the same value back, or has not heeded the write.
                    if *before == held && lingers && !is_unreadable {
                        kept.insert(name);
                        open.insert(field.clone());
                    }
                } else {
                    open.insert(field.clone());
                    if class == Class::Keep {
                        kept.insert(name);
                    } else {
                        let paths = resets.iter().map(|(at, _)| at.clone()).collect();
                        clearing.push(Clearing { field: field.clone(), paths, held: held.clone() });
                        unread.extend(is_unreadable.then(|| (field.clone(), at.to_owned())));
                    }
                    let edit = |(at, value): (String, _)| {
                        (site.pointer.clone(), site.relative(&at).to_owned(), value)
                    };
                    edits.extend(resets.into_iter().map(edit));
                }
            }
        }
        // A block that goes whole overrides its own fields.
        edits.sort_by_key(|(pointer, at, _)| Reverse((pointer.len(), at.len())));
        for (pointer, at, value) in edits {
            if let Some(item) = self.want.pointer_mut(&pointer) {
                path::set(item, &at, value);
            }
        }
        for (field, at) in unread {
            self.memory.sent.remove(&field);
            self.differences.push(Difference { path: at, old: None, new: None });
        }
        dropped.retain(|field, _| open.contains(field));
        self.tell_of(&left, "To clear a field, set it to an empty value");
        self.tell_of(&kept, "To change a field, or to confirm its value, set it");
        (self.memory.dropped, self.memory.kept, self.clearing) = (dropped, kept, clearing);
        Ok(())
    }

    fn tell_of(&mut self, fields: &BTreeSet<String>, advice: &str) {
        if !fields.is_empty() {
            let fields = fields.iter().map(String::as_str).collect::<Vec<_>>().join(", ");
            self.notices
                .push(format!("No longer in the object, and left as it is in the cloud: {fields}. {advice}"));
        }
    }
}
