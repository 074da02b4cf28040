"""Model-written, model-labelled phrasings: those that once failed, and a spread of the rest.

`scripts/bench phrasings` reads them all.
"""

import pytest

from scripts.benchmarks._phrasings import FOLDER, Phrasing, phrasings_in, result_of

SETS = sorted(FOLDER.glob("*.json"))
ONCE_FAILED = ("awkward", "mended", "playtests")
SPREAD = 24


@pytest.mark.parametrize("path", SETS, ids=lambda path: path.stem)
def test_each_phrasing_is_read_as_its_label_says(path):
    step = 1 if path.stem in ONCE_FAILED else SPREAD
    results = [(each, result_of(each)) for each in phrasings_in(path)[::step]]
    assert len(results) > 5
    assert [(each.text, result) for each, result in results if result != each.known] == []


@pytest.mark.parametrize(
    ("text", "means", "result"),
    [
        (["3 to Siam"], ["place 3 Siam"], "right"),
        (["3 to Siam"], ["place 3 China"], "misread"),
        (["3 to Siam"], None, "misread"),
        (["3 to Atlantis"], ["place 3 Siam"], "refused"),
        (["1 to China", "2 to Atlantis"], ["place 3 Siam"], "misread"),
    ],
)
def test_the_scoring_tells_a_refusal_from_a_misreading(text, means, result):
    start = phrasings_in(FOLDER / "playtests.json")[0].start
    assert result_of(Phrasing(start, text, means)) == result
