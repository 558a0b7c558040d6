"""Translates and compares documents by the field rules of a kind's mapping."""

from typing import Any

from . import spelling
from .contract import Document, Invalid

Rules = dict[str, Document]

_KEYS = {"type", "immutable", "letGo", "keptOnDrop", "hasRequired"}
# Google takes a number for an int64, and an empty object needs no special care.
_HARMLESS = [("as", "string"), ("compare", "exact"), ("compare", "text")] + [
    ("compare", rule) for rule in spelling.RULES
]


def unsupported(what: str) -> Invalid:
    return Invalid(
        f"{what}, which Python's Resource does not run; do that in plugin.py instead"
    )


def get(document: Any, path: str) -> Any:
    for key in filter(None, path.split(".")):
        document = document.get(key) if isinstance(document, dict) else None
    return document


def find(document: Any, path: str) -> list[Any]:
    """The values at a path, in every item where it has `[]`."""
    head, brackets, rest = path.partition("[]")
    value = get(document, head)
    if not brackets:
        return [] if value is None else [value]
    items = value if isinstance(value, list) else []
    return [found for item in items for found in find(item, rest)]


def put(document: Document, path: str, value: Any) -> None:
    *parents, last = path.split(".")
    for key in parents:
        document = document.setdefault(key, {})
    document[last] = value


def _join(parent: str, name: str) -> str:
    return f"{parent}.{name}" if parent else name


def _children(rules: Rules, parent: str) -> dict[str, str]:
    split = (
        (field, field.rpartition(".")) for field in rules if not field.endswith("[]")
    )
    return {name: field for field, (above, _, name) in split if above == parent}


def to_api(rules: Rules, field: str, value: Any) -> Any:
    """A part of the spec, without skipped fields and with references as their values."""
    rule = rules.get(field, {})
    for key, setting in rule.items():
        if key not in _KEYS and (key, setting) not in _HARMLESS:
            raise unsupported(f"spec.{field} has `{key}` in its kind")
    kind = rule.get("type") if field else "object"
    if kind == "reference":
        return value["external"]
    if kind == "list":
        return [to_api(rules, f"{field}[]", item) for item in value]
    if kind != "object":
        return value
    return {
        name: to_api(rules, child, value[name])
        for name, child in _children(rules, field).items()
        if value.get(name) is not None and not rules[child].get("skip")
    }


def from_api(rules: Rules, field: str, value: Any, root: Document) -> Any:
    """The declared fields of a live document, with the types that the schema gives them."""
    rule = rules.get(field, {})
    if rule.get("skip") or "value" in rule:
        return None
    if "to" in rule and "[]" not in field:
        value = get(root, rule["to"])
    kind = rule.get("type") if field else "object"
    if value is None:
        return None
    if kind == "reference":
        return {"external": value}
    if kind == "integer":
        return int(value)
    if kind == "list":
        return [from_api(rules, f"{field}[]", item, root) for item in value]
    if kind != "object":
        return value
    members = {
        name: from_api(rules, child, value.get(name), root)
        for name, child in _children(rules, field).items()
    }
    return {name: member for name, member in members.items() if member is not None}


def _is_merged(rules: Rules, field: str, want: Any) -> bool:
    """An object's unset members are left alone. Maps, lists and `{}` are enforced whole."""
    kind = rules.get(field, {"type": "object"}).get("type")
    return isinstance(want, dict) and kind == "object" and bool(want or not field)


def differences(
    rules: Rules, field: str, want: Any, live: Any
) -> list[tuple[str, Any, Any]]:
    """Each field that differs, with its live and its wanted value."""
    if _is_merged(rules, field, want):
        members = live if isinstance(live, dict) else {}
        return [
            difference
            for name, member in want.items()
            for difference in differences(
                rules, _join(field, name), member, members.get(name)
            )
        ]
    return [] if _equal(rules, field, want, live) else [(field, live, want)]


def _equal(rules: Rules, field: str, want: Any, live: Any) -> bool:
    rule = rules.get(field, {})
    compare = rule.get("compare")
    if live is None:
        # Google leaves zero values out.
        is_zero = not want or spelling.means_nothing(compare, want)
        return is_zero and compare != "exact"
    if isinstance(want, list) and isinstance(live, list):
        return len(want) == len(live) and not any(
            differences(rules, f"{field}[]", *pair)
            for pair in zip(want, live, strict=True)
        )
    if isinstance(want, dict) and isinstance(live, dict):
        return want.keys() == live.keys() and all(
            _equal(rules, f"{field}[]", want[key], live[key]) for key in want
        )
    is_number_as_text = type(want) is int and str(want) == live
    return want == live or is_number_as_text or spelling.same(compare, want, live)


def merged(rules: Rules, field: str, want: Any, live: Any) -> Any:
    """The wanted value over the live one, since a mask replaces all that it names."""
    if not (_is_merged(rules, field, want) and isinstance(live, dict)):
        return want
    members = live | {
        name: merged(rules, _join(field, name), member, live.get(name))
        for name, member in want.items()
    }
    return {name: member for name, member in members.items() if member is not None}


def is_immutable(rules: Rules, field: str) -> bool:
    parts = field.split(".")
    return any(
        rules.get(".".join(parts[:length]), {}).get("immutable")
        for length in range(1, len(parts) + 1)
    )
