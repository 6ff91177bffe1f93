"""Feeds: a page's table and fields, delivered in one shape, verified on each run and repaired when the site changes."""

from tab2xml.feed.api import FeedStatus, accept, atom, changes, learn, run, schema, status
from tab2xml.feed.report import Report

__all__ = ["FeedStatus", "Report", "accept", "atom", "changes", "learn", "run", "schema", "status"]
