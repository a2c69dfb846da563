"""The entry point, which answers Ctrl-C quietly from its first moment."""

import signal


def main() -> None:
    # While modules load there is nothing to tidy, and nobody to catch a KeyboardInterrupt.
    usual = signal.signal(signal.SIGINT, signal.SIG_DFL)
    from resistance import cli

    signal.signal(signal.SIGINT, usual)
    cli.main()


if __name__ == "__main__":
    main()
