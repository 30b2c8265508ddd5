"""One run of every pass on each dump of the whole corpus.

This is how the passes whose own sweeps are slow meet all of it under the sanitizers.
"""

import re

from batches import outputs_of
from verification import corpus_files


def test_every_pass_in_a_row_leaves_valid_ir(intrinsic_opt, shared_dir):
    listed = re.findall(r"^[a-z-]+", intrinsic_opt("--list-passes").stdout, re.MULTILINE)
    # Backwards, so that the lowerings go first and each finds the derefs that it works on.
    passes = ",".join(name for name in reversed(listed) if name != "link-varyings")

    outputs = outputs_of(intrinsic_opt, corpus_files(shared_dir), "-p", passes)  # each is validated
    assert sum(text != file.read_text() for file, text in outputs.items()) >= 0.9 * len(outputs)
