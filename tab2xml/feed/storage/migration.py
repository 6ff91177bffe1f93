"""Brings a feed file of an earlier format up to today's."""

from typing import Any


def from_format_1(stored: dict[str, Any]) -> None:
    """Change the decoded JSON in place."""
    for state in (stored, stored.get("delivered")):
        if isinstance(state, dict):
            for field in state.get("fields", ()):
                field["context"] = field.pop("habits")
            if table := state.get("table"):
                table.update(fingerprint=table.pop("place"), lookalikes=table.pop("rivals"), migrated=True)
                for column in table["columns"]:
                    column["last"] = {key: column.pop(key) for key in ("type", "unit", "scale", "texts", "values")}
    stored.update(version=2, format_1_output=True)
