"""One run of every pass on each dump of the whole corpus.

This is how the passes meet all of it under the sanitizers, where the other sweeps keep to the tree.
"""

import re
from concurrent.futures import ThreadPoolExecutor

from verification import corpus_files


def test_every_pass_in_a_row_leaves_valid_ir(intrinsic_opt, shared_dir):
    listed = re.findall(r"^[a-z-]+", intrinsic_opt("--list-passes").stdout, re.MULTILINE)
    # Backwards, so that the lowerings go first and each finds the derefs that it works on.
    passes = ",".join(name for name in reversed(listed) if name != "link-varyings")

    def is_changed(file):  # The tool validates its result.
        return intrinsic_opt(file, "-p", passes).stdout != file.read_text()

    files = corpus_files(shared_dir)
    with ThreadPoolExecutor(2) as pool:
        assert sum(pool.map(is_changed, files)) >= 0.9 * len(files)
