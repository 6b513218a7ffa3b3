"""printgen's own stored records: JSON, with a format number."""

import json
from pathlib import Path
from typing import Any

from printgen.base.files import system_name
from printgen.base.problems import GameError, Location

Record = dict[str, Any]


def read_record(path: Path, known_format: int) -> Record:
    """Empty if the file is absent or damaged. Raises GameError for a newer format, which would be misread."""
    try:
        record = json.loads(Path(system_name(path)).read_bytes())
    except (OSError, ValueError, RecursionError):
        return {}
    if not isinstance(record, dict):
        return {}
    number = record.get("format")
    if isinstance(number, int) and number > known_format:
        message = f"a newer printgen wrote this, in format {number}, and this one reads up to format {known_format}"
        raise GameError.at(Location(path, 0), message, "upgrade printgen, or move the file away")
    return record


def record_bytes(number: int, record: Record) -> bytes:
    return json.dumps({"format": number, **record}, indent=1).encode() + b"\n"


def mapping_in(record: Record, key: str) -> Record:
    """A record may have been edited, so any part of it may be missing."""
    part = record.get(key)
    return part if isinstance(part, dict) else {}


def entries_in(record: Record, key: str) -> list[Record]:
    part = record.get(key)
    return [entry for entry in part if isinstance(entry, dict)] if isinstance(part, list) else []
