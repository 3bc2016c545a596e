"""Train the expert's network by self-play and PPO: python -m tools.expert.train OUT.npz SECONDS

The player reads one seat's view. A critic, used only here, also reads the other hand, which
steadies the advantages. It needs PyTorch, and on a GPU CuPy too.
"""

import argparse
import time
from collections.abc import Callable
from pathlib import Path

import numpy as np
import torch
from torch import nn
from torch.nn import functional

from bot.ai.policy import LAYOUT
from tools.expert.kernel import ACTIONS, GAME_BYTES, ROW, SEEN, UNIT, step_on_gpu, step_on_host

STEPS, LAMBDA, CLIP = 32, 0.7, 0.2
RATE, ENTROPY = 7e-4, 0.015
WIDTH, BLOCKS = 384, 3
# The player's outputs are the actions, its own estimate, and a guess at the other hand's cards.
OUTPUTS, GUESS = 128, slice(72, 124)
ON_GPU = torch.cuda.is_available()


class Net(nn.Module):  # type: ignore[misc, unused-ignore]
    def __init__(self, inputs: int, width: int, blocks: int, outputs: int) -> None:
        super().__init__()
        self.first, self.last = nn.Linear(inputs, width), nn.Linear(width, outputs)
        self.blocks = nn.ModuleList(
            nn.Sequential(nn.Linear(width, width), nn.ReLU(), nn.Linear(width, width))
            for _ in range(blocks)
        )
        for layer in (self.last, *(block[2] for block in self.blocks)):
            layer.weight.data *= 0.1

    def forward(self, seen: torch.Tensor) -> torch.Tensor:
        with torch.autocast("cuda", torch.bfloat16, enabled=ON_GPU, cache_enabled=False):
            hidden = self.first(seen)
            for block in self.blocks:
                hidden = hidden + block(functional.relu(hidden))
            return self.last(functional.relu(hidden)).float()


