"""The lake's file: what it holds, how it is filled, and how it is queried."""
