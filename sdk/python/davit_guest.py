"""Carries the author's `plugin` across the component boundary."""

import json
import traceback
from collections.abc import Iterator
from contextlib import contextmanager
from importlib import import_module
from typing import Any, Literal

import davit

# componentize-py generates these modules while it builds.
from componentize_py_types import Err  # type: ignore[import-not-found]
from wit_world.imports import host, types  # type: ignore[import-not-found]

_FAULTS: dict[str, type[davit.Fault]] = {
    "INVALID": davit.Invalid,
    "BLOCKED": davit.Blocked,
    "TRANSIENT": davit.Transient,
    "WAITING": davit.Waiting,
}

_plugin = getattr(import_module("plugin"), "plugin", None)
if not isinstance(_plugin, davit.Plugin):
    raise TypeError(
        "plugin.py must set `plugin` to an instance of davit.Resource or davit.Plugin"
    )
plugin: davit.Plugin = _plugin


@contextmanager
def _reporting() -> Iterator[None]:
    """Turns an exception into a fault, where it would otherwise be a trap with no message."""
    try:
        yield
    except Exception as error:  # noqa: BLE001
        for name, fault in _FAULTS.items():
            if isinstance(error, fault):
                raise Err(types.Fault(types.FaultClass[name], str(error))) from None
        frame, line = list(traceback.walk_tb(error.__traceback__))[-1]
        place = f"{frame.f_code.co_filename.split('/')[-1]}:{line}"
        message = f"the plugin raised {error!r} at {place}"
        raise Err(types.Fault(types.FaultClass.TRANSIENT, message)) from None


def _text(value: Any) -> str | None:
    return None if value is None else json.dumps(value)


def _parsed(text: str | None) -> Any:
    return json.loads(text) if text else None


def _subject(subject: Any) -> davit.Subject:
    desired = json.loads(subject.desired)
    container = desired.get("container")
    same = (
        "spec",
        "status",
        "labels",
        "directives",
        "ignored",
        "inherited",
        "unrecorded",
        "recovering",
        "now",
    )
    return davit.Subject(
        object_name=desired["name"],
        container=container and davit.Container(container["kind"], container["id"]),
        name=subject.name,
        origin=subject.origin.name.lower(),
        state=_parsed(subject.state),
        deleting=subject.deleting,
        keeps_dropped=desired.get("keepsDropped", False),
        mapping=_parsed(subject.mapping),
        **{key: desired[key] for key in same if desired.get(key) is not None},
    )


def _request(request: davit.Request) -> Any:
    return types.Request(
        request.method, list(request.params.items()), _text(request.body)
    )


def _observation(observation: Any) -> davit.Observation:
    if isinstance(observation, types.Observation_Present):
        found = observation.value
        return davit.Present(
            json.loads(found.live), json.loads(found.status), found.name
        )
    if isinstance(observation, types.Observation_Absent):
        return davit.Absent(_parsed(observation.value))
    return davit.Unknown()


def _proposal(proposal: davit.Proposal) -> Any:
    changes = [
        types.Change(
            change.field, _text(change.old), _text(change.new), change.immutable
        )
        for change in proposal.changes
    ]
    steps = [
        types.Step(
            _request(step.request),
            types.Effect[step.effect.upper()],
            _text(step.state),
            step.independent,
        )
        for step in proposal.steps
    ]
    return types.Proposal(changes, steps, json.dumps(proposal.state), proposal.notices)


class _Host(davit.Cloud):
    def read(self, request: davit.Request) -> davit.Response:
        try:
            response = host.read(_request(request))
        except Err as refusal:
            raise _FAULTS[refusal.value.class_.name](refusal.value.message) from None
        return davit.Response(response.status, _parsed(response.body))

    def log(self, level: Literal["debug", "info", "warn"], message: str) -> None:
        host.log(host.Level[level.upper()], message)


class Reconcile:
    """componentize-py finds the exported interface by this name."""

    def identify(self, subject: Any) -> str:
        with _reporting():
            return plugin.identify(_subject(subject))

    def observe(self, subject: Any) -> Any:
        with _reporting():
            match plugin.observe(_subject(subject), _Host()):
                case davit.Present(live, status, name):
                    found = types.Found(json.dumps(live), json.dumps(status), name)
                    return types.Observation_Present(found)
                case davit.Absent(context):
                    return types.Observation_Absent(_text(context))
                case davit.Unknown():
                    return types.Observation_Unknown()
            raise TypeError("observe must return Present, Absent or Unknown")

    def plan(self, subject: Any, observation: Any) -> Any:
        with _reporting():
            return _proposal(plugin.plan(_subject(subject), _observation(observation)))

    def interpret(self, subject: Any, request: Any, response: Any) -> Any:
        with _reporting():
            outcome = plugin.interpret(
                _subject(subject),
                davit.Request(
                    request.method, dict(request.params), _parsed(request.body)
                ),
                davit.Response(response.status, _parsed(response.body)),
            )
            poll = outcome.poll and _request(outcome.poll)
            return types.Outcome(poll, outcome.name, _text(outcome.status))

    def export(self, subject: Any, live: str) -> str:
        with _reporting():
            export = plugin.export(_subject(subject), json.loads(live))
            return json.dumps({"spec": export.spec, "labels": export.labels})
