"""Table codes, tokens and game ids, from the system's secure source."""

import base64
import hashlib
import re
import secrets
from typing import Final

# No vowels, so no words; no letter that looks like another or like a digit.
ALPHABET: Final = "BCDFGHJKMNPQRSTVWXZ"
CODE_LENGTH: Final = 5
MOVE_CODE_LENGTH: Final = 8
_CODE: Final = re.compile(f"[{ALPHABET}]{{{CODE_LENGTH}}}")
_TOKEN: Final = re.compile(r"[\w-]{22}", re.ASCII)
# Present while a shared screen makes the sounds. No device has it, since their keys are hashes.
SOUNDING_SCREEN: Final = "sounding-screen"


def new_code(length: int = CODE_LENGTH) -> str:
    return "".join(secrets.choice(ALPHABET) for _ in range(length))


def tidy_code(typed: str) -> str:
    """A code as people type it: in any case, with any spaces or dashes."""
    return re.sub(r"[\s-]", "", typed).upper()


def is_code(text: str) -> bool:
    return bool(_CODE.fullmatch(text))


def new_token() -> str:
    """128 random bits."""
    return secrets.token_urlsafe(16)


def token_from(secret: str) -> str:
    """As hard to guess as the secret, which it does not give away."""
    digest = hashlib.sha256(secret.encode()).digest()
    return base64.urlsafe_b64encode(digest[:16]).decode().rstrip("=")


def is_token(text: str) -> bool:
    return bool(_TOKEN.fullmatch(text))


def key_of(scope: str, secret: str) -> str:
    """All that is stored of a secret. The scope keeps one browser's tables from being linked."""
    return hashlib.sha256(f"{scope}:{secret}".encode(errors="replace")).hexdigest()[:32]
