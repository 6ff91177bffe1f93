"""Ranks tables by words and by meaning together. Importing this needs the `embeddings` extra."""

from collections.abc import Mapping

import numpy as np

from tab2xml.octopus.store.embedding import Vectors, normalised
from tab2xml.octopus.store.vectors import TableVectors
from tab2xml.settings import Section


def blended(
    by_words: Mapping[int, float], query: Vectors, tables: TableVectors, limit: int, settings: Section
) -> Mapping[int, float]:
    """A weighted mean of four signs, for the tables that the words found and the `limit` nearest to the query.

    They are the cosine with the query, the score by words, the table's size, and Rocchio's pseudo-relevance feedback:
    the cosine with the tables that lead on the first three, each weighted by 1 / rank.
    """
    numbers = list(dict.fromkeys([*by_words, *tables.nearest(query, limit, settings["min_cosine"])]))
    if not numbers or not tables:
        return by_words
    vectors, cells = tables.of(numbers)
    words = np.array([by_words.get(number, 0.0) for number in numbers])
    size = np.minimum(1, np.log1p(cells) / np.log1p(max(1, settings["full_size"])))
    scores = vectors @ query + settings["words"] * words / (words.max() or 1) + settings["size"] * size
    leading = vectors[np.argsort(-scores, kind="stable")[: settings["feedback_tables"]]]
    centre = normalised(np.average(leading, axis=0, weights=1 / np.arange(1, len(leading) + 1)))
    scores += settings["feedback"] * (vectors @ centre)
    scores /= 1 + settings["words"] + settings["size"] + settings["feedback"]
    return dict(zip(numbers, scores.tolist()))
