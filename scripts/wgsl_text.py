"""Takes apart the WGSL that woad writes."""

import re

DECLARED_NAME = re.compile(
    r"^(?:@.*?\s)*?(?:fn|struct|const|override|alias|var(?:<.*?>)?) (\w+)", re.S
)
# Not a member or a swizzle.
WORD = re.compile(r"(?<![.\w])\w+")


def declarations(text: str) -> list[str]:
    """Each ends at the start of a line, or on its first."""
    found = [""]
    for line in filter(None, text.splitlines()):
        found[-1] += line + "\n"
        if not line.startswith(" ") and line.endswith(("}", ";")):
            found.append("")
    return found[:-1]
