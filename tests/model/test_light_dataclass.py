from dataclasses import FrozenInstanceError, field, replace

import pytest

from tab2xml.model.light_dataclass import frozen_dataclass, light_dataclass


@light_dataclass
class Town:
    name: str
    people: int = 0
    notes: list = field(default_factory=list, compare=False, repr=False)


def test_instances_are_compared_by_their_fields():
    assert Town("Ely", 5) == Town("Ely", 5, ["old"]) == replace(Town("Ely"), people=5)
    assert Town("Ely", 5) != Town("Ely", 6)
    assert Town("Ely", 5) != ("Ely", 5)


def test_an_instance_shows_its_fields():
    assert repr(Town("Ely", 5, ["old"])) == "Town(name='Ely', people=5)"


def test_an_instance_has_slots_and_no_hash():
    with pytest.raises(AttributeError):
        Town("Ely").mayor = "Ann"
    with pytest.raises(TypeError):
        hash(Town("Ely"))


def test_a_frozen_instance_has_a_hash_and_cannot_be_changed():
    @frozen_dataclass
    class River:
        name: str

    assert len({River("Ouse"), River("Ouse"), River("Cam")}) == 2
    with pytest.raises(FrozenInstanceError):
        River("Ouse").name = "Cam"
