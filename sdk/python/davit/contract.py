"""The records of wit/plugin.wit, which documents them, with their JSON parsed."""

from abc import ABC, abstractmethod
from dataclasses import dataclass, field
from typing import Any, Literal

Document = dict[str, Any]


class Fault(Exception):
    """A verdict for the object's status. Raise one of the subclasses."""


class Invalid(Fault):
    """The object is wrong. Retried rarely, and at once when it is edited."""


class Blocked(Fault):
    """The cloud refuses until something else changes."""


class Transient(Fault):
    """Retried with a short back-off."""


class Waiting(Fault):
    """Nothing is wrong: the resource is busy."""


@dataclass(frozen=True)
class Container:
    kind: Literal["project", "folder", "organization", "billingAccount"]
    id: str


@dataclass(frozen=True)
class Subject:
    """The object. Each reference is `{"external": …}`, and each secret a placeholder."""

    object_name: str
    spec: Document = field(default_factory=dict)
    status: Document = field(default_factory=dict)
    labels: dict[str, str] = field(default_factory=dict)
    container: Container | None = None
    directives: dict[str, bool] = field(default_factory=dict)
    ignored: list[str] = field(default_factory=list)
    inherited: bool = False
    recovering: bool = False
    now: int = 0
    #: The pinned cloud name; `None` in `identify`.
    name: str | None = None
    origin: Literal["none", "created", "adopted"] = "none"
    state: Any = None
    deleting: bool = False
    #: `config` from kind.yaml, or else the mapping made of that file.
    mapping: Any = None
    #: An earlier spec was applied, and nothing shows what it held.
    unrecorded: bool = False
    #: A field that the object drops is to stay as it is.
    keeps_dropped: bool = False


@dataclass(frozen=True)
class Request:
    """A call to a method that kind.yaml declares. The host builds the URL."""

    method: str
    params: dict[str, str] = field(default_factory=dict)
    body: Any = None


@dataclass(frozen=True)
class Response:
    status: int
    body: Any

    @property
    def ok(self) -> bool:
        return 200 <= self.status < 300

    def fault(self) -> Fault:
        """A failed response as a fault that carries Google's own text."""
        error = self.body.get("error") if isinstance(self.body, dict) else None
        if not isinstance(error, dict):
            return Transient(f"{self.status}: {self.body}")
        code = error.get("status", "")
        heading = f"{self.status} {code}".rstrip()
        message = f"{heading}: {error.get('message', 'no explanation')}"
        details = "; ".join(detail[:250] for detail in _details(error)[:5])
        message += f" ({details})" if details else ""
        return Blocked(message) if code == "FAILED_PRECONDITION" else Transient(message)


def _details(error: Document) -> list[str]:
    """The violations and reasons under an error's `details`."""
    found = []
    for detail in error.get("details", []):
        for item in detail.get("fieldViolations", []) + detail.get("violations", []):
            parts = (item.get("field") or item.get("subject"), item.get("description"))
            found.append(": ".join(filter(None, parts)))
        found.append(detail.get("reason", ""))
    return [detail for detail in found if detail]


@dataclass(frozen=True)
class Absent:
    context: Any = None


@dataclass(frozen=True)
class Unknown:
    """The server chooses the id, none is known, and there is no way to look."""


@dataclass(frozen=True)
class Present:
    live: Document
    status: Document = field(default_factory=dict)
    name: str | None = None


Observation = Absent | Unknown | Present


@dataclass(frozen=True)
class Change:
    field: str
    old: Any
    new: Any
    immutable: bool = False


@dataclass(frozen=True)
class Step:
    effect: Literal["create", "update", "delete"]
    request: Request
    state: Any = None
    independent: bool = False


@dataclass(frozen=True)
class Proposal:
    steps: list[Step] = field(default_factory=list)
    changes: list[Change] = field(default_factory=list)
    state: Any = None
    notices: list[str] = field(default_factory=list)


@dataclass(frozen=True)
class Outcome:
    poll: Request | None = None
    name: str | None = None
    status: Document | None = None


@dataclass(frozen=True)
class Export:
    spec: Document
    labels: dict[str, str] = field(default_factory=dict)


class Cloud(ABC):
    """What the host offers during `observe`."""

    @abstractmethod
    def read(self, request: Request) -> Response:
        """Calls a read method. Any HTTP status is a response."""

    @abstractmethod
    def log(self, level: Literal["debug", "info", "warn"], message: str) -> None: ...

    def get(self, request: Request) -> Document | None:
        """The resource, or `None` on a 404. Any other failure is a fault, never absence."""
        response = self.read(request)
        if response.status == 404:
            return None
        if not response.ok:
            raise response.fault()
        return dict(response.body)


class Plugin(ABC):
    """The interface `reconcile`. Nothing is kept from one pass to the next but `state`."""

    @abstractmethod
    def identify(self, subject: Subject) -> str:
        """The cloud name, in one of the forms that kind.yaml gives."""

    @abstractmethod
    def observe(self, subject: Subject, cloud: Cloud) -> Observation:
        """Reads the live resource."""

    @abstractmethod
    def plan(self, subject: Subject, observation: Observation) -> Proposal:
        """The changes, and the writes that make them, for deletion too."""

    @abstractmethod
    def interpret(
        self, subject: Subject, request: Request, response: Response
    ) -> Outcome:
        """What the response to a write, or to a poll, means."""

    @abstractmethod
    def export(self, subject: Subject, live: Document) -> Export:
        """The live resource as an object."""