class Trainer:
    """Its tensors are only ever written in place, so that a CUDA graph can replay the work."""

    def __init__(self, games: int) -> None:
        self.step = step_on_gpu() if ON_GPU else step_on_host()
        self.games = torch.randint(1, 2**62, (games, GAME_BYTES // 8))
        self.rows = torch.zeros(STEPS + 1, games, ROW, dtype=torch.int8)
        self.legal = torch.zeros(STEPS + 1, games, ACTIONS, dtype=torch.bool)
        self.value = torch.zeros(STEPS + 1, games)
        self.action = torch.zeros(STEPS, games, dtype=torch.long)
        self.learns = torch.zeros(STEPS, games, dtype=torch.bool)
        self.reward, self.carry, self.logp, self.gain, self.target = torch.zeros(5, STEPS, games)
        self.chosen = torch.arange(games)  # the examples of the next update
        self.player, self.critic = Net(SEEN, WIDTH, BLOCKS, OUTPUTS), Net(ROW, 512, 2, 8)
        self.rate, self.entropy = torch.tensor(0.0), torch.tensor(ENTROPY)
        self.weights = [*self.player.parameters(), *self.critic.parameters()]
        self.adam = torch.optim.AdamW(
            self.weights, self.rate, (0.9, 0.99), weight_decay=0.01, fused=True, capturable=ON_GPU
        )
        self._act(STEPS - 1, deal=True)

    def _act(self, at: int, deal: bool = False) -> None:
        written = (self.rows[at + 1], self.legal[at + 1], self.reward[at], self.carry[at])
        addresses = [it.data_ptr() for it in (*written, self.learns[at])]
        action = 0 if deal else self.action[at].data_ptr()
        self.step([self.games.data_ptr(), action, *addresses], len(self.games))

    def play(self) -> None:
        with torch.no_grad():
            self.rows[0], self.legal[0] = self.rows[STEPS], self.legal[STEPS]
            self.rows[1:] = 0
            for at in range(STEPS):
                seen = _inputs(self.rows[at])
                self.value[at] = self.critic(seen)[:, 0]
                scores = _log_chances(self.player(seen[:, :SEEN]), self.legal[at])
                self.action[at] = (scores - torch.empty_like(scores).exponential_().log()).argmax(1)
                self.logp[at] = scores.gather(1, self.action[at, :, None])[:, 0]
                self._act(at)
            self.value[STEPS] = self.critic(_inputs(self.rows[STEPS]))[:, 0]
            later = torch.zeros(len(self.games))
            for at in reversed(range(STEPS)):
                following = self.carry[at] * (self.value[at + 1] + LAMBDA * later)
                later = self.reward[at] + following - self.value[at]
                self.gain[at], self.target[at] = later, later + self.value[at]

    def learn(self) -> None:
        played = (
            self.rows,
            self.legal,
            self.action,
            self.logp,
            self.gain,
            self.target,
            self.learns,
        )
        rows, legal, action, old, gain, target, learns = (
            it[:STEPS].flatten(0, 1)[self.chosen] for it in played
        )
        seen = _inputs(rows)
        said = self.player(seen[:, :SEEN])
        scores = _log_chances(said, legal)
        ratio = (scores.gather(1, action[:, None])[:, 0] - old).exp()
        clipped = torch.min(ratio * gain, ratio.clamp(1 - CLIP, 1 + CLIP) * gain)
        policy = (learns * (clipped - self.entropy * (scores.exp() * scores).sum(1))).mean()
        own = (learns * (said[:, ACTIONS] - target) ** 2).mean()
        other_hand = seen[:, SEEN : SEEN + 52].float()
        guess = functional.binary_cross_entropy_with_logits(said[:, GUESS], other_hand)
        judged = ((self.critic(seen)[:, 0] - target) ** 2).mean()
        self.adam.zero_grad()
        (judged - 4 * policy + 0.5 * own + guess).backward()
        nn.utils.clip_grad_norm_(self.weights, 1.0)
        self.adam.step()


def _inputs(rows: torch.Tensor) -> torch.Tensor:
    return (rows.bfloat16() if ON_GPU else rows.float()) / UNIT


def _log_chances(said: torch.Tensor, legal: torch.Tensor) -> torch.Tensor:
    return said[:, :ACTIONS].masked_fill(~legal, -1e4).log_softmax(1)


def _graphed(work: Callable[[], None]) -> Callable[[], None]:
    if not ON_GPU:
        return work
    stream = torch.cuda.Stream()
    stream.wait_stream(torch.cuda.current_stream())
    with torch.cuda.stream(stream):
        for _ in range(3):
            work()
    torch.cuda.current_stream().wait_stream(stream)
    graph = torch.cuda.CUDAGraph()
    with torch.cuda.graph(graph):
        work()
    return lambda: graph.replay()


def train(out: Path, seconds: float, games: int, seed: int) -> None:
    torch.manual_seed(seed)
    torch.set_default_device("cuda" if ON_GPU else "cpu")
    trainer = Trainer(games)
    play, learn = _graphed(trainer.play), _graphed(trainer.learn)
    began, played, rounds = time.monotonic(), 0, 0
    while (done := (time.monotonic() - began) / seconds) < 1:
        rounds += 1
        trainer.rate.fill_(RATE * min(1, rounds / 20) * (1.005 - done))
        trainer.entropy.fill_(ENTROPY * 0.1**done)
        play()
        played += int((trainer.carry == 0).sum())
        for part in torch.randperm(STEPS * games).view(-1, games):
            trainer.chosen.copy_(part)
            learn()
        if rounds % 100 == 0:
            print(f"{done:.0%}: {played:,} games", flush=True)
    weights = {name: it.half().cpu().numpy() for name, it in trainer.player.state_dict().items()}
    np.savez_compressed(out, layout=LAYOUT, **weights)
    print(f"Wrote {out}, after {played:,} games")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("out", type=Path)
    parser.add_argument("seconds", type=float)
    parser.add_argument("--games", type=int, default=16384, help="how many are played at once")
    parser.add_argument("--seed", type=int, default=2)
    train(**vars(parser.parse_args()))
