import pytest

from tests.support.servers import server_thread


def may_connect_to(server, host):
    policy = server.http.get("/", headers={"host": host}).headers["content-security-policy"]
    return policy.rpartition("; connect-src ")[2]


@pytest.mark.parametrize("host", ["192.168.1.5:8000", "laptop.local"])
def test_the_policy_names_the_origin_of_the_socket(server, host):
    assert may_connect_to(server, host) == f"'self' ws://{host} wss://{host}"


@pytest.mark.parametrize("host", ["a; script-src *", "a *", "*", "*.example", "a,b", "[::1]:80"])
def test_no_other_text_gets_from_the_host_header_into_the_policy(server, host):
    assert may_connect_to(server, host) == "'self'"


def test_the_public_address_is_named_though_a_proxy_rewrites_the_host(database):
    with server_thread(database, public_url="https://play.example") as server:
        assert "wss://play.example" in may_connect_to(server, "127.0.0.1").split()
