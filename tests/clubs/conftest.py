import httpx
import pytest


@pytest.fixture
def browsers(server):
    made = []

    def new(language="en"):
        headers = {"accept": "text/html", "accept-language": language}
        options = {"trust_env": False, "follow_redirects": True, "verify": False}
        made.append(httpx.Client(base_url=server.url, headers=headers, **options))
        return made[-1]

    yield new
    for each in made:
        each.close()
