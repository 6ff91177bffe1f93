"""Turns the texts of cells into numbers, dates and times, each with its unit and scale."""
