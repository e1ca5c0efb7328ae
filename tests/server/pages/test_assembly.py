"""A page's files become one script."""

import re
from collections import Counter
from typing import get_args

import pytest

from fhir_sandbox.server.pages.assembly import PageName, assemble


@pytest.mark.parametrize("name", get_args(PageName))
def test_no_function_silently_replaces_another_of_its_name(name):
    declared = re.findall(r"^(?:async )?(?:function|const|let|class) (\w+)", assemble(name).html.decode(), re.MULTILINE)
    assert "h" in declared
    assert [function for function, times in Counter(declared).items() if times > 1] == []
