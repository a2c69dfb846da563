import gc
import os

from resistance.interrupts import ctrl_c_ends_at_once


def main() -> None:
    # Before NumPy loads. Our matrices are small, so more threads would only spin.
    os.environ.setdefault("OMP_NUM_THREADS", "1")
    with ctrl_c_ends_at_once():
        # Imports leave no garbage, so looking for it would only slow the start.
        gc.disable()
        from resistance import cli

        gc.enable()
    cli.main()


if __name__ == "__main__":
    main()
