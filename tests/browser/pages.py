"""Checks that suit both a page of the website and a deck."""

import re

import pytest

RAW_TEX = re.compile(r"\$\$|\\[a-zA-Z]{3,}[{_ ]|\\[\[($]")

both_ways = pytest.mark.parametrize("root", ["folder", "hosted"], indirect=True)


def wait_for_change(element, reading, before):
    changed = f"([e, before]) => ({reading})(e) !== before"
    element.page.wait_for_function(changed, arg=[element.element_handle(), before])


def assert_typeset(page):
    assert page.locator(".math:not(:has(svg)), [data-mjx-error]").count() == 0
    prose = page.evaluate("""() => {
      const copy = document.querySelector("article, .slides").cloneNode(true);
      copy.querySelectorAll("pre, code, script, style, noscript").forEach((each) => each.remove());
      return copy.textContent;
    }""")
    assert RAW_TEX.findall(prose) == []
