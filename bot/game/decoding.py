"""A saved file's bytes as text, for game records and for .env."""

import json


def decoded(raw: bytes) -> str:
    """UTF-8, 16 or 32, with or without a BOM. Files that were joined keep one at each seam."""
    return raw.decode(json.detect_encoding(raw), errors="replace").replace("\ufeff", "")
