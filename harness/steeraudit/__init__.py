"""Audit published claims about probing and steering language models, and run the same checks on your own."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from steeraudit.diagnose.logit_result import LogitResult as LogitResult
    from steeraudit.diagnose.logit_steering import logit as logit
    from steeraudit.diagnose.probe_result import ProbeResult as ProbeResult
    from steeraudit.diagnose.probing import probe as probe
    from steeraudit.diagnose.probing import probe_activations as probe_activations
    from steeraudit.diagnose.steer_result import SteerResult as SteerResult
    from steeraudit.diagnose.steering import steer as steer
else:  # each is imported on first use, so that importing the package takes no time
    _MODULES = {
        "LogitResult": "logit_result",
        "ProbeResult": "probe_result",
        "SteerResult": "steer_result",
        "logit": "logit_steering",
        "probe": "probing",
        "probe_activations": "probing",
        "steer": "steering",
    }
    __all__ = list(_MODULES)

    def __getattr__(name):
        if name not in _MODULES:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return getattr(import_module(f"{__name__}.diagnose.{_MODULES[name]}"), name)

    def __dir__():
        return [*globals(), *_MODULES]
