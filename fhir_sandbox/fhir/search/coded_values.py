"""The modifiers of a token that need a terminology: `:in`, `:not-in`, `:below` and `:above` (R4 search.html#token)."""

from fhir_sandbox.core.errors import shorten
from fhir_sandbox.fhir.search.parameters import Parameter, known_codes
from fhir_sandbox.fhir.search.query import CodePrefix, Token, Value
from fhir_sandbox.fhir.search.values import Setting, bad_value, read_token, unescape
from fhir_sandbox.fhir.terminology.code_set import Code, CodeSet
from fhir_sandbox.fhir.terminology.terminology import UnknownCodes

CODED_MODIFIERS = ("in", "not-in", "below", "above")
CODED_TYPES = frozenset({"code", "Coding", "CodeableConcept"})


def read_coded(parameter: Parameter, modifier: str, text: str, setting: Setting) -> list[Value]:
    """Returns the values that the codes amount to. Raises UnknownCodes unless every one of them is known."""
    if modifier == "below" and _is_media_type(parameter):
        return _media_types_below(unescape(text))
    try:
        if modifier in ("in", "not-in"):
            codes = _value_set(unescape(text), setting)
        elif modifier == "below":
            codes = setting.terminology.below(*_one_code(parameter, text))
        else:
            codes = setting.terminology.above(*_one_code(parameter, text))
        values = _as_values(codes)
        return values + _as_bare_codes(parameter, values)
    except UnknownCodes as error:
        raise UnknownCodes(f"{parameter.name}:{modifier}: {error}", 400, "not-supported") from None


def _as_bare_codes(parameter: Parameter, values: list[Value]) -> list[Value]:
    """A `code` has no system unless R4 fixes one, so only a code that the set lists can be told to be a member."""
    if "code" not in parameter.types or known_codes(parameter):
        return []
    listed = [value.code for value in values if isinstance(value, Token) and value.code]
    if len(listed) < len(values) and parameter.types == {"code"}:
        raise UnknownCodes("these codes have no system, so they can be compared only with a set that lists its codes")
    return [Token("", code) for code in dict.fromkeys(listed)]


def _value_set(canonical: str, setting: Setting) -> CodeSet:
    codes = setting.terminology.code_set(setting.localize(canonical))
    if codes.gap:
        raise UnknownCodes(f'the value set "{shorten(canonical, 200)}" cannot be expanded here: {codes.gap}')
    return codes


def _one_code(parameter: Parameter, text: str) -> Code:
    system, code = read_token(parameter, text)
    if code and system is None:
        system = known_codes(parameter).get(code)
    if not (system and code):
        raise bad_value(parameter, text, "system|code, which a search of a hierarchy needs")
    return Code(system, code)


def _as_values(codes: CodeSet) -> list[Value]:
    values: list[Value] = [Token(*key) for key, is_member in codes.by_code.items() if is_member]
    for start, has_members in codes.by_prefix.items():
        if not has_members:
            continue
        left_out: list[Token | CodePrefix] = []
        for key, is_member in codes.by_code.items():
            if not is_member and _starts_with(key, start):
                left_out.append(Token(*key))
        for key, is_member in codes.by_prefix.items():
            if not is_member and _starts_with(key, start):
                left_out.append(CodePrefix(*key))
        if start.code or left_out:
            values.append(CodePrefix(*start, tuple(left_out)))
        else:
            values.append(Token(start.system, None))
    return values


def _starts_with(key: Code, start: Code) -> bool:
    return key.system == start.system and key.code.startswith(start.code)


def _is_media_type(parameter: Parameter) -> bool:
    return all(path.element.key == "contentType" for path in parameter.paths)


def _media_types_below(media_type: str) -> list[Value]:
    """`text/xml` finds `text/xml; charset=UTF-8`, and `image` finds `image/png` (R4 search.html#mimetype)."""
    return [Token(None, media_type), *(CodePrefix("", media_type + mark) for mark in (";", " ", "/"))]
