"""Where `intrinsic-gen` and `python3 -m intrinsic_gen` start."""

import signal


def main() -> None:
    # Until `cli` takes the signals, Ctrl-C should end the process, not raise in an import.
    if signal.getsignal(signal.SIGINT) is signal.default_int_handler:
        signal.signal(signal.SIGINT, signal.SIG_DFL)
    from . import cli

    cli.main()


if __name__ == "__main__":
    main()
