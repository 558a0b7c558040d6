//! What dropping a field does.

use crate::items::ancestry;
use crate::mapping::{Rule, Type};
use crate::recall::HIDDEN;
use crate::{Draft, SECRET_PREFIX, path};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Class {
    Clear,
    LetGo,
    Keep,
}

fn declared(rule: &Rule) -> Option<Class> {
    let classes = [
        (rule.clear_on_drop, Class::Clear),
        (rule.kept_on_drop || rule.spares_others, Class::Keep),
        (rule.let_go, Class::LetGo),
    ];
    classes.into_iter().find(|(holds, _)| *holds).map(|(_, class)| class)
}

impl Draft<'_> {
    /// Whether the field, or a block that has gone with it, is marked `clearOnDrop`.
    pub(super) fn is_declared_cleared(&self, field: &str) -> bool {
        let kind = self.kind;
        ancestry(field).any(|outer| {
            kind.mapping.spec.get(outer).is_some_and(|rule| rule.clear_on_drop)
                && (outer == field || path::find(kind.spec(), outer).is_empty())
        })
    }

    /// Plain text is one if the host has hidden it.
    pub(super) fn is_secret(&self, field: &str, rule: &Rule) -> bool {
        let held = path::find(&self.live, rule.api_path(field));
        rule.kind == Type::Secret
            || self.memory.sent.get(field).is_some_and(|sent| sent.starts_with(HIDDEN))
            || held.iter().any(|held| held.as_str().is_some_and(|text| text.starts_with(SECRET_PREFIX)))
    }

    pub(super) fn class_of(&self, field: &str) -> Class {
        let rules = &self.kind.mapping.spec;
        let Some(rule) = rules.get(field) else { return Class::LetGo };
        // That a list holds data, or that Google fills a block in, says nothing of one setting in it.
        let of_own = |outer: &str| {
            let (rule, is_gone) =
                (rules.get(outer)?, outer == field || path::find(self.kind.spec(), outer).is_empty());
            declared(rule).filter(|class| is_gone || (*class != Class::LetGo && !rule.spares_others))
        };
        let nearest = ancestry(field).rev().find_map(of_own);
        let can_update = self.can_update(rule.api_path(field));
        match nearest {
            Some(Class::LetGo) if !self.is_declared_cleared(field) => Class::LetGo,
            // Nothing shows which item held it.
            _ if rule.unreadable && field.contains(['[', '{']) => Class::LetGo,
            _ if self.is_secret(field, rule) && !rule.clear_on_drop => Class::Keep,
            // It only steered the create, or is part of the name.
            _ if !can_update && (rule.unreadable || rule.skip) => Class::LetGo,
            Some(Class::Keep) => Class::Keep,
            _ if !can_update => Class::Keep,
            _ => Class::Clear,
        }
    }
}
