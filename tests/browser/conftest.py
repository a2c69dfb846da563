import pytest

from resistance.web.browser import TOKEN_COOKIE


@pytest.fixture
def phone_at(phones):
    """A phone that holds a seat which was taken through the API, so that tests can skip ahead."""

    def open_at(seat, **options):
        phone = phones(seat.server, **options)
        phone.context.add_cookies(
            [{"name": TOKEN_COOKIE, "value": seat.token, "url": phone.origin}]
        )
        return phone.open(f"/t/{seat.code}")

    return open_at
