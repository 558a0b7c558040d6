"""Lets a workflow's definition be part of the object, where the API wants one string."""

import json

from davit import Document, Invalid, Resource, Subject


class Workflow(Resource):
    def desired(self, subject: Subject) -> Document:
        want = super().desired(subject)
        if ("definition" in subject.spec) == ("sourceContents" in want):
            raise Invalid("set exactly one of spec.definition and spec.sourceContents")
        if "definition" in subject.spec:
            want["sourceContents"] = as_text(subject.spec["definition"])
        return want

    def spec(self, subject: Subject, live: Document) -> Document:
        spec = super().spec(subject, live)
        try:
            definition = json.loads(spec.get("sourceContents", ""))
        except ValueError:
            return spec
        # Text that is laid out otherwise stays text, so that an export changes nothing.
        if (
            isinstance(definition, dict)
            and as_text(definition) == spec["sourceContents"]
        ):
            del spec["sourceContents"]
            spec["definition"] = definition
        return spec


def as_text(definition: Document) -> str:
    return json.dumps(definition, indent=2, sort_keys=True)


plugin = Workflow()
