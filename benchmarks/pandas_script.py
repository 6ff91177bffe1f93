"""The script that a user of pandas would write in place of `tab2xml convert pages -o out`.

With a number as its argument, it writes only that table of each page.
"""

import sys
from pathlib import Path

import pandas

Path("out").mkdir(exist_ok=True)
for page in Path("pages").glob("*.html"):
    for number, frame in enumerate(pandas.read_html(page, flavor="lxml")):
        if sys.argv[1:] in ([], [str(number)]):
            frame.columns = [f"c{place}" for place in range(frame.shape[1])]  # It refuses most real names.
            frame.to_xml(f"out/{page.stem}.{number}.xml", index=False)
