"""FHIRPath, through fhirpathpy, with the checks that it lacks: it skips bad syntax, and finds nothing at a bad path."""

import re
import threading
import time
from collections.abc import Callable, Collection, Mapping
from functools import lru_cache
from typing import Any, TypeAlias

from fhir_sandbox.errors import SandboxError, shorten, suggest
from fhir_sandbox.r4.dates import instant
from fhir_sandbox.r4.definitions import TABLE, named, no_such_element
from fhir_sandbox.r4.lossless import Json, Resource
from fhir_sandbox.r4.primitives import PRIMITIVES

Types: TypeAlias = frozenset[str] | None  # None where they cannot be known
_ENGINE = threading.RLock()  # fhirpathpy and its parser keep global state
_OWN_FUNCTIONS = ("resolve", "hasValue")
_ON_EACH_ITEM = {"where", "select", "exists", "all", "repeat", "aggregate", "iif"}
_KEEP_TYPE = {"where", "first", "last", "single", "tail", "skip", "take", "distinct", "exclude", "intersect", "trace"}
_SYSTEM_TYPES = ("Boolean", "String", "Integer", "Decimal", "Date", "DateTime", "Time")
MAX_LENGTH = 2000
# Strings are matched only to be left as they are.
_STRING = r"'(?:\\.|[^'\\])*'"
_RESPELT = re.compile(rf"{_STRING}|(\.div\b)|\bextension\(\s*({_STRING})\s*\)")


class FhirPathError(SandboxError):
    """An expression is wrong, or cannot be evaluated on this resource."""


def _respelt(found: re.Match[str]) -> str:
    """The engine takes `div` for the operator, and its extension() finds only the first."""
    return ".`div`" if found[1] else f"extension.where(url = {found[2]})" if found[2] else found[0]


@lru_cache(maxsize=1024)
def _parsed(expression: str) -> Json:
    from antlr4 import CommonTokenStream, InputStream
    from antlr4.error.ErrorListener import ErrorListener
    from fhirpathpy.parser import parse
    from fhirpathpy.parser.generated.FHIRPathLexer import FHIRPathLexer
    from fhirpathpy.parser.generated.FHIRPathParser import FHIRPathParser

    def refuse(_recognizer: object, _symbol: object, _line: int, column: int, *_: object) -> None:
        place = f'at "{shorten(expression[column:], 30)}"' if expression[column:].strip() else "at its end"
        raise FhirPathError(f'"{shorten(expression)}" is not valid FHIRPath {place}')

    if len(expression) > MAX_LENGTH:
        raise FhirPathError(f"a FHIRPath expression can have {MAX_LENGTH:,} characters at most")
    expression = _RESPELT.sub(_respelt, expression)
    listener = ErrorListener()
    listener.syntaxError = refuse
    with _ENGINE:
        lexer = FHIRPathLexer(InputStream(expression))
        parser = FHIRPathParser(CommonTokenStream(lexer))
        for recognizer in (lexer, parser):
            recognizer.removeErrorListeners()
            recognizer.addErrorListener(listener)
        try:
            parser.entireExpression()
            return parse(expression)
        except RecursionError:
            raise FhirPathError(f'"{shorten(expression)}" is nested too deeply') from None


def check(
    expression: str, type_name: str, variables: Mapping[str, str] | None = None, only: Collection[str] = ()
) -> None:
    """Raises FhirPathError for bad syntax, a name that does not exist, or a function that `only` leaves out."""
    own = frozenset({type_name})
    known: dict[str, Types] = {"resource": own, "context": own, "rootResource": own, "ucum": None}
    known |= {name: frozenset({each}) for name, each in (variables or {}).items()}
    try:
        _Checker(known, only).types(_parsed(expression)["children"][0], own, own)
    except RecursionError:
        raise FhirPathError(f'"{shorten(expression)}" is nested too deeply') from None


def evaluate(
    expression: str,
    resource: Resource,
    now: int = 0,
    resolve: Callable[[str], Resource | None] = lambda reference: None,
    variables: Mapping[str, Json] | None = None,
    deadline: float | None = None,
) -> list[Any]:
    """With a `deadline`, as a patch has, the engine's own nodes, which know where they lie. `now()` is never real."""
    from fhirpathpy import apply_parsed_path
    from fhirpathpy.engine import do_eval
    from fhirpathpy.engine.nodes import FP_DateTime, FP_Time
    from fhirpathpy.engine.util import process_user_invocation_table
    from fhirpathpy.models import models

    from fhir_sandbox.r4.operators import OPERATORS

    def resolved(items: list[Json]) -> list[Resource]:
        texts = [item.get("reference") if isinstance(item, dict) else item for item in items]
        return [found for text in texts if isinstance(text, str) and (found := resolve(text))]

    functions = {
        "resolve": resolved,
        "hasValue": lambda items: len(items) == 1 and not isinstance(items[0], dict),
        "now": lambda _: FP_DateTime(instant(now)),
        "today": lambda _: FP_DateTime(instant(now)[:10]),
        "timeOfDay": lambda _: FP_Time(instant(now)[11:19]),
    }
    own = {name: {"fn": function} for name, function in functions.items()} | OPERATORS
    options = {"userInvocationTable": own, "traceFn": lambda *_: None}
    context = {"resource": resource, "rootResource": resource, "context": resource, **(variables or {})}
    tree = _parsed(expression)
    try:
        with _ENGINE:
            if deadline is None:
                return list(apply_parsed_path(resource, tree, context, models["r4"], options))
            # As apply_parsed_path does, which would drop any element that has only extensions.
            table = process_user_invocation_table(own)
            state = {"dataRoot": [resource], "vars": context, "model": models["r4"], "userInvocationTable": table}
            return list(do_eval(_Timed(state, deadline), [resource], tree["children"][0]))
    except Exception as error:  # the engine raises nothing narrower
        cause = re.sub(r"<[\w.]+ object at 0x\w+>", "a value", str(error))  # a reason must be the same each time
        raise FhirPathError(f'"{shorten(expression)}" cannot be evaluated: {shorten(cause)}') from None


