import runpy

import numpy as np
import pytest

from osteria.engine.briscola.bots.weights import MATRICES
from training.__main__ import main
from training.duel import duel
from training.export import pack, unpack
from training.games import deal, shuffle
from training.inputs import player_inputs
from training.model import backward, forward, new_weights
from training.selfplay import SelfPlay


def test_the_gradient_is_the_slope():
    rng = np.random.default_rng(1)
    inputs = player_inputs(deal(shuffle(8, rng)), np.arange(8), None)
    weights = {name: matrix.astype(float) for name, matrix in new_weights(inputs, rng).items()}
    slope = rng.normal(size=(8, 3))
    seen = forward(weights, inputs)
    for name, gradient in backward(weights, inputs, seen, slope).items():
        nudge = rng.normal(0, 1e-5, gradient.shape)
        moved = forward(weights | {name: weights[name] + nudge}, inputs)
        change = ((moved.logits - seen.logits) * slope).sum()
        assert change == pytest.approx((gradient * nudge).sum(), rel=0.02)


def test_a_little_training_beats_none_and_loses_to_the_shipped_network():
    run = SelfPlay(seed=1, tables=96, steps=300)
    untrained = {name: matrix.copy() for name, matrix in run.player.weights.items()}
    for _ in range(run.steps):
        run.advance()
    assert duel(run.player.weights, untrained, 300)[0] > 0.6
    assert duel(unpack(MATRICES), run.player.weights, 300)[0] > 0.6


def test_a_resumed_run_ends_with_the_same_weights(tmp_path, capsys):
    def train(name):
        main(["--steps=20", "--tables=8", f"--runs={tmp_path}", f"--out={tmp_path / name}"])
        return runpy.run_path(str(tmp_path / name))["MATRICES"]

    whole = train("whole.py")
    for checkpoint in sorted(tmp_path.glob("*/*.pickle"))[15:]:
        checkpoint.unlink()
    capsys.readouterr()
    assert train("resumed.py") == whole
    progress = capsys.readouterr().out
    assert "step 15 of" not in progress
    assert "step 16 of 20" in progress


def test_weights_that_do_not_fit_are_refused():
    with pytest.raises(ValueError, match="'first' does not fit"):
        pack({"first": np.array([[0.0, 16.0]])})
