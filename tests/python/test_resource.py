"""`davit.Resource` without a sandbox. The end-to-end test `python_resource` runs this."""

import unittest
from dataclasses import replace
from typing import Any

from davit import (
    Absent,
    Blocked,
    Cloud,
    Container,
    Invalid,
    Present,
    Request,
    Resource,
    Response,
    Subject,
    Transient,
    Unknown,
)

MAPPING: dict[str, Any] = {
    "names": ["projects/{project}/shelves/{shelf}/books/{id}"],
    "labels": "labels",
    "get": {"call": "get"},
    "create": [{"call": "create", "wrap": "book"}],
    "update": [{"call": "update", "wrap": "book", "mask": "body.updateMask"}],
    "delete": [{"call": "delete"}],
    "operation": {"call": "operation", "params": {"operation": "$item.name"}},
    "spec": {
        "shelfRef": {"type": "reference", "skip": True},
        "resourceID": {"skip": True},
        "isbn": {"immutable": True},
        "cover": {"type": "object"},
        "cover.colour": {},
        "cover.width": {"type": "integer", "as": "string"},
        "tags": {"type": "map"},
        "title": {"to": "name"},
    },
}
NAME = "projects/p/shelves/s/books/b"
BOOK = Subject("b", container=Container("project", "own"), name=NAME, mapping=MAPPING)
plugin = Resource()


class Answering(Cloud):
    def __init__(self, status: int) -> None:
        self.status = status

    def read(self, request: Request) -> Response:
        return Response(self.status, {"error": {"message": "no"}})

    def log(self, level: str, message: str) -> None:
        pass


