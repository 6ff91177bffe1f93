"""Labelled corpora, metrics and training."""

from tab2xml.evaluate.run import Evaluation, evaluate
from tab2xml.evaluate.training import train

__all__ = ["Evaluation", "evaluate", "train"]
