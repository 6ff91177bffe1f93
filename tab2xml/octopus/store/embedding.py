"""Runs a sentence embedding model. Importing this needs the `embeddings` extra."""

from pathlib import Path
from typing import TypeAlias

import numpy as np
import onnxruntime
from numpy.typing import NDArray
from tokenizers import Tokenizer, Truncation

from tab2xml.model.errors import InputError
from tab2xml.octopus.store.fts import storable

Vectors: TypeAlias = NDArray[np.float32]
"""One vector of length 1, or a matrix with one in each row."""
TOKENS = 64
# Cutting a long text early spares the tokeniser from reading what the model will not see.
_CHARACTERS = 10 * TOKENS
# The quantised form is a quarter of the size and three times as fast.
_NETWORKS = ("onnx/model_quantized.onnx", "model_quantized.onnx", "onnx/model.onnx", "model.onnx")
_ERRORS_ONLY = 3


class EmbeddingModel:
    """A model in ONNX form, from a folder or the Hugging Face hub. Only `download` lets it use the network."""

    def __init__(self, name: str, *, download: bool = False) -> None:
        is_folder = Path(name).is_dir()
        self.name = str(Path(name).resolve()) if is_folder else name
        vocabulary, network = _folder_files(Path(name)) if is_folder else _hub_files(name, download)
        onnxruntime.disable_telemetry_events()
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads, options.log_severity_level = 1, _ERRORS_ONLY
        try:
            tokenizer = Tokenizer.from_file(vocabulary)
            tokenizer.padding, tokenizer.truncation = None, Truncation(max_length=TOKENS)
            self._tokenizer = tokenizer.compile()
            self._session = onnxruntime.InferenceSession(network, options, providers=["CPUExecutionProvider"])
            self._inputs = [each.name for each in self._session.get_inputs()]
            self.signature = self.embed("Rivers of Europe by length, 2020")
            """The vector of a fixed text. It tells whether stored vectors are this model's, whatever its name."""
        except Exception as error:  # The errors of onnxruntime have no other base class.
            raise InputError(f"{name}: not a sentence embedding model: {_first_line(error)}") from None

    def embed(self, text: str) -> Vectors:
        """The mean of a text's token vectors. Texts run singly: in a batch, quantised results depend on each other."""
        ids = np.array([self._tokenizer.encode(storable(text[:_CHARACTERS])).ids], dtype=np.int64)
        inputs = {"input_ids": ids, "attention_mask": np.ones_like(ids), "token_type_ids": np.zeros_like(ids)}
        [tokens] = self._session.run(None, {name: inputs[name] for name in self._inputs})[0]
        return normalised(np.atleast_2d(tokens).mean(axis=0))


def normalised(vector: Vectors) -> Vectors:
    unit: Vectors = (vector / (np.linalg.norm(vector) or 1)).astype(np.float32)
    return unit


def _folder_files(folder: Path) -> tuple[Path, Path]:
    network = next((folder / each for each in _NETWORKS if (folder / each).is_file()), None)
    if not network or not (folder / "tokenizer.json").is_file():
        raise InputError(f"{folder}: a model's folder needs tokenizer.json, and model.onnx or onnx/model.onnx")
    return folder / "tokenizer.json", network


def _hub_files(name: str, download: bool) -> tuple[Path, Path]:
    from huggingface_hub import hf_hub_download
    from huggingface_hub.errors import EntryNotFoundError, HFValidationError

    try:
        vocabulary = hf_hub_download(name, "tokenizer.json", local_files_only=not download)
        for network in _NETWORKS:
            try:
                return Path(vocabulary), Path(hf_hub_download(name, network, local_files_only=not download))
            except EntryNotFoundError:
                continue
    except HFValidationError:
        raise InputError(f"{name}: no such folder") from None
    except OSError as error:
        problem = f"no such folder, and the hub did not give it: {_first_line(error)}" if download else "not downloaded"
        raise InputError(f"{name}: {problem}") from None
    raise InputError(f"{name}: no ONNX form of this model was found; name one that has onnx/model.onnx")


def _first_line(error: Exception) -> str:
    return str(error).strip().partition("\n")[0]
