"""A plugin for a resource with Google's standard methods."""

from typing import Any

from . import dropped, fields, names, spelling, states
from .contract import (
    Absent,
    Blocked,
    Change,
    Cloud,
    Document,
    Export,
    Invalid,
    Observation,
    Outcome,
    Plugin,
    Present,
    Proposal,
    Request,
    Response,
    Step,
    Subject,
    Transient,
    Unknown,
)

_KEYS = {"names", "generatedId", "labels", "spec", "status", "projectLookup"} | {
    "compare",
    "assumed",
    "checks",
}
_CALL_KEYS = {
    "get": {"call"},
    "create": {"call", "wrap", "with", "requestId"},
    "update": {"call", "wrap", "mask", "requestId"},
    "delete": {"call", "requestId"},
    "operation": {"call", "params"},
}
# These would act on a field that the object leaves unset.
_UNSET_KEYS = {"default", "legacyDefault", "clearOnDrop"}
_FAILED_PRECONDITION = 9


class Resource(Plugin):
    """Makes the calls `get`, `create`, `update`, `delete` and `operation` of kind.yaml.

    Override `desired`, `spec` and `status` where the object and the API differ. A key of
    kind.yaml that this class does not run is an error.
    """

    def desired(self, subject: Subject) -> Document:
        """The spec in the API's terms. What it holds is created, compared and updated."""
        return dict(fields.to_api(_rules(subject), "", subject.spec))

    def spec(self, subject: Subject, live: Document) -> Document:
        """The reverse of `desired`, for an export."""
        spec = dict(fields.from_api(_rules(subject), "", live, live))
        return spec | names.naming_fields(subject)

    def status(self, subject: Subject, live: Document) -> Document:
        """The object's outputs."""
        rules = subject.mapping.get("status", {})
        status = dict(fields.from_api(rules, "", live, live))
        for field in (field for field, rule in rules.items() if "value" in rule):
            fields.put(status, field, subject.name)
        return status

    def identify(self, subject: Subject) -> str:
        _refuse_unsupported(subject)
        return names.identify(subject)

    def observe(self, subject: Subject, cloud: Cloud) -> Observation:
        if names.UNASSIGNED in (subject.name or ""):
            return Unknown()
        live = cloud.get(Request(_call(subject, "get")["call"]))
        return Absent() if live is None else Present(live, self.status(subject, live))

    def plan(self, subject: Subject, observation: Observation) -> Proposal:
        # A delete goes by the pinned name, so `identify` may not have run.
        _refuse_unsupported(subject)
        if subject.deleting:
            if not isinstance(observation, Present) or "delete" not in subject.mapping:
                return Proposal()
            return Proposal([Step("delete", Request(_call(subject, "delete")["call"]))])
        live = observation.live if isinstance(observation, Present) else {}
        want, rules = self.desired(subject), _comparing_rules(subject)
        if at := subject.mapping.get("labels"):
            fields.put(want, at, _google_labels(live, at) | subject.labels)
            rules = rules | {at: {"type": "map"}}
        if isinstance(observation, Present):
            return _update(subject, rules, want, states.with_assumed(subject, live))
        call = _call(subject, "create")
        changes = [
            _change(subject, *found, immutable=False)
            for found in fields.differences(rules, "", want, {})
        ]
        step = Step("create", Request(call["call"], body=_wrapped(call, want)))
        state = dropped.Drops(dict(dropped.leaves(rules, "", want))).state()
        return Proposal([step], changes, state)

    def interpret(
        self, subject: Subject, request: Request, response: Response
    ) -> Outcome:
        if not response.ok:
            deletes = (call["call"] for call in subject.mapping.get("delete", []))
            if response.status == 404 and request.method in deletes:
                return Outcome()
            raise response.fault()
        body = response.body if isinstance(response.body, dict) else {}
        if "operationType" in body or str(body.get("kind")).endswith("#operation"):
            raise fields.unsupported("the API has its own style of operation")
        if "done" in body or "/operations/" in f"/{body.get('name')}":
            if not body.get("done"):
                return Outcome(poll=_poll(subject, body["name"]))
            if error := body.get("error"):
                fault = (
                    Blocked if error.get("code") == _FAILED_PRECONDITION else Transient
                )
                raise fault(f"the operation failed: {error.get('message', error)}")
            body = body.get("response", {})
        return Outcome(name=_assigned_name(subject, body))

    def export(self, subject: Subject, live: Document) -> Export:
        at = subject.mapping.get("labels")
        labels = (fields.get(live, at) if at else None) or {}
        own = [
            key for key in labels if not key.startswith("goog-") and "cnrm" not in key
        ]
        return Export(self.spec(subject, live), {key: labels[key] for key in own})


def _rules(subject: Subject) -> fields.Rules:
    return dict(subject.mapping.get("spec", {}))


