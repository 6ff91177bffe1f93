"""After a run into a folder, gives the Parquet files of like tables one schema."""

from collections.abc import Iterator, Sequence

from tab2xml.batch.manifest import FolderManifest, Manifest
from tab2xml.batch.own_files import digests, is_intact
from tab2xml.output.files import write_atomically
from tab2xml.output.parquet_schemas import LikeSchemas


def widen_like_files(folder: str, of_folder: FolderManifest, manifests: Sequence[Manifest]) -> None:
    """Files of earlier runs count too. One that the user has changed since is left as it is."""

    def names() -> Iterator[str]:
        for outcome in of_folder.outcomes():
            for name, digest in outcome.outputs.items():
                if name.endswith(".parquet") and ".." not in name.split("/") and is_intact(folder, {name: digest}):
                    yield name

    paths = [f"{folder}/{name}" for name in names()]
    schemas = LikeSchemas(paths)
    rewritten: dict[str, str] = {}
    for path in paths:
        if content := schemas.widened(path):
            write_atomically(path, content)
            rewritten |= digests(folder, [(path, content)])
    for manifest in manifests if rewritten else ():
        manifest.revise(rewritten)
