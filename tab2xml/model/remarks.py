"""Tells the user about something that is no failure, from any process."""


def remark(subject: str, text: str) -> None:
    """A warning of the logger `tab2xml`. Unless the program has set up logging, that is a line on standard error."""
    import logging

    line = f"{subject}: {text}" if subject else text
    logging.getLogger("tab2xml").warning("tab2xml: %s", line if line.isprintable() else ascii(line)[1:-1])
