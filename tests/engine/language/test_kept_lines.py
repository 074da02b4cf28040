"""A clause that is written out to wait for its moment means what it meant."""

import pytest
from msgspec.structs import replace

from engine import RULESETS
from engine.language import lines_for
from tests.engine.language.moments import (
    clauses_in,
    interpreted,
    loosely_written,
    orders_played,
)

pytestmark = pytest.mark.parametrize("game", RULESETS)


def result_of(script):
    readings = sorted(map(str, script.doubt.readings)) if script.doubt else []
    return script.match.save(), readings, script.has_failed


def plays_the_same(now, later):
    """A kept line may be exact text.

    That can leave its one source unsaid, and be taken where words weren't.
    """
    if (now.unread and later.understood) or result_of(now) == result_of(later):
        return True
    unsourced = [replace(order, source=None) for order in orders_played(now) if hasattr(order, "source")]
    return bool(unsourced) and unsourced == orders_played(later)


def kept_and_read_again(match, clauses):
    lines = [line for clause in clauses for line in lines_for(match.rules, clause)]
    return [clause.numbered(at) for at, line in enumerate(lines, 1) for clause in clauses_in(match, line)]


@pytest.mark.long
def test_a_clause_that_is_kept_for_later_plays_the_same(game):
    changed = []
    for match, seat, text in list(loosely_written(game))[1::2]:
        clauses = clauses_in(match, text)
        # A guess at a lone word is kept as a doubt, on purpose.
        if len(clauses) == 1 and not (clauses[0].fault or clauses[0].guessed):
            now, later = (interpreted(match, seat, c) for c in (clauses, kept_and_read_again(match, clauses)))
            if not plays_the_same(now, later):
                changed.append((text, lines_for(match.rules, clauses[0])))
    assert changed == []