class _Timed(dict[str, Any]):
    """The engine reads its state at every step, which is the one place to stop it."""

    def __init__(self, state: dict[str, Any], deadline: float) -> None:
        super().__init__(state)
        self.deadline = deadline

    def __getitem__(self, key: str) -> Any:
        if time.monotonic() > self.deadline:
            raise TimeoutError("it takes too long")
        return super().__getitem__(key)


def _name(node: Json) -> str:
    while node["type"] != "Identifier":
        node = node["children"][-1]
    return str(node["text"]).strip("`")


class _Checker:
    def __init__(self, variables: Mapping[str, Types], only: Collection[str]) -> None:
        self.variables, self.only = variables, only

    def types(self, node: Json, focus: Types, this: Types) -> Types:
        """The types that the node gives, when it is applied to `focus`."""
        children = node.get("children", [])
        match node["type"]:
            case "TermExpression" | "InvocationTerm" | "ParenthesizedTerm":
                return self.types(children[0], focus, this)
            case "InvocationExpression":
                return self.types(children[1], self.types(children[0], focus, this), this)
            case "MemberInvocation":
                return self.member(_name(node), focus)
            case "FunctionInvocation":
                name, *rest = children[0]["children"]
                return self.function(_name(name), rest[0]["children"] if rest else [], focus, this)
            case "ThisInvocation":
                return this
            case "ExternalConstantTerm":
                name = _name(node) if children[0].get("children") else children[0]["terminalNodeText"][-1].strip("'")
                if name not in self.variables:
                    raise FhirPathError(f"there is no variable %{name}{suggest(name, self.variables)}")
                return self.variables[name]
            case "TypeExpression":
                self.types(children[0], focus, this)
                cast = self.type_named(children[1])
                return cast if node["terminalNodeText"] == ["as"] else None
            case "LiteralTerm":
                return None
        found = [self.types(child, focus, this) for child in children]
        if node["type"] == "UnionExpression" and found[0] is not None and found[1] is not None:
            return found[0] | found[1]
        return found[0] if node["type"] == "IndexerExpression" else None

    def member(self, name: str, focus: Types) -> Types:
        if focus is None or "Resource" in focus:
            return None
        if name in focus:
            return frozenset({name})
        owners = ["Element" if each in PRIMITIVES else each for each in sorted(focus)]
        found = frozenset(element.type for each in owners for element in named(each, name))
        if not found:
            raise FhirPathError(no_such_element(owners[0] if owners[0] != "Element" else min(focus), name))
        return found

    def function(self, name: str, arguments: list[Json], focus: Types, this: Types) -> Types:
        from fhirpathpy.engine.invocations import invocation_registry

        if name not in invocation_registry and name not in _OWN_FUNCTIONS:
            raise FhirPathError(
                f"there is no function {name}(){suggest(name, [*invocation_registry, *_OWN_FUNCTIONS])}"
            )
        if self.only and name not in self.only:
            raise FhirPathError(f"{name}() is not supported here; use {', '.join(self.only)}")
        facts = invocation_registry.get(name, {})
        if "variadic" not in facts and len(arguments) not in facts.get("arity", (0,)):
            raise FhirPathError(f"{name}() cannot take {len(arguments)} argument{'s' * (len(arguments) != 1)}")
        if name in ("ofType", "as", "is"):
            cast = self.type_named(arguments[0])
            return None if name == "is" else cast
        inner = None if name == "repeat" else focus if name in _ON_EACH_ITEM else this
        found = [self.types(argument, inner, inner) for argument in arguments]
        if name == "extension":
            return frozenset({"Extension"})
        return focus if name in _KEEP_TYPE else found[0] if name == "select" else None

    def type_named(self, node: Json) -> Types:
        name = _name(node)
        if name in (*_SYSTEM_TYPES, "DomainResource"):
            return None
        if name in PRIMITIVES or name in TABLE["types"]:
            return frozenset({name})
        raise FhirPathError(f'R4 has no type "{name}"{suggest(name, [*TABLE["types"], *PRIMITIVES])}')
