"""YAML and JSON files, read as they were typed, with the line of every key."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path

import yaml

from fhir_sandbox.core.errors import InputError
from fhir_sandbox.core.limits import DEFAULT_LIMITS, MEGABYTE, Limits
from fhir_sandbox.core.lossless_json import NUMBER, Json, JsonError, Number, decode_text, parse

Location = Sequence[str | int]
_LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
# YAML 1.1 would also turn NO into false, 0338 into an octal and 08:00 into 480.
_WORDS = {"true": True, "True": True, "false": False, "False": False, "null": None, "~": None, "": None}


@dataclass
class Document:
    path: Path
    value: Json
    line: int = 1
    lines: dict[tuple[int, str | int], int] = field(default_factory=dict)  # by a container's id() and a key in it

    def place(self, location: Location) -> str:
        """Returns `file:line` of the value at `location`, or of the nearest one above it."""
        node = self.value
        line = self.line
        for key in location:
            if (id(node), key) not in self.lines:
                break
            line = self.lines[id(node), key]
            node = node[key]
        return f"{self.path}:{line}"


def read_documents(path: Path, limits: Limits = DEFAULT_LIMITS) -> list[Document]:
    """Returns every document in the file that is not empty. Raises InputError."""
    try:
        if path.stat().st_size > limits.task_mb * MEGABYTE:
            raise JsonError(f"the file is over {limits.task_mb} MB (--max-task-mb)")
        text = decode_text(path.read_bytes())
        if path.suffix.lower() == ".json":
            return [_json_document(path, text, limits)]
        return [document for document in _Builder(path, limits).documents(text) if document.value is not None]
    except OSError as error:
        raise InputError(f"{path}: {error.strerror}") from None
    except JsonError as error:
        raise InputError(f"{path}:{error.line}: {error}") from None
    except yaml.YAMLError as error:
        raise InputError(_syntax_fault(path, text, error)) from None


def read_data(path: Path) -> Json:
    """Returns the value of a file with one document. Raises InputError."""
    documents = read_documents(path)
    if len(documents) != 1:
        raise InputError(f"{path}: expected one YAML document, found {len(documents)}")
    return documents[0].value


class Block(dict[str, Json]):
    """A mapping that `write_yaml` gives a line for each key, however simple its values are."""


class _Dumper(getattr(yaml, "CSafeDumper", yaml.SafeDumper)):  # type: ignore[misc]
    def ignore_aliases(self, data: Json) -> bool:
        return True


def _represent_text(dumper: _Dumper, text: str) -> yaml.ScalarNode:
    return yaml.ScalarNode("tag:yaml.org,2002:str", text, style="'" if NUMBER.fullmatch(text) else None)


_Dumper.add_representer(str, _represent_text)
_Dumper.add_representer(Block, lambda dumper, block: dumper.represent_mapping("tag:yaml.org,2002:map", block, False))
_Dumper.add_representer(Number, lambda dumper, number: dumper.represent_scalar("tag:yaml.org,2002:float", str(number)))


def write_yaml(value: Json) -> str:
    return yaml.dump(value, Dumper=_Dumper, sort_keys=False, allow_unicode=True, default_flow_style=None, width=110)


def _json_document(path: Path, text: str, limits: Limits) -> Document:
    value = parse(text.encode(), limits.nesting, unique_keys=False)
    try:
        # JSON is very nearly YAML, whose parser also knows lines and finds repeated keys.
        document = next(_Builder(path, limits).documents(text.replace("\t", " ")))
    except yaml.YAMLError:
        return Document(path, value)
    return document if document.value == value else Document(path, value)


def _syntax_fault(path: Path, text: str, error: yaml.YAMLError) -> str:
    if not isinstance(error, yaml.MarkedYAMLError) or error.problem_mark is None:
        line = text.count("\n", 0, getattr(error, "position", 0)) + 1
        return f"{path}:{line}: not valid YAML: it has a control character; remove it"
    line = error.problem_mark.line
    typed = "".join(text.splitlines()[line : line + 1])
    if "\t" in typed:
        fix = "indent with spaces, not tabs"
    elif "mapping values" in (error.problem or ""):
        fix = 'check the indentation, and put quotes around text that has ": " in it'
    else:
        fix = "check the indentation, brackets and quotes"
        if error.context_mark and error.context_mark.line != line:
            fix += f" from line {error.context_mark.line + 1} on"
    return f"{path}:{line + 1}: not valid YAML: {error.problem}; {fix}"


@dataclass
class _Node:
    value: Json
    line: int
    size: int = 1  # once aliases are expanded
    depth: int = 0
    anchor: str | None = None
    key: "_Node | None" = None  # in a mapping, the key that waits for its value
    merged: list[Json] = field(default_factory=list)


class _Builder:
    """Works from the parser's events, so that neither deep nesting nor an alias bomb is ever expanded."""

    def __init__(self, path: Path, limits: Limits) -> None:
        self.path = path
        self.limits = limits
        self.lines: dict[tuple[int, str | int], int] = {}
        self.anchors: dict[str, _Node] = {}
        self.open: list[_Node] = []
        self.closed: list[Json] = []  # keeps every container alive, so that no id() is used twice

    def documents(self, text: str) -> Iterator[Document]:
        for event in yaml.parse(text, _LOADER):
            line = event.start_mark.line + 1 if event.start_mark else 1
            if isinstance(event, yaml.CollectionStartEvent):
                value: Json = {} if isinstance(event, yaml.MappingStartEvent) else []
                self.open.append(_Node(value, line, depth=1, anchor=event.anchor))
                self.check(len(self.open), 0, line)
                continue
            if isinstance(event, yaml.CollectionEndEvent):
                node = self.close(self.open.pop())
            elif isinstance(event, yaml.ScalarEvent):
                node = _Node(self.scalar(event, line), line, len(event.value) + 4, anchor=event.anchor)
            elif isinstance(event, yaml.AliasEvent):
                named = self.anchors.get(event.anchor or "")
                if named is None:
                    raise JsonError(f"*{event.anchor} has no &{event.anchor} that ends before it", line)
                node = _Node(named.value, line, named.size, named.depth)
            else:
                continue
            if node.anchor:
                self.anchors[node.anchor] = node
            if self.open:
                self.add(self.open[-1], node)
            else:
                yield Document(self.path, node.value, node.line, self.lines)

    def scalar(self, event: yaml.ScalarEvent, line: int) -> Json:
        text = event.value
        tag = (event.tag or "").rpartition(":")[2]
        if tag not in ("", "str", "float", "int"):
            raise JsonError(f"the tag {event.tag} is not supported; put quotes around text that starts with !", line)
        is_key = self.open and isinstance(self.open[-1].value, dict) and self.open[-1].key is None
        if tag == "str" or (event.style and not tag) or is_key:
            return text
        match = NUMBER.fullmatch(text)
        if match:
            try:
                number = Number(text)
            except JsonError:
                return text  # an id such as 1e9999
            return number if match[2] or match[3] else int(text)
        return _WORDS.get(text, text)

    def check(self, depth: int, size: int, line: int) -> None:
        if depth > self.limits.nesting:
            raise JsonError(f"nested more than {self.limits.nesting} levels deep (--max-nesting)", line)
        if size > self.limits.task_mb * MEGABYTE:
            raise JsonError(f"over {self.limits.task_mb} MB once its aliases are expanded (--max-task-mb)", line)

    def add(self, parent: _Node, node: _Node) -> None:
        parent.size += node.size
        parent.depth = max(parent.depth, node.depth + 1)
        self.check(parent.depth, parent.size, node.line)
        if isinstance(parent.value, list):
            self.lines[id(parent.value), len(parent.value)] = node.line
            parent.value.append(node.value)
        elif parent.key is None:
            if not isinstance(node.value, str):
                raise JsonError("a key must be text; put quotes around it", node.line)
            if node.value in parent.value:
                first = self.lines[id(parent.value), node.value]
                raise JsonError(f'the key "{node.value}" is already on line {first}; keep one', node.line)
            parent.key = node
        else:
            key = parent.key
            parent.key = None
            if key.value == "<<":
                parent.merged += node.value if isinstance(node.value, list) else [node.value]
            else:
                parent.value[key.value] = node.value
                self.lines[id(parent.value), key.value] = key.line

    def close(self, node: _Node) -> _Node:
        for source in node.merged:
            if not isinstance(source, dict):
                raise JsonError("<< merges mappings only", node.line)
            for key in [key for key in source if key not in node.value]:
                node.value[key] = source[key]
                self.lines[id(node.value), key] = self.lines[id(source), key]
        self.closed.append(node.value)
        return node
