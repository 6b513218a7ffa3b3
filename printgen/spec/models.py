"""The keys that a part of a game file takes, declared as a class."""

from pydantic import Field

__all__ = ["Field"]
