"""The address of the kit's site, as people paste it."""

import re

from ..core.errors import SolitaireError
from ..wording.words import quoted


def read_site(address: object) -> str:
    """The start page's address, ending in a slash. That of the Play or Practice page will do."""
    site = re.fullmatch(
        r"(https?://[^\s?#/]+[^\s?#]*?)(/practice|/play|/python)?(/index\.html)?/*([?#]\S*)?",
        str(address).strip()[:2000],
    )
    if not site:
        raise SolitaireError(
            f"{quoted(address)} is not a site's address. Give the address of the "
            "kit's start page, with its https://."
        )
    return f"{site[1]}/"