def _comparing_rules(subject: Subject) -> fields.Rules:
    """The fields' rules, with those that the mapping gives by API path."""
    rules = _rules(subject)
    for at, compare in subject.mapping.get("compare", {}).items():
        rules[at] = {"compare": compare} | rules.get(at, {})
    return rules


def _calls(subject: Subject, role: str) -> list[Document]:
    calls = subject.mapping.get(role, [])
    return calls if isinstance(calls, list) else [calls]


def _call(subject: Subject, role: str) -> Document:
    for call in _calls(subject, role):
        return call
    raise Invalid(f"the kind needs a call `{role}`; add it to kind.yaml")


def _refuse_unsupported(subject: Subject) -> None:
    mapping = subject.mapping
    found = [f"`{key}`" for key in mapping.keys() - _KEYS - _CALL_KEYS.keys()]
    found += ["`checks`"] * (not all(map(states.is_derived, mapping.get("checks", []))))
    for role, keys in _CALL_KEYS.items():
        for index, call in enumerate(_calls(subject, role)):
            found += [f"`{key}` in `{role}`" for key in call.keys() - keys]
            found += [f"a second `{role}`"] if index else []
            # The host writes the members that are made of the name.
            bound = ("{name}", "{id}")
            found += [
                f"`with: {at}`"
                for at, text in call.get("with", {}).items()
                if text not in bound
            ]
    for field, rule in _rules(subject).items():
        found += [f"`{key}` on {field}" for key in rule.keys() & _UNSET_KEYS]
    for at, compare in mapping.get("compare", {}).items():
        if compare not in (*spelling.RULES, "text"):
            found.append(f"`compare: {compare}` on {at}")
    for field, rule in mapping.get("status", {}).items():
        keys = rule.keys() - {"type", "to", "skip", "compare"}
        found += [
            f"`{key}` on {field}"
            for key in keys
            if (key, rule[key]) != ("value", "{name}")
        ]
    if found:
        raise fields.unsupported(f"kind.yaml has {', '.join(sorted(found))}")


def _google_labels(live: Document, at: str) -> dict[str, str]:
    labels = fields.get(live, at) or {}
    return {key: value for key, value in labels.items() if key.startswith("goog-")}


def _change(
    subject: Subject, field: str, old: Any, new: Any, immutable: bool
) -> Change:
    is_labels = field == subject.mapping.get("labels")
    return Change(
        "metadata.labels" if is_labels else f"spec.{field}", old, new, immutable
    )


def _wrapped(call: Document, resource: Document) -> Document:
    if "wrap" not in call:
        return resource
    body: Document = {}
    fields.put(body, call["wrap"], resource)
    return body


def _update(
    subject: Subject, rules: fields.Rules, want: Document, live: Document
) -> Proposal:
    # Lists are written whole, which would drop the ignored member of each item.
    for field in (field for field in subject.ignored if "[]" in field):
        raise Invalid(f"this kind cannot ignore spec.{field}; ignore the whole list")
    drops = dropped.recall(subject, rules, want, live)
    found = fields.differences(rules, "", want, live)
    for at in sorted(set(drops.lists) - {field for field, _, _ in found}):
        found.append((at, fields.get(live, at), fields.get(want, at)))
    if not found:
        states.check_settled(subject, live)
    is_frozen = "update" not in subject.mapping
    changes = [
        _change(
            subject, field, old, new, is_frozen or fields.is_immutable(rules, field)
        )
        for field, old, new in found
    ]
    if not changes or any(change.immutable for change in changes):
        return Proposal(changes=changes, state=drops.state())
    call = _call(subject, "update")
    if "mask" not in call:
        raise fields.unsupported("kind.yaml has an `update` without a `mask`")
    members = sorted({field.split(".")[0] for field, _, _ in found})
    body = _wrapped(
        call,
        {
            name: fields.merged(rules, name, want[name], live.get(name))
            for name in members
            if want[name] is not None
        },
    )
    place, _, name = call["mask"].partition(".")
    params: Document = {}
    (params if place == "query" else body)[name] = ",".join(members)
    request = Request(call["call"], params, body)
    step = Step("update", request, drops.state(is_written=True))
    return Proposal([step], changes, drops.state())


def _poll(subject: Subject, operation: str) -> Request:
    call = _call(subject, "operation")
    is_whole = call["params"]["operation"] == "$item.name"
    return Request(
        call["call"], {"operation": operation if is_whole else operation.split("/")[-1]}
    )


def _assigned_name(subject: Subject, resource: Document) -> str | None:
    if not subject.name or names.UNASSIGNED not in subject.name:
        return None
    for place in subject.mapping["generatedId"].split(" | "):
        if chosen := fields.get(resource, place):
            return subject.name.replace(names.UNASSIGNED, str(chosen).split("/")[-1])
    return None
