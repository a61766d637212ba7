import base64
import gzip
from array import array
from pathlib import Path
from random import Random

from osteria.engine.briscola.bots import weights
from osteria.engine.briscola.bots.layers import ONE, Layer


def test_long_integers_give_the_plain_matrix_product():
    rng = Random(1)
    for width in (1, 2, 7, 64):
        rows = [[rng.randint(-(2**15), 2**15 - 1) for _ in range(width)] for _ in range(12)]
        packed = b"".join(array("h", row).tobytes() for row in rows)
        layer = Layer(width, base64.encodebytes(packed).decode())
        for _ in range(20):
            inputs = [rng.choice([0, rng.randint(-2 * ONE, 2 * ONE)]) for _ in rows]
            sums = [
                sum(x * row[i] for x, row in zip(inputs, rows, strict=True)) for i in range(width)
            ]
            expected = [max(0, (total + ONE // 2) // ONE) for total in sums]
            assert layer.activate(layer.times(inputs)) == expected


def test_the_weights_are_a_small_download():
    assert len(gzip.compress(Path(weights.__file__).read_bytes())) <= 400_000
