"""Runs intrinsic-opt on many dumps in few processes, by joining them into logs.

Starting the tool costs more than verifying a shader, and under the sanitizers several times more.
"""

import json
import os
import re
from concurrent.futures import ThreadPoolExecutor
from subprocess import CompletedProcess

# Few enough that every core has some to the end, though some shaders take far longer than others.
DUMPS_IN_A_LOG = 32

SHADER = re.compile(r"^(?=shader: MESA_SHADER_)", re.MULTILINE)
ANNOUNCEMENT = re.compile(r"^shader \d+, line \d+:\n", re.MULTILINE)


def _split(done, count, arguments):
    outputs = done.stdout.splitlines() if "--report" in arguments else SHADER.split(done.stdout)[1:]
    messages = ANNOUNCEMENT.split(done.stderr)[1:] if "--verify" in arguments else [None] * count
    return [CompletedProcess(done.args, 0, *part) for part in zip(outputs, messages, strict=True)]


def _run_batch(intrinsic_opt, files, arguments):
    if len(files) == 1:
        return [intrinsic_opt(files[0], *arguments, status=None)]
    log = "".join(file.read_text() for file in files)
    together = intrinsic_opt("-", *arguments, input=log, status=None)
    # In a log, gotos draw a warning in place of an error, and no warning is repeated.
    if not together.returncode and ": warning: " not in together.stderr:
        return _split(together, len(files), arguments)

    alone = [intrinsic_opt(file, *arguments, status=None) for file in files]
    assert not together.returncode or any(done.returncode for done in alone), (
        f"{files} fail only together:\n{together.stderr}"
    )
    return alone


def run_on_each(intrinsic_opt, files, *arguments, arguments_for=lambda file: ()):
    """Gives a finished process for each file, all of which must succeed.

    `arguments_for(file)` go to that file's run alone. Messages count lines from the start of a log,
    and without --verify they cannot be told apart, so that `stderr` may be None.
    """
    files = list(files)
    alike = {}
    for file in files:
        alike.setdefault((*arguments, *arguments_for(file)), []).append(file)
    batches = [
        (group[start : start + DUMPS_IN_A_LOG], options)
        for options, group in alike.items()
        for start in range(0, len(group), DUMPS_IN_A_LOG)
    ]
    results = dict.fromkeys(files)
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        finished = pool.map(lambda batch: _run_batch(intrinsic_opt, *batch), batches)
        for (batch, _), processes in zip(batches, finished, strict=True):
            results.update(zip(batch, processes, strict=True))
    failures = [f"{file}: {done.stderr}" for file, done in results.items() if done.returncode]
    assert not failures, f"{len(failures)} of {len(files)} failed:\n" + "".join(failures[:10])
    return results


def outputs_of(intrinsic_opt, files, *arguments):
    """Gives what is printed for each file."""
    results = run_on_each(intrinsic_opt, files, *arguments)
    return {file: done.stdout for file, done in results.items()}


def reports_of(intrinsic_opt, files, report, *arguments):
    outputs = outputs_of(intrinsic_opt, files, "--report", report, *arguments)
    return {file: json.loads(text) for file, text in outputs.items()}
