"""How each role is played. Every file here is found, so adding tactics takes a single file."""

from importlib import import_module
from pkgutil import iter_modules

for _module in iter_modules(__path__, f"{__name__}."):
    import_module(_module.name)
