"""What the generator derives from Discovery about a live resource."""

import copy
import re

from . import fields
from .contract import Blocked, Document, Subject, Waiting

_LIVE = "$live."


def is_derived(check: Document) -> bool:
    """Whether a check only holds a settled resource's state against a list."""
    return check.get("phase") == "settled" and all(
        at.startswith(_LIVE) and isinstance(states, list)
        for at, states in check["when"].items()
    )


def check_settled(subject: Subject, live: Document) -> None:
    """Raises if the resource has failed, or is not there yet."""
    for check in subject.mapping.get("checks", []):
        when = check["when"].items()
        if all(fields.get(live, at[len(_LIVE) :]) in states for at, states in when):
            message = _render(check.get("wait") or check["fail"], subject, live)
            raise Waiting(message) if "wait" in check else Blocked(message)


def _render(forms: str, subject: Subject, live: Document) -> str:
    """The first form whose holes all have values."""

    def value(hole: str) -> object:
        return subject.name if hole == "name" else fields.get(live, hole[len(_LIVE) :])

    holes = re.compile(r"\{([^{}]+)\}")
    for form in forms.split(" | "):
        if all(value(hole) for hole in holes.findall(form)):
            return holes.sub(lambda found: str(value(found[1])), form)
    return forms


def with_assumed(subject: Subject, live: Document) -> Document:
    """The resource with the values that Google means by leaving them out."""
    filled = copy.deepcopy(live)
    for at, value in subject.mapping.get("assumed", {}).items():
        parent, _, name = at.rpartition(".")
        for holder in fields.find(filled, parent):
            holder.setdefault(name, value)
    return filled
