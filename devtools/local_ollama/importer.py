"""Download a model and import it: `importer URL REPOSITORY NAME`.

Progress goes to standard error, and the cause of a failure to standard output.
Ollama lists a model only once it is whole, and the download is kept until then,
so running this again finishes an interrupted run.
"""

from pathlib import Path
import shutil
import sys

import httpx
import httpx2
from huggingface_hub import hf_hub_download
import ollama
from tqdm import tqdm

from ..cache import cache_folder
from ..progress import report
from .families import family_of


def import_model(url: str, repository: str, name: str) -> None:
    """Make the repository's model available on the server, quantised."""
    if (family := family_of(repository)) is None:
        raise ValueError("it is not of a known family")
    folder = cache_folder("downloads") / repository.replace("/", "--")
    report(f"Downloading {repository}")
    files = [
        Path(hf_hub_download(repository, file, local_dir=folder))
        for file in family.files
    ]
    if family.convert:
        report("Converting it to GGUF")
        files = [family.convert(folder)]

    template = Path(__file__).with_name(family.template)
    report(f"Importing it as {name}; this happens once and can take minutes")
    with (
        ollama.Client(url) as client,
        tqdm(desc="Quantising", unit="B", unit_scale=True, mininterval=1) as bar,
    ):
        for step in client.create(
            name,
            files={file.name: client.create_blob(file) for file in files},
            quantize="q4_K_M",
            template=template.read_text(encoding="utf-8"),
            parameters={"stop": ["<|im_end|>"]},
            stream=True,
        ):
            if step.total:
                bar.total = step.total
                bar.update((step.completed or 0) - bar.n)
    shutil.rmtree(folder)


if __name__ == "__main__":
    try:
        import_model(*sys.argv[1:])
    except (
        OSError,
        ValueError,
        httpx.HTTPError,
        httpx2.HTTPError,
        ollama.ResponseError,
    ) as err:
        print(f"Could not import {sys.argv[2]}: {' '.join(str(err).split())}")
        sys.exit(1)
