"""Each rule of the table does what its example shows, and no other rule does it."""

import re

import pytest
from test_secrets import PARAGRAPHS
from texts import typed

import sheets
from sheets.text import story


def read(text, mystery):
    return sheets.read(typed(text), sheets.PassageOptions(mystery=mystery))[0].tokens


@pytest.mark.parametrize("rule", story.RULES, ids=lambda rule: rule.name)
def test_a_rules_example_needs_it(rule, monkeypatch):
    example = rule.example.replace("…", "\n\n".join(PARAGRAPHS))
    whole, kept = re.sub("[«»]", "", example), re.sub("«.*?»", "", example, flags=re.S)
    expected = read(kept, mystery=False)
    assert read(whole, rule.is_for_mysteries) == expected
    monkeypatch.setattr(story, "RULES", [other for other in story.RULES if other is not rule])
    assert read(whole, rule.is_for_mysteries) != expected
