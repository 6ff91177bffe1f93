"""Brings a feed file of an earlier format up to today's."""

from typing import Any


def from_format_1(stored: dict[str, Any]) -> None:
    """Change the decoded JSON in place."""
    for state in (stored, stored.get("delivered")):
        if isinstance(state, dict):
            if table := state.get("table"):
                table["fingerprint"], table["lookalikes"] = table.pop("place"), table.pop("rivals")
            for field in state.get("fields", ()):
                field["context"] = field.pop("habits")
    stored["version"] = 2
