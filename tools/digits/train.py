"""Trains the network that reads one cell, and writes it for src/photo/network.rs. See docs/pictures.md."""

import argparse
import struct
from dataclasses import astuple
from pathlib import Path
from random import Random

import cv2
import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

from cells import SIDE, Painter
from glyphs import Glyphs

SEED = 1
BATCH = 128
# Kernel, stride, padding and channels of each hidden layer.
LAYERS = [(4, 2, 1, 16), (3, 2, 1, 32), (3, 1, 1, 32), (3, 2, 1, 64), (4, 1, 0, 128)]
# Blank and nine digits; handwriting; four turns; a cage; the digit's height.
OUTPUTS = [10, 1, 4, 1, 1]
# Cells are kept as bytes, with this many steps from paper to ink.
STEPS = 60


def drawn(painter: Painter, count: int) -> tuple[Tensor, Tensor]:
    patches, labels = np.empty((count, 1, SIDE, SIDE), np.int8), np.empty((count, 5), np.float32)
    for index in range(count):
        patch, label = painter.cell()
        patches[index, 0], labels[index] = np.rint(patch * STEPS), astuple(label)
    return torch.from_numpy(patches), torch.from_numpy(labels)


def untrained() -> nn.Sequential:
    network, inputs = nn.Sequential(), 1
    for kernel, stride, padding, channels in LAYERS:
        network.extend([nn.Conv2d(inputs, channels, kernel, stride, padding, bias=False), nn.BatchNorm2d(channels), nn.ReLU()])
        inputs = channels
    return network.append(nn.Conv2d(inputs, sum(OUTPUTS), 1)).to(memory_format=torch.channels_last)


def answers(network: nn.Sequential, patches: Tensor) -> tuple[Tensor, ...]:
    outputs = network((patches / STEPS).contiguous(memory_format=torch.channels_last))
    return outputs.flatten(1).split(OUTPUTS, 1)


def loss(network: nn.Sequential, patches: Tensor, labels: Tensor) -> Tensor:
    digits, hand, turns, cage, height = answers(network, patches)
    digit, handwritten, turned, caged, tall = labels.T
    upright, filled = turned == 0, digit > 0
    binary = functional.binary_cross_entropy_with_logits
    of_digit = (
        0.5 * binary(hand[:, 0], handwritten, reduction="none")
        + 0.3 * functional.cross_entropy(turns, turned.long(), reduction="none")
        + 10 * (height[:, 0] - tall) ** 2
    )
    naming = functional.cross_entropy(digits, digit.long(), reduction="none", label_smoothing=0.001)
    return (naming * upright + of_digit * filled).mean() + 0.5 * binary(cage[:, 0], caged)


def train(network: nn.Sequential, patches: Tensor, labels: Tensor, epochs: int) -> None:
    batches = len(labels) // BATCH
    optimiser = torch.optim.AdamW(network.parameters(), weight_decay=0.05, fused=True)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, 5e-3, epochs * batches, pct_start=0.15)
    for epoch in range(epochs):
        total = 0.0
        for batch in torch.randperm(len(labels)).split(BATCH)[:batches]:
            optimiser.zero_grad()
            error = loss(network, patches[batch], labels[batch])
            error.backward()
            optimiser.step()
            schedule.step()
            total += error.item()
        print(f"epoch {epoch + 1}: loss {total / batches:.4f}", flush=True)
    network.eval()


def report(network: nn.Sequential, patches: Tensor, labels: Tensor) -> None:
    digit, hand, turned = labels[:, 0], labels[:, 1] > 0, labels[:, 2] > 0
    right = answers(network, patches)[0].argmax(1) == digit
    for name, chosen in {"blank": digit == 0, "printed": (digit > 0) & ~hand, "handwritten": hand}.items():
        print(f"{name}: {right[chosen & ~turned].float().mean():.2%} of fresh cells")


def packed(network: nn.Sequential) -> bytes:
    """Each layer is five bytes of shape, a scale and a bias for each channel, then a byte a weight."""
    layers = [nn.utils.fuse_conv_bn_eval(network[at], network[at + 1]) for at in range(0, len(network) - 1, 3)]
    data = b""
    for layer in [*layers, network[-1]]:
        scales = layer.weight.abs().amax((1, 2, 3)) / 127
        weights = (layer.weight.permute(2, 3, 1, 0) / scales).round().to(torch.int8)
        data += struct.pack("5B", layer.kernel_size[0], layer.stride[0], layer.padding[0], layer.in_channels, layer.out_channels)
        data += torch.cat([scales, layer.bias]).numpy().astype("<f4").tobytes() + weights.numpy().tobytes()
    return data


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("fonts", type=Path, help="a folder with each package of fonts.txt unpacked under its name")
    parser.add_argument("model", type=Path, help="the file to write")
    parser.add_argument("--cells", type=int, default=560_000)
    parser.add_argument("--epochs", type=int, default=6)
    options = parser.parse_args()

    cv2.setNumThreads(1)
    torch.set_num_threads(1)
    torch.set_flush_denormal(True)
    torch.manual_seed(SEED)
    random = Random(SEED)
    painter, network = Painter(Glyphs(options.fonts, random), random), untrained()
    train(network, *drawn(painter, options.cells), options.epochs)
    with torch.no_grad():
        options.model.write_bytes(packed(network))
        report(network, *drawn(painter, 10_000))


if __name__ == "__main__":
    main()
