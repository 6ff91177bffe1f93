from tab2xml.output.json import read_json

__all__ = ["read_json"]
