import sys

from tests.scenario.cases import CaseFailed, read_cases
from tests.scenario.runner import run_case


def main(paths):
    if not paths:
        sys.exit("usage: python -m tests.scenario FILE...")
    try:
        cases = [case for path in paths for case in read_cases(path)]
    except (OSError, UnicodeError) as error:
        sys.exit(f"cannot read the cases: {error}")
    failed = 0
    for case in cases:
        try:
            run_case(case)
        except CaseFailed as failure:
            failed += 1
            print(failure)
    print(f"{len(cases) - failed} passed, {failed} failed")
    return 1 if failed else 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
