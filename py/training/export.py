"""Writes a trained network as the module that the engine imports."""

import base64
from pathlib import Path

import numpy as np

from osteria.engine.briscola.bots import layers
from training.model import Weights

SHIPPED = Path(layers.__file__).with_name("weights.py")


def pack(weights: Weights) -> dict[str, tuple[int, str]]:
    """Each matrix as its width, and its rows as 16-bit integers in base 64."""
    packed = {}
    for name, matrix in weights.items():
        whole = np.rint(matrix * layers.ONE)
        if not abs(whole).max() < 2**15:
            raise ValueError(f"a weight in '{name}' does not fit 16 bits: the run has diverged")
        packed[name] = matrix.shape[1], base64.encodebytes(whole.astype("<i2").tobytes()).decode()
    return packed


def unpack(matrices: dict[str, tuple[int, str]]) -> Weights:
    return {
        name: np.frombuffer(base64.b64decode(text), "<i2").reshape(-1, width)
        / np.float32(layers.ONE)
        for name, (width, text) in matrices.items()
    }


def export(weights: Weights, path: Path) -> None:
    entries = "".join(
        f'    "{name}": (\n        {width},\n        """\n{text}""",\n    ),\n'
        for name, (width, text) in pack(weights).items()
    )
    header = '"""Written by `python -m training`. Do not edit."""'
    path.write_text(f"{header}\n\nMATRICES = {{\n{entries}}}\n")