class ResourceTest(unittest.TestCase):
    def test_a_parents_name_gives_the_project_and_is_exported(self) -> None:
        spec = {"shelfRef": {"external": "projects/p/shelves/s"}, "resourceID": "b"}
        self.assertEqual(plugin.identify(replace(BOOK, spec=spec)), NAME)
        self.assertEqual(plugin.export(BOOK, {}).spec, spec)

    def test_only_a_404_is_absence(self) -> None:
        self.assertEqual(plugin.observe(BOOK, Answering(404)), Absent())
        with self.assertRaisesRegex(Transient, "403: no"):
            plugin.observe(BOOK, Answering(403))

    def test_an_update_keeps_unset_members_and_replaces_maps(self) -> None:
        spec = {"cover": {"width": 3}, "tags": {"a": "1"}}
        live = {
            "cover": {"colour": "red", "width": "2"},
            "tags": {"a": "1", "b": "2"},
            "labels": {"goog-x": "y"},
        }
        [step] = plugin.plan(replace(BOOK, spec=spec), Present(live)).steps
        book = {"cover": {"colour": "red", "width": 3}, "tags": {"a": "1"}}
        self.assertEqual(step.request.body, {"book": book, "updateMask": "cover,tags"})

    def test_an_int64_equals_its_text_and_zero_equals_nothing(self) -> None:
        book = replace(BOOK, spec={"cover": {"width": 2, "colour": ""}})
        self.assertEqual(
            plugin.plan(book, Present({"cover": {"width": "2"}})).steps, []
        )

    def test_only_a_declared_rule_makes_two_spellings_equal(self) -> None:
        for rule, want, same, other in [
            ("duration", "10s", "10.000s", "100s"),
            ("duration", "0s", None, "1s"),
            ("time", "2030-01-01T01:00:00+01:00", "2030-01-01T00:00:00Z", "soon"),
            ("enum", "MODE_UNSPECIFIED", None, "ON"),
            ("addressRange", "10.0.0.1", "10.0.0.1/32", "10.0.0.2"),
            ("link", "b", NAME, "projects/p/shelves/s/books/ab"),
        ]:
            plain = replace(BOOK, spec={"isbn": want})
            ruled = replace(plain, mapping=MAPPING | {"compare": {"isbn": rule}})
            cases = [(ruled, same), (ruled, other), (plain, same)]
            differs = [
                bool(plugin.plan(book, Present({"isbn": live})).changes)
                for book, live in cases
            ]
            self.assertEqual(differs, [False, True, True], rule)

    def test_an_immutable_change_writes_nothing(self) -> None:
        book = replace(BOOK, spec={"isbn": "2", "tags": {"a": "1"}})
        proposal = plugin.plan(book, Present({"isbn": "1"}))
        self.assertEqual(proposal.steps, [])
        self.assertEqual(
            [c.field for c in proposal.changes if c.immutable], ["spec.isbn"]
        )

    def test_what_it_does_not_run_is_refused(self) -> None:
        with self.assertRaisesRegex(Invalid, "spec.title has `to`"):
            plugin.plan(replace(BOOK, spec={"title": "x"}), Absent())
        guarded = MAPPING | {"delete": [{"call": "delete", "when": {"$spec.a": 1}}]}
        book = replace(BOOK, mapping=guarded, deleting=True)
        with self.assertRaisesRegex(Invalid, "`when` in `delete`"):
            plugin.identify(book)
        with self.assertRaisesRegex(Invalid, "`when` in `delete`"):
            plugin.plan(book, Present({}))

    def test_an_operation_gives_the_servers_id_or_its_error(self) -> None:
        mapping = MAPPING | {"generatedId": "name"}
        book = replace(BOOK, name=NAME[:-1] + "{id}", mapping=mapping)
        self.assertEqual(plugin.observe(book, Answering(500)), Unknown())
        done = {"name": "operations/1", "done": True, "response": {"name": NAME}}
        outcome = plugin.interpret(book, Request("create"), Response(200, done))
        self.assertEqual(outcome.name, NAME)
        failed = {"done": True, "error": {"code": 9, "message": "full"}}
        with self.assertRaisesRegex(Blocked, "full"):
            plugin.interpret(book, Request("create"), Response(200, failed))

    def test_a_dropped_field_is_cleared_once_and_named_if_it_stays(self) -> None:
        live = {"isbn": "1", "cover": {"colour": "red", "width": "2"}}
        spec = {"isbn": "1", "cover": {"colour": "red"}}
        state = plugin.plan(replace(BOOK, spec=spec), Present(live)).state
        kept = plugin.plan(
            replace(BOOK, state=state, keeps_dropped=True), Present(live)
        )
        self.assertEqual(kept.steps, [])

        proposal = plugin.plan(replace(BOOK, state=state), Present(live))
        [step] = proposal.steps
        sent = {"book": {"cover": {"width": "2"}}, "updateMask": "cover"}
        self.assertEqual(
            (step.request.body, proposal.state["kept"]), (sent, ["spec.isbn"])
        )
        again = plugin.plan(replace(BOOK, state=step.state), Present(live))
        self.assertEqual(again.steps, [])
        self.assertEqual(
            sorted(again.state["kept"]), ["spec.cover.colour", "spec.isbn"]
        )

    def test_a_missing_member_has_its_assumed_value(self) -> None:
        mapping = MAPPING | {"assumed": {"cover.colour": "WHITE"}}
        book = replace(BOOK, spec={"cover": {"colour": "WHITE"}}, mapping=mapping)
        self.assertEqual(
            plugin.plan(book, Present({"cover": {"width": "2"}})).steps, []
        )

    def test_a_failed_resource_fails_once_nothing_is_left_to_write(self) -> None:
        message = "{name}: {$live.why} | {name} is {$live.state}"
        check = {
            "phase": "settled",
            "when": {"$live.state": ["FAILED"]},
            "fail": message,
        }
        book = replace(BOOK, mapping=MAPPING | {"checks": [check]})
        failed = Present({"state": "FAILED"})
        self.assertTrue(
            plugin.plan(replace(book, spec={"tags": {"a": "1"}}), failed).steps
        )
        with self.assertRaisesRegex(Blocked, f"^{NAME} is FAILED$"):
            plugin.plan(book, failed)
