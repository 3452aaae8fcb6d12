"""extract_code.py PAGE.md OUT.cc joins a page's C++ blocks into one source file."""

import re
import sys
from pathlib import Path

page, source = map(Path, sys.argv[1:])
blocks = re.findall(r"^```cpp\n(.*?)^```", page.read_text("utf-8"), re.DOTALL | re.MULTILINE)
source.write_text("\n".join(blocks), "utf-8")
