"""Feeds: a page's table and fields, delivered in one shape, verified on each run and repaired when the site changes."""

from tab2xml.feed.api import FeedStatus, accept, learn, schema, status
from tab2xml.feed.report import Report
from tab2xml.feed.running import run

__all__ = ["FeedStatus", "Report", "accept", "learn", "run", "schema", "status"]
