from tab2xml.output.json import json_lines

__all__ = ["json_lines"]
