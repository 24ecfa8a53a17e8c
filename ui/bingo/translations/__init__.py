"""All that the class sees, in each language. tools/translations.py compiles the .po files beside this one."""

from functools import cache
from gettext import GNUTranslations
from io import BytesIO
from pkgutil import get_data


@cache
def catalog(code: str) -> GNUTranslations:
    """The translations into one language."""
    return GNUTranslations(BytesIO(get_data(__name__, f"{code}.mo") or b""))
