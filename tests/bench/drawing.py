"""Builds the projects that the sections run."""
from collections.abc import Iterable, Mapping
from typing import Any

from harness import Json

SECTION_ID = "00000000-0000-4000-8000-000000000000"


class Workflow:
    """It has a start event, and `then` goes on from the node that was added last."""

    def __init__(self, name: str = "main") -> None:
        self.name = name
        self.nodes: list[Json] = []
        self.flows: list[Json] = []
        self.last = self.add("start")

    def add(self, kind: str, **keys: Any) -> str:
        node = f"{self.name}{len(self.nodes)}"
        self.nodes.append({"id": node, "kind": kind, **keys})
        return node

    def connect(self, source: str, target: str, keys: Json | None = None) -> str:
        self.flows.append({"id": f"{self.name}Flow{len(self.flows)}", "from": source, "to": target, **(keys or {})})
        return target

    def then(self, kind: str, **keys: Any) -> str:
        self.last = self.connect(self.last, self.add(kind, **keys))
        return self.last

    def branches(self, join: str, branches: Iterable[tuple[Json, str, Json]]) -> None:
        """Each branch is one node, between the keys of its two flows."""
        for into, node, out_of in branches:
            self.connect(self.connect(self.last, node, into), join, out_of)
        self.last = join

    def ended(self) -> Json:
        self.then("end")
        return {"id": self.name, "nodes": self.nodes, "flows": self.flows}


def writes(**fields: str) -> list[Json]:
    return [{"field": field, "value": value} for field, value in fields.items()]


def field_id(place: int) -> str:
    return f"00000000-0000-4000-8000-{place + 1:012d}"


def project(*workflows: Workflow, fields: Mapping[str, str] | None = None, **keys: Any) -> Json:
    """`fields` gives the type of each declared field."""
    declared = [{"id": field_id(place), "name": name, "type": kind}
                for place, (name, kind) in enumerate((fields or {}).items())]
    return {"format": "sluice/1", "sections": [{"id": SECTION_ID, "name": "Record", "fields": declared}],
            "workflows": [workflow.ended() for workflow in workflows], **keys}


def on_input(port: int) -> Json:
    return {"IncomingInterfaceId": port, "Operation": "any"}


def key_equals(port: int, key: str, value: str) -> Json:
    return {"IncomingInterfaceId": port, "Operation": "equal", "IncomingGatewayKeyName": key, "Value": value}


def field_equals(port: int, place: int, value: str) -> Json:
    return {"IncomingInterfaceId": port, "Operation": "equal", "Value": value,
            "DomField": {"SectionDefinitionId": SECTION_ID, "FieldDescriptorId": field_id(place)}}


def profile(name: str, *rules: list[Json], tags: bool = False) -> Json:
    """Each rule is a list of conditions, and leaves by every output."""
    listed = [{"SequenceId": number, "Conditions": conditions, "OutgoingInterfaceIds": [], "DoTagTokens": tags}
              for number, conditions in enumerate(rules, 1)]
    return {"name": name, "definition": "PA GW",
            "parameters": {"PA GW RoutingRules": {"Evaluation": "First Matching", "Rules": listed}}}
