"""A comment that describes a problem's input, and the inputs that follow from it."""

from cpkit.description.drafting import draft
from cpkit.description.extent import extent_of
from cpkit.description.making.inputs import REACHES, Inputs
from cpkit.description.matching import Misfit, OtherLayout, match
from cpkit.description.model import Description
from cpkit.description.reading.statements import read_description

__all__ = [
    "REACHES",
    "Description",
    "Inputs",
    "Misfit",
    "OtherLayout",
    "draft",
    "extent_of",
    "match",
    "read_description",
]
