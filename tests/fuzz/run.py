"""Fuzzes one target with atheris: python -m tests.fuzz.run log -max_total_time=180

The targets are log, edits, rules, moves and hand. A failing input is saved in the current folder.
"""

import contextlib
import sys
import tempfile
from pathlib import Path

import atheris

with atheris.instrument_imports(include=["ripple_cli"]):
    from tests.fuzz import targets
    from tests.fuzz.samples import samples


def main(target, *options):
    keep_failures_here = f"-artifact_prefix={Path.cwd()}/"
    with tempfile.TemporaryDirectory() as scratch, contextlib.chdir(scratch):
        Path("corpus").mkdir()
        for number, sample in enumerate(samples(target)):
            Path("corpus", str(number)).write_bytes(sample)
        arguments = [sys.argv[0], "corpus", keep_failures_here, "-timeout=5", *options]
        atheris.Setup(arguments, getattr(targets, target))
        atheris.Fuzz()


if __name__ == "__main__":
    main(*sys.argv[1:])
