"""Tokens of 128 random bits. Only their hashes are ever stored."""

import hashlib
import secrets


def new_token() -> str:
    return secrets.token_urlsafe(16)


def hashed(token: str) -> str:
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()
