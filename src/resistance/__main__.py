import gc

from resistance.interrupts import ctrl_c_ends_at_once


def main() -> None:
    with ctrl_c_ends_at_once():
        # Imports leave no garbage, so looking for it would only slow the start.
        gc.disable()
        from resistance import cli

        gc.enable()
    cli.main()


if __name__ == "__main__":
    main()
