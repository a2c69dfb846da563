"""Real nginx with TLS on loopback, configured by the very file in deploy/."""

import re
import ssl
import subprocess
from contextlib import contextmanager
from pathlib import Path

import trustme

from scripts.find_services import find_nginx
from tests.support.phones import HOME_HOST
from tests.support.servers import eventually

SITE = Path(__file__).parents[2] / "deploy/nginx.conf"
MAIN = """
daemon off; master_process off; pid nginx.pid; error_log error.log; events {}
http {
    access_log off;
    client_body_temp_path .; proxy_temp_path .;
    fastcgi_temp_path .; uwsgi_temp_path .; scgi_temp_path .;
    include site.conf;
}
"""


@contextmanager
def nginx(folder, upstream, port, plain_port):
    """Yields the TLS settings that trust it, as `authority.pem` in the folder does."""
    authority, trusting = trustme.CA(), ssl.create_default_context()
    authority.configure_trust(trusting)
    authority.cert_pem.write_to_path(folder / "authority.pem")
    certificate = authority.issue_cert(HOME_HOST, "127.0.0.1")
    certificate.private_key_and_cert_chain_pem.write_to_path(folder / "site.pem")
    site = SITE.read_text(encoding="utf-8")
    for pattern, ours in {
        r"/etc/letsencrypt/\S+pem": "site.pem",
        r"listen \[::\].*": "",
        "listen 443": f"listen 127.0.0.1:{port}",
        "listen 80": f"listen 127.0.0.1:{plain_port}",
        "127.0.0.1:8000;": f"127.0.0.1:{upstream};",
        r"play\.example": HOME_HOST,
    }.items():
        site, found = re.subn(pattern, ours, site)
        assert found, pattern
    (folder / "site.conf").write_text(site, encoding="utf-8")
    (folder / "nginx.conf").write_text(MAIN, encoding="utf-8")
    process = subprocess.Popen([find_nginx(), "-p", folder, "-c", "nginx.conf", "-e", "error.log"])
    try:
        eventually(lambda: (folder / "nginx.pid").exists() or process.poll())
        assert process.poll() is None, (folder / "error.log").read_text(encoding="utf-8")
        yield trusting
    finally:
        process.terminate()
        process.wait()
