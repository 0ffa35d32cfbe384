"""Anki decks from Markdown fact sheets and question YAML."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from .exports import *  # noqa: F403
    from .exports import __version__ as __version__
else:
    # The exports are imported on first use, so that a command loads no other command's modules.
    def __getattr__(name):
        api = import_module(".api", __name__)
        if name == "api":  # `from . import api` asks here first
            return api
        is_call = getattr(vars(api).get(name), "__module__", "") == api.__name__ and name[0] != "_"
        return getattr(api if is_call else import_module(".exports", __name__), name)

    def __dir__():
        return __getattr__("__all__")
