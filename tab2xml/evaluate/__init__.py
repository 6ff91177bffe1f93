"""Labelled corpora, metrics and training."""

from tab2xml.evaluate.run import Evaluation, evaluate

__all__ = ["Evaluation", "evaluate"]
