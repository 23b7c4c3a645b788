"""The templates of pages, in which users' text stays text."""

from typing import Any

from jinja2 import Environment, PackageLoader, StrictUndefined


def templates_beside(module: str, **options: Any) -> Environment:
    return Environment(
        loader=PackageLoader(module, "."),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        **options,
    )
