"""Synthea's bundles, repeated under fresh ids until there are enough resources."""

import re
import uuid
from collections.abc import Iterator
from dataclasses import dataclass
from decimal import Decimal
from itertools import count
from pathlib import Path

import msgspec

from benchmarks.census import Census
from benchmarks.client import Json
from benchmarks.errors import Unavailable

_UUID = re.compile(rb"[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}")
_REFERENCE = re.compile(rb'(?<="reference":")[^"]+')
_DIRECTORIES = ("hospitalInformation", "practitionerInformation")
# Decimals keep their text.
_decode, _encode = msgspec.json.Decoder(float_hook=Decimal).decode, msgspec.json.Encoder(decimal_format="number").encode


@dataclass(frozen=True)
class Corpus:
    folder: Path
    bundles: list[tuple[Path, int]]  # in an order that they can be sent in, each with its number of entries
    census: Census
    originals: int  # patients


def multiply(source: Path, resources: int, folder: Path) -> Corpus:
    """Writes transactions of PUTs with plain references, so that every server has the same ids. Raises Unavailable."""
    files = sorted(source.rglob("*.json"))
    directories = [path for path in files if any(name in path.name for name in _DIRECTORIES)]
    if not (charts := [path for path in files if path not in directories]):
        raise Unavailable(f"there are no Synthea bundles in {source}; set TEST_DATA, or give --synthea DIR")
    bundles: list[tuple[Path, int]] = []

    def written() -> Iterator[bytes]:
        total = 0
        for lines in _bundles(directories, charts):
            path = folder / f"{len(bundles):05}.json"
            path.write_bytes(_transaction(lines))
            bundles.append((path, len(lines)))
            yield from lines
            if (total := total + len(lines)) >= resources and len(bundles) > len(directories):
                return

    census = Census(written())
    return Corpus(folder, bundles, census, min(len(charts), len(bundles) - len(directories)))


def _bundles(directories: list[Path], charts: list[Path]) -> Iterator[list[bytes]]:
    shared: dict[bytes, bytes] = {}
    for path in directories:
        shared |= _targets(entries := _entries(path))
        yield _resolved(entries, shared)
    for number in count():
        entries = _entries(charts[number % len(charts)])
        ids = [entry["resource"]["id"] for entry in entries]
        fresh = {id.encode(): str(uuid.uuid5(uuid.NAMESPACE_URL, f"{number}/{id}")).encode() for id in ids}
        yield [_replaced(_UUID, line, fresh) for line in _resolved(entries, shared | _targets(entries))]


def _entries(path: Path) -> list[Json]:
    try:
        entries: list[Json] = _decode(path.read_bytes())["entry"]
        if all(_UUID.fullmatch(entry["resource"]["id"].encode()) for entry in entries):
            return entries
    except (msgspec.DecodeError, KeyError, TypeError):
        pass
    raise Unavailable(f"{path} is not a bundle of Synthea's, in which each resource has a UUID as its id")


def _targets(entries: list[Json]) -> dict[bytes, bytes]:
    """From each placeholder and conditional reference to `Type/id`."""
    targets: dict[bytes, bytes] = {}
    for entry in entries:
        kind, id = entry["resource"]["resourceType"], entry["resource"]["id"]
        names = [f"urn:uuid:{id}"]
        if isinstance(identifiers := entry["resource"].get("identifier"), list):
            names += [f"{kind}?identifier={each.get('system')}|{each.get('value')}" for each in identifiers]
        targets |= {name.encode(): f"{kind}/{id}".encode() for name in names}
    return targets


def _resolved(entries: list[Json], targets: dict[bytes, bytes]) -> list[bytes]:
    return [_replaced(_REFERENCE, _encode(entry["resource"]), targets) for entry in entries]


def _replaced(pattern: re.Pattern[bytes], line: bytes, replacements: dict[bytes, bytes]) -> bytes:
    return pattern.sub(lambda found: replacements.get(found[0], found[0]), line)


def _transaction(lines: list[bytes]) -> bytes:
    entries = []
    for resource in map(_decode, lines):
        request = {"method": "PUT", "url": f"{resource['resourceType']}/{resource['id']}"}
        entries.append({"resource": resource, "request": request})
    return _encode({"resourceType": "Bundle", "type": "transaction", "entry": entries})
