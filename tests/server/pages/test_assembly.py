"""A page's files become one script."""

import re
from collections import Counter
from typing import get_args

import pytest

from fhir_sandbox.server.pages.assembly import PageName, assemble


@pytest.mark.parametrize("name", get_args(PageName))
def test_no_two_files_of_a_page_define_the_same_name(name):
    """The later of two functions would silently replace the earlier."""
    script = assemble(name).html.decode()
    names = re.findall(r"^(?:async function|function|class|const|let) (\w+)", script, re.MULTILINE)
    assert names
    assert [defined for defined, times in Counter(names).items() if times > 1] == []
