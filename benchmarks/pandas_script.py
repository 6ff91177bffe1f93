"""The script that a user of pandas would write in place of `tab2xml convert pages -o out`."""

from pathlib import Path

import pandas

Path("out").mkdir(exist_ok=True)
for page in Path("pages").glob("*.html"):
    for number, frame in enumerate(pandas.read_html(page, flavor="lxml")):
        frame.rename(columns=lambda name: name.replace(" ", "_")).to_xml(f"out/{page.stem}.{number}.xml", index=False)
