from pathlib import Path

import pytest

from tests.scenario.cases import read_cases
from tests.scenario.runner import run_case

FILES = sorted((Path(__file__).parent / "scenarios").glob("*.txt"))
CASES = [case for path in FILES for case in read_cases(path)]


@pytest.mark.parametrize("case", CASES, ids=lambda case: f"{case.path.stem}: {case.title}")
def test_scenario(case):
    run_case(case)
