"""Goes once tests/hosting/test_privacy.py uses bot.store.user_packs."""

from bot.store.user_packs import add_draft, packs, save, share  # type: ignore[attr-defined]
from bot.store.user_packs import add_faces as upload

__all__ = ["add_draft", "packs", "save", "share", "upload"]
