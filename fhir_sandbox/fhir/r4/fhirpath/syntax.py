"""From the text of an expression to its tree (FHIRPath sections 6.8 and 12)."""

import re
from dataclasses import dataclass
from decimal import Decimal
from functools import lru_cache
from typing import NamedTuple, TypeAlias

from fhir_sandbox.core.errors import shorten
from fhir_sandbox.fhir.r4.fhirpath.errors import FhirPathError
from fhir_sandbox.fhir.r4.fhirpath.quantities import CALENDAR_WORDS, quantity_of
from fhir_sandbox.fhir.r4.fhirpath.times import Kind, read_moment
from fhir_sandbox.fhir.r4.fhirpath.values import Item, TypeName

MAX_LENGTH = 2000


@dataclass(frozen=True)
class Literal:
    value: Item | None  # None for {}


@dataclass(frozen=True)
class Variable:
    name: str  # with its % or $


@dataclass(frozen=True)
class Member:
    source: "Expression | None"  # None at the start of a path
    name: str


@dataclass(frozen=True)
class Call:
    source: "Expression | None"
    name: str
    arguments: tuple["Expression", ...]


@dataclass(frozen=True)
class Operation:
    """A binary operator, or `[]` for an index."""

    operator: str
    left: "Expression"
    right: "Expression"


@dataclass(frozen=True)
class Signed:
    sign: str
    operand: "Expression"


@dataclass(frozen=True)
class TypeTest:
    """`is`, `as` or ofType(), as an operator or as a function."""

    source: "Expression | None"
    name: str
    type: TypeName


Expression: TypeAlias = Literal | Variable | Member | Call | Operation | Signed | TypeTest

TYPE_TESTS = ("is", "as", "ofType")
_LOOSEST_FIRST = (
    "implies",
    "or xor",
    "and",
    "in contains",
    "= ~ != !~",
    "< <= > >=",
    "|",
    "is as",
    "+ - &",
    "* / div mod",
)
_PRECEDENCE = {operator: level for level, operators in enumerate(_LOOSEST_FIRST) for operator in operators.split()}
_CLOCK = r"\d\d(?::\d\d(?::\d\d(?:\.\d+)?)?)?"
_TOKEN = re.compile(
    rf"""(?P<space>\s+|//[^\r\n]*|/\*.*?\*/)
    |(?P<moment>@T{_CLOCK}|@\d{{4}}(?:-\d\d(?:-\d\d)?)?(?:T(?:{_CLOCK}(?:Z|[+-]\d\d:\d\d)?)?)?)
    |(?P<number>\d+(?:\.\d+)?)
    |(?P<string>'(?:\\.|[^'\\])*')
    |(?P<quoted>`(?:\\.|[^`\\])*`)
    |(?P<word>[A-Za-z_]\w*)
    |(?P<variable>\$(?:this|index|total)\b)
    |(?P<symbol><=|>=|!=|!~|[-+*/&|=~<>.,%()\[\]{{}}])
    |(?P<unknown>.)""",
    re.VERBOSE | re.DOTALL | re.ASCII,
)
_ESCAPES = {"f": "\f", "n": "\n", "r": "\r", "t": "\t"}


class _Token(NamedTuple):
    kind: str
    text: str
    column: int


@lru_cache(maxsize=1024)
def parse(expression: str) -> Expression:
    """Raises FhirPathError."""
    if len(expression) > MAX_LENGTH:
        raise FhirPathError(f"a FHIRPath expression can have {MAX_LENGTH:,} characters at most")
    parser = _Parser(expression)
    tree = parser.expression()
    if parser.next.kind != "end":
        raise parser.fault()
    return tree


def _unquoted(text: str) -> str:
    """A backslash before any other character stays, so that a regular expression can have `\\d`."""

    def unescape(found: re.Match[str]) -> str:
        if found[1].startswith("u"):
            return chr(int(found[1][1:], 16))
        return _ESCAPES.get(found[1], found[1])

    return re.sub(r"""\\(u[0-9a-fA-F]{4}|[fnrt'"`/\\])""", unescape, text[1:-1])


