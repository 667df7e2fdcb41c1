"""``steeraudit logit``: whether a sparse offset on the logits brings texts to a concept."""

import argparse
from pathlib import Path

from steeraudit.cli import Commands
from steeraudit.cli.options import add_model_command, announce, model_options
from steeraudit.diagnose.logit_defaults import ALPHA, SEEDS, START, TOKENS, K

_DETAILS = f"""\
Boosts the tokens that the target sentences make likelier than the neutral ones, samples
from each prompt, and counts the sound texts that have a held-out word. Tests that against
no steering, against the offset without the held-out words, and against random and
shuffled offsets. The first {START} tokens of each text are not steered.

a concept file:
  prompts: [Last summer we went to see]
  targets: [The crew raised the anchor of the, The fishermen steered for the]
  neutrals: [The staff changed the layout of the, The students waited for the]
  held_out: [ship, boat, ocean, island]

example:
  steeraudit logit openai-community/gpt2 examples/concept.yaml --out boosted
"""


def add_commands(commands: Commands) -> None:
    logit = add_model_command(commands, "logit", "test whether a logit offset brings texts to a concept", _DETAILS)
    add = logit.add_argument
    add("concept", type=Path, metavar="CONCEPT", help="YAML with `prompts`, `targets`, `neutrals` and `held_out`")
    add("--seeds", type=int, default=SEEDS, metavar="N", help="texts for each prompt and arm (default: %(default)s)")
    add("--tokens", type=int, default=TOKENS, metavar="N", help=f"in each text, above {START} (default: %(default)s)")
    add("--k", type=int, default=K, metavar="N", help="tokens to boost (default: %(default)s)")
    add("--alpha", type=float, default=ALPHA, metavar="X", help="the strength of the boost (default: %(default)g)")
    logit.set_defaults(run=_logit)


def _logit(options: argparse.Namespace) -> int:
    from steeraudit import LogitResult, logit
    from steeraudit.diagnose.folder import check_folder

    check_folder(options.out, "logit", LogitResult.file_names())
    settings = {name: getattr(options, name) for name in ("seeds", "tokens", "k", "alpha")}
    result = logit(options.model, options.concept, **settings, **model_options(options))
    result.save(options.out)
    return announce(result, options.out, LogitResult.file_names())
