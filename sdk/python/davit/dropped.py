"""Fields that the object once set and has dropped."""

from collections import Counter
from dataclasses import dataclass, field
from hashlib import sha256
from typing import Any

from . import fields
from .contract import Document, Subject


@dataclass
class Drops:
    """What a plan does about them."""

    set: dict[str, int]
    #: Those that the cloud still has, each with a digest of its value if it has been cleared.
    open: dict[str, str | None] = field(default_factory=dict)
    kept: list[str] = field(default_factory=list)
    #: The digests that `open` gets once the update has succeeded.
    clearing: dict[str, str] = field(default_factory=dict)
    #: Lists that differ only in a member that their items have dropped.
    lists: list[str] = field(default_factory=list)

    def state(self, is_written: bool = False) -> Document:
        dropped = {**self.open, **(self.clearing if is_written else {})}
        parts = {"fields": self.set, "dropped": dropped, "kept": self.kept}
        return {key: part for key, part in parts.items() if part}


def leaves(rules: fields.Rules, at: str, want: Any) -> Counter[str]:
    """The fields that are set, each with how many list items set it."""
    if isinstance(want, dict) and (not at or rules.get(at, {}).get("type") == "object"):
        found = (leaves(rules, f"{at}.{name}".lstrip("."), want[name]) for name in want)
        return sum(found, Counter())
    items = want if isinstance(want, list) else []
    inner = (leaves(rules, f"{at}[]", item) for item in items if isinstance(item, dict))
    return sum(inner, Counter([at]))


def _lineage(at: str) -> list[str]:
    return [at[:end] for end, letter in enumerate(at) if letter in ".["] + [at]


def _outcome(subject: Subject, rules: fields.Rules, at: str, want: Document) -> str:
    for outer in reversed(_lineage(at)):
        rule = rules.get(outer, {})
        if rule.get("keptOnDrop"):
            return "keep"
        if rule.get("letGo") and (outer == at or not fields.find(want, outer)):
            return "let go"
    is_fixed = any(rules.get(outer, {}).get("immutable") for outer in _lineage(at))
    return "keep" if is_fixed or "update" not in subject.mapping else "clear"


def recall(
    subject: Subject, rules: fields.Rules, want: Document, live: Document
) -> Drops:
    """Puts `None` in `want` for each field that is to be cleared."""
    drops = Drops(dict(leaves(rules, "", want)))
    state = subject.state if isinstance(subject.state, dict) else {}
    before = state.get("fields", {})
    gone = {at: None for at in before if drops.set.get(at, 0) < before[at]}
    units = []
    for at, cleared in (state.get("dropped", {}) | gone).items():
        held = [value for value in fields.find(live, at) if value]
        whole = at.split("[]")[0]
        # A list that has gone has an entry of its own.
        is_settled = len(held) <= drops.set.get(at, 0) or (
            at != whole and whole not in drops.set
        )
        is_ignored = any(outer in subject.ignored for outer in _lineage(at))
        outcome = _outcome(subject, rules, at, want)
        digest = sha256(repr(held).encode()).hexdigest()[:16]
        if is_settled or is_ignored or subject.keeps_dropped or outcome == "let go":
            continue
        if outcome == "keep" or cleared == digest:
            drops.open[at] = cleared
            drops.kept.append(f"spec.{at}")
        elif cleared is None:
            drops.open[at], drops.clearing[at] = None, digest
            if at == whole:
                units.append(_unit(rules, at, want))
            else:
                drops.lists.append(whole)
    for unit in sorted(set(units), reverse=True):
        fields.put(want, unit, None)
    return drops


def _unit(rules: fields.Rules, at: str, want: Document) -> str:
    """A dropped block cannot stay without its required field."""

    def goes_whole(block: str) -> bool:
        beneath = (rules[other] for other in rules if block in _lineage(other))
        return (
            rules.get(block, {}).get("hasRequired", False)
            and fields.get(want, block) is None
            and not any(rule.get("keptOnDrop") for rule in beneath)
        )

    return next(filter(goes_whole, _lineage(at)), at)
