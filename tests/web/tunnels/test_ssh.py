"""A real tunnel: OpenSSH's client and server, and nginx with TLS, all on loopback."""

import getpass
import os
import shutil
import subprocess
from pathlib import Path

import psutil
import pytest
from playwright.sync_api import expect

from scripts.find_services import find_nginx, find_sshd, install_hint
from tests.support.nginx import nginx
from tests.support.phones import play_until
from tests.support.servers import eventually, free_port

SERVER = """
ListenAddress 127.0.0.1:{port}
HostKey {folder}/key
AuthorizedKeysFile {folder}/key.pub
PidFile {folder}/sshd.pid
StrictModes no
PasswordAuthentication no
"""
CLIENT = "IdentityFile {folder}/key\nIdentitiesOnly yes\nUserKnownHostsFile {folder}/known_hosts\n"


@pytest.fixture
def own_server(tmp_path, programs, monkeypatch):
    """What its owner would type into the form."""
    if not (find_sshd() and find_nginx()):
        pytest.skip(install_hint("openssh-server nginx"))
    port, https, forwarded = free_port(), free_port(), free_port()
    subprocess.run(["ssh-keygen", "-q", "-N", "", "-t", "ed25519", "-f", tmp_path / "key"])
    for name, text in (("sshd_config", SERVER), ("ssh_config", CLIENT)):
        (tmp_path / name).write_text(text.format(port=port, folder=tmp_path), encoding="utf-8")
    if os.geteuid() == 0:
        Path("/run/sshd").mkdir(exist_ok=True)
    programs.install("ssh", shutil.which("ssh"), "-F", tmp_path / "ssh_config")
    monkeypatch.setenv("SSL_CERT_FILE", str(tmp_path / "authority.pem"))
    sshd = psutil.Popen([find_sshd(), "-D", "-e", "-f", tmp_path / "sshd_config"])
    try:
        eventually((tmp_path / "sshd.pid").exists)
        with nginx(tmp_path, forwarded, https, free_port()):
            login, link = f"{getpass.getuser()}@127.0.0.1:{port}", f"https://127.0.0.1:{https}"
            yield sshd, {"ssh_host": login, "ssh_link": link, "ssh_port": str(forwarded)}
    finally:
        sshd.terminate()
        sshd.wait()


def test_phones_near_and_far_sit_at_one_table_and_outlast_a_cut(phones, own_server, host):
    sshd, form = own_server
    laptop = phones(host, origin=host.url)
    code = laptop.host("Ada")
    near = phones(host).join(code, "Bořek")
    expect(near.page.get_by_role("link", name="Invite friends from anywhere")).to_have_count(0)
    laptop.page.get_by_role("link", name="Invite friends from anywhere").click()
    laptop.page.get_by_label("A server of my own").check()
    for name, value in form.items():
        laptop(f"[name={name}]").fill(value)
    laptop.check_access()
    laptop.button("Open the link").click()
    link = f"{form['ssh_link']}/t/{code}"
    expect(laptop("#far-link")).to_have_text(link)
    expect(near("#far-link")).to_have_text(link)
    laptop.page.get_by_role("link", name="Back to the table").click()

    far = phones(host, origin=form["ssh_link"], ignore_https_errors=True).join(code, "Cyril")
    assert all(cookie["secure"] for cookie in far.context.cookies())
    expect(far("#link")).to_have_text(link)
    laptop.start()
    play_until([laptop, near, far], "vote")
    for connection in sshd.children(recursive=True):
        connection.kill()
    play_until([laptop, near, far], approve=False)
