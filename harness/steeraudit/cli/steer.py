"""``steeraudit steer``: whether pushing along a direction moves the model toward true endings."""

import argparse
from pathlib import Path

from steeraudit.cli import Commands
from steeraudit.cli.options import (
    add_columns,
    add_model_command,
    add_statements,
    announce,
    comma_separated,
    model_options,
    statements_in,
)
from steeraudit.diagnose.steer_defaults import MAGNITUDES, NULL_DRAWS, SEEDS

_DETAILS = """\
Fits both probes on the statements, adds each to one layer with either sign, and
measures log P(true ending) - log P(false ending) on the pairs. Reports the part of
the shift that reverses with the push (A), the part that does not (S) and the slope
of A (chi), against random pushes of the same length, and what the gradient predicts.
Pairs that are among the statements which fitted a direction are not scored.
The null takes most of the time: 2 x seeds x h x draws passes over the pairs.

examples:
  steeraudit steer EleutherAI/pythia-70m examples/statements.csv --pairs examples/pairs.csv \\
      --group subject --layer 4 --out steered
  steeraudit steer EleutherAI/pythia-70m examples/statements.csv --pairs examples/pairs.csv \\
      --vector probed/whitened.safetensors --out steered
"""


def add_commands(commands: Commands) -> None:
    steer = add_model_command(commands, "steer", "test whether a steering vector beats random pushes", _DETAILS)
    add_statements(steer)
    add = steer.add_argument
    add("--pairs", type=Path, required=True, metavar="FILE", help="rows of `prompt`, `true` and `false`")
    add("--layer", type=int, metavar="L", help="push after this many blocks; needed unless the vector names it")
    add("--vector", type=Path, metavar="FILE", help="push this direction instead: .safetensors or .npy")
    add("--seeds", type=comma_separated(int), default=SEEDS, help=f"one split each (default: {_joined(SEEDS)})")
    add("--h", type=comma_separated(float), default=MAGNITUDES, help=f"in class gaps (default: {_joined(MAGNITUDES)})")
    add("--null-draws", type=int, default=NULL_DRAWS, metavar="N", help="random directions (default: %(default)s)")
    add_columns(steer, "pairs", ("prompt", "true", "false"))
    steer.set_defaults(run=_steer)


def _joined(numbers: tuple[float, ...]) -> str:
    return ",".join(f"{number:g}" for number in numbers)


def _steer(options: argparse.Namespace) -> int:
    from steeraudit import SteerResult, steer
    from steeraudit.data.files import read_pairs
    from steeraudit.diagnose.folder import check_folder

    statements = statements_in(options.statements, options, options.group)
    pairs = read_pairs(
        options.pairs, prompt=options.prompt_column, true=options.true_column, false=options.false_column
    )
    check_folder(options.out, "steer", SteerResult.file_names())
    result = steer(
        options.model,
        statements.texts,
        statements.labels,
        pairs,
        layer=options.layer,
        vector=options.vector,
        groups=statements.entities or None,
        seeds=options.seeds,
        h=options.h,
        null_draws=options.null_draws,
        name=options.statements.name,
        **model_options(options),
    )
    result.save(options.out)
    return announce(result, options.out, SteerResult.file_names())
