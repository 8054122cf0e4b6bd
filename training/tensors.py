"""The networks as PyTorch tensors, and the optimiser that trains them."""

from collections.abc import Mapping
from typing import Any

import numpy as np
import torch

from sphinx_lessons.sphinx.networks.layers import Layers, Values
from sphinx_lessons.sphinx.simulation.masks import Ints

_THIN = 32  # Matrices with a side this short are heads or embeddings, which suit Adam.


class Trainable(Layers):
    """Layers with gradients, trained by Muon (hidden matrices) and Adam (all else)."""

    def __init__(self, shapes: Mapping[str, tuple[int, int]]) -> None:
        weights = {}
        for name, (inputs, outputs) in shapes.items():
            gain = 0.1 if outputs < _THIN else 1.0
            weights[name] = torch.randn(inputs, outputs) * gain / inputs**0.5
            weights[name + ".bias"] = torch.zeros(outputs)
        super().__init__({name: values.requires_grad_() for name, values in weights.items()})
        wide = {name for name, shape in shapes.items() if min(shape) >= _THIN}
        self.momenta = {name: torch.zeros(shapes[name]) for name in shapes if name in wide}
        thin = [values for name, values in weights.items() if name not in wide]
        self.adam = torch.optim.Adam(thin, betas=(0.9, 0.99), fused=True)

    def linear(self, name: str, values: Values) -> Values:
        return torch.addmm(self.weights[name + ".bias"], values, self.weights[name])

    def relu(self, values: Values) -> Values:
        return values.relu_()

    def sigmoid(self, values: Values) -> Values:
        return values.sigmoid()

    def join(self, *parts: Values) -> Values:
        return torch.cat(parts, dim=1)

    def take(self, values: Values, rows: Ints) -> Values:
        return values.index_select(0, torch.from_numpy(np.ascontiguousarray(rows)))

    def constant(self, values: Values) -> Values:
        return torch.from_numpy(values)

    def learn(self, loss: Values, rate: float) -> None:
        """Take one step down the gradient of ``loss``."""
        loss.backward()
        self.adam.param_groups[0]["lr"] = rate
        self.adam.step()
        with torch.no_grad():
            for name, momentum in self.momenta.items():
                weights = self.weights[name]
                momentum.lerp_(weights.grad, 0.1)
                step = _orthogonalised(weights.grad.lerp_(momentum, 0.9))
                weights.mul_(1 - 0.03 * rate)
                weights.sub_(step, alpha=0.2 * rate * max(weights.shape) ** 0.5)
        for weights in self.weights.values():
            weights.grad = None

    def arrays(self) -> dict[str, Any]:
        """A copy of the weights for numpy."""
        return {name: values.detach().numpy().copy() for name, values in self.weights.items()}

    def state(self) -> dict[str, Any]:
        """All that `restore` needs to carry on."""
        return {"weights": self.weights, "momenta": self.momenta, "adam": self.adam.state_dict()}

    def restore(self, state: Mapping[str, Any]) -> None:
        for name, values in state["weights"].items():
            self.weights[name].data.copy_(values)
        self.momenta = state["momenta"]
        self.adam.load_state_dict(state["adam"])


def _orthogonalised(matrix: Values) -> Values:
    """The matrix with its singular values pushed towards 1, by Newton-Schulz steps.

    PyTorch's own Muon does this in bfloat16, which most processors only emulate.
    """
    if matrix.shape[0] > matrix.shape[1]:
        return _orthogonalised(matrix.T).T
    matrix = matrix / (matrix.norm() + 1e-12)
    for _ in range(4):
        gram = matrix @ matrix.T
        blend = torch.addmm(gram, gram, gram, beta=-4.775, alpha=2.0315)
        matrix = torch.addmm(matrix, blend, matrix, beta=3.4445)
    return matrix