class _Parser:
    def __init__(self, text: str) -> None:
        self.text = text
        tokens = [_Token(str(found.lastgroup), found[0], found.start()) for found in _TOKEN.finditer(text)]
        self.tokens = [token for token in tokens if token.kind != "space"] + [_Token("end", "", len(text))]
        self.position = 0

    @property
    def next(self) -> _Token:
        return self.tokens[self.position]

    def fault(self) -> FhirPathError:
        place = "at its end"
        if self.next.kind != "end":
            place = f'at "{shorten(self.text[self.next.column :], 30)}"'
        return FhirPathError(f'"{shorten(self.text)}" is not valid FHIRPath {place}')

    def take(self) -> str:
        self.position += 1
        return self.tokens[self.position - 1].text

    def takes(self, text: str) -> bool:
        if self.next.text != text:
            return False
        self.take()
        return True

    def expect(self, text: str) -> None:
        if not self.takes(text):
            raise self.fault()

    def expression(self, least_level: int = 0) -> Expression:
        """Takes the operators that bind at least as tightly as that level."""
        tree = self.signed()
        while _PRECEDENCE.get(self.next.text, -1) >= least_level:
            operator = self.take()
            if operator in TYPE_TESTS:
                tree = TypeTest(tree, operator, self.type_name())
            else:
                tree = Operation(operator, tree, self.expression(_PRECEDENCE[operator] + 1))
        return tree

    def signed(self) -> Expression:
        if self.next.text in ("+", "-"):
            return Signed(self.take(), self.signed())
        tree = self.term()
        while True:
            if self.takes("."):
                tree = self.invocation(tree)
            elif self.takes("["):
                tree = Operation("[]", tree, self.expression())
                self.expect("]")
            else:
                return tree

    def term(self) -> Expression:
        if self.takes("("):
            inner = self.expression()
            self.expect(")")
            return inner
        if self.takes("{"):
            self.expect("}")
            return Literal(None)
        if self.takes("%"):
            name = _unquoted(self.take()) if self.next.kind == "string" else self.identifier()
            return Variable("%" + name)
        if self.next.text in ("true", "false"):
            return Literal(self.take() == "true")
        match self.next.kind:
            case "variable":
                return Variable(self.take())
            case "string":
                return Literal(_unquoted(self.take()))
            case "number":
                return self.number()
            case "moment":
                return self.moment()
        return self.invocation(None)

    def number(self) -> Literal:
        digits = self.take()
        if self.next.kind == "string":
            return Literal(quantity_of(Decimal(digits), _unquoted(self.take())))
        if self.next.text in CALENDAR_WORDS:
            return Literal(quantity_of(Decimal(digits), self.take()))
        return Literal(Decimal(digits) if "." in digits else int(digits))

    def moment(self) -> Literal:
        text = self.next.text.removeprefix("@")
        kind: Kind = "Date"
        if text.startswith("T"):
            kind = "Time"
        elif "T" in text:
            kind = "DateTime"
        moment = read_moment(text.removeprefix("T"), kind)
        if moment is None:
            raise self.fault()
        self.take()
        return Literal(moment)

    def invocation(self, source: Expression | None) -> Expression:
        name = self.identifier()
        if not self.takes("("):
            return Member(source, name)
        if name in TYPE_TESTS:
            test = TypeTest(source, name, self.type_name())
            self.expect(")")
            return test
        arguments: list[Expression] = []
        while not self.takes(")"):
            if arguments:
                self.expect(",")
            arguments.append(self.expression())
        return Call(source, name, tuple(arguments))

    def identifier(self) -> str:
        if self.next.kind == "quoted":
            return _unquoted(self.take())
        if self.next.kind != "word":
            raise self.fault()
        return self.take()

    def type_name(self) -> TypeName:
        name = self.identifier()
        if name in ("FHIR", "System") and self.takes("."):
            return TypeName(name, self.identifier())
        return TypeName("", name)
