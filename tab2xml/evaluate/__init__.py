"""Labelled corpora, metrics and training."""

from tab2xml.evaluate.run import Evaluation, evaluate
from tab2xml.evaluate.training import Training, train

__all__ = ["Evaluation", "Training", "evaluate", "train"]
