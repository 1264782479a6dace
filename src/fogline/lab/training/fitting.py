"""Fits the network of `engine/network.py` to self-play, by TD(λ). This alone needs PyTorch."""

from collections.abc import Sequence
from typing import Any

import numpy as np
import torch
from torch import Tensor, nn

from fogline.lab.training.self_play import Episode

PIECE_OUTPUTS = 24
HIDDEN_OUTPUTS = 16
TRACE = 0.7  # λ, from one noted position to the next
BATCH = 256
LEARNING_RATE = 4e-3
WEIGHT_DECAY = 0.03
FIRST_BIAS = 0.5
DIGITS = 4


class Positions:
    def __init__(self, episodes: Sequence[Episode]) -> None:
        self.wholes = torch.from_numpy(np.concatenate([each.wholes for each in episodes])).float()
        self.pieces = torch.from_numpy(np.concatenate([each.pieces for each in episodes if each.pieces.size]))
        self.counts = torch.from_numpy(np.concatenate([each.counts for each in episodes])).long()
        self.signs = torch.from_numpy(np.concatenate([each.signs for each in episodes])).float()
        self.firsts = self.counts.sum(1).cumsum(0) - self.counts.sum(1)
        self.lengths = torch.tensor([len(each.wholes) for each in episodes])
        self.results = torch.tensor([each.result for each in episodes])

    def __len__(self) -> int:
        return len(self.wholes)

    def log_odds(self, network: "DeepSet", chosen: Tensor) -> Tensor:
        counts = self.counts[chosen]
        sizes = counts.sum(1)
        shifts = torch.repeat_interleave(self.firsts[chosen] - sizes.cumsum(0) + sizes, sizes)
        pieces = self.pieces.index_select(0, shifts + torch.arange(len(shifts))).float()
        found: Tensor = network(self.wholes[chosen], pieces, torch.repeat_interleave(counts.flatten()))
        return found * self.signs[chosen]

    def returns(self, chances: Tensor, trace: float) -> Tensor:
        """What each position turned out to be worth: the later estimates, and at last the result."""
        lasts = self.lengths.cumsum(0) - 1
        found = torch.empty_like(chances)
        found[lasts] = self.results
        for back in range(1, int(self.lengths.max())):
            at = lasts[self.lengths > back] - back
            found[at] = (1 - trace) * chances[at + 1] + trace * found[at + 1]
        return found


class DeepSet(nn.Module):
    def __init__(self, piece_numbers: int, whole_numbers: int) -> None:
        super().__init__()
        summary = 2 * PIECE_OUTPUTS + whole_numbers
        self.piece = nn.Linear(piece_numbers, PIECE_OUTPUTS)
        self.hidden = nn.Linear(summary, HIDDEN_OUTPUTS)
        self.output = nn.Linear(summary + HIDDEN_OUTPUTS, 1)
        with torch.no_grad():  # it begins as a linear model, and bends only where the games ask for it
            self.piece.bias[::2] = self.hidden.bias[::2] = FIRST_BIAS

    def forward(self, wholes: Tensor, pieces: Tensor, sums: Tensor) -> Tensor:
        """`sums` says which sum each piece goes to. There are two for each position."""
        encoded = self.piece(pieces).relu() * pieces[:, :1]
        pooled = torch.zeros(2 * len(wholes), PIECE_OUTPUTS).index_add(0, sums, encoded)
        summary = torch.cat([pooled.view(len(wholes), -1), wholes], 1)
        log_odds: Tensor = self.output(torch.cat([summary, self.hidden(summary).relu()], 1))
        return log_odds[:, 0]

    def weights(self) -> dict[str, Any]:
        rows = {name: torch.cat([layer.weight.T, layer.bias[None]]) for name, layer in self.named_children()}
        rows["output"] = rows["output"][:, 0]
        return {name: each.detach().double().round(decimals=DIGITS).tolist() for name, each in rows.items()}


class Learner:
    def __init__(self, seed: int) -> None:
        torch.manual_seed(seed)
        torch.set_num_threads(1)  # more gain nothing at this size, and would change the rounding
        self.network: DeepSet | None = None

    def fit(self, episodes: Sequence[Episode], epochs: int) -> dict[str, Any]:
        positions, is_new = Positions(episodes), self.network is None
        network = self.network = self.network or DeepSet(positions.pieces.shape[1], positions.wholes.shape[1])
        optimizer = torch.optim.AdamW(network.parameters(), weight_decay=WEIGHT_DECAY, fused=True)
        steps = epochs * -(-len(positions) // BATCH)
        schedule = torch.optim.lr_scheduler.OneCycleLR(optimizer, LEARNING_RATE, steps + 1, pct_start=0.1)
        for epoch in range(epochs):
            targets = positions.returns(self.chances(positions), 1.0 if is_new and not epoch else TRACE)
            for chosen in torch.randperm(len(positions)).split(BATCH):
                loss = nn.functional.binary_cross_entropy_with_logits(
                    positions.log_odds(network, chosen), targets[chosen]
                )
                optimizer.zero_grad()
                torch.autograd.backward(loss)
                optimizer.step()
                schedule.step()
        return network.weights()

    def chances(self, positions: Positions) -> Tensor:
        assert self.network
        with torch.no_grad():
            parts = torch.arange(len(positions)).split(4 * BATCH)
            return torch.cat([positions.log_odds(self.network, part) for part in parts]).sigmoid()

    def error(self, episodes: Sequence[Episode]) -> float:
        """The mean squared error against the results (the Brier score). Always saying a half gives 0.25."""
        positions = Positions(episodes)
        results = torch.repeat_interleave(positions.results, positions.lengths)
        return float(((self.chances(positions) - results) ** 2).mean())
