from resistance.interrupts import ctrl_c_ends_at_once


def main() -> None:
    with ctrl_c_ends_at_once():
        from resistance import cli
    cli.main()


if __name__ == "__main__":
    main()
