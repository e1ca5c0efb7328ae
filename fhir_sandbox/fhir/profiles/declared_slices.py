"""Slices that a profile only names, since the profile of a type declares them (R4 profiling.html#reslicing).

A differential can require the `ombCategory` of US Core's race. Only the extension says how to tell that slice's items.
"""

from msgspec.structs import replace

from fhir_sandbox.fhir.profiles.rules import Rule, Slicing


def with_declared_slices(rule: Rule, declared: Rule) -> Rule:
    """Returns a copy of the rule in which each slice, at any depth, knows the declared one of its name."""
    children = dict(rule.children)
    for name in rule.children.keys() & declared.children.keys():
        children[name] = with_declared_slices(rule.children[name], declared.children[name])

    slicing = rule.slicing or Slicing()
    is_free = slicing.rules == "open" and not slicing.ordered
    slices = {}
    for name, part in declared.slices.items():
        if name in rule.slices or not is_free:  # a closed slicing still allows the declared slices
            slices[name] = replace(with_declared_slices(rule.slices.get(name, Rule()), part), declared=part)
    slices |= {name: part for name, part in rule.slices.items() if name not in slices}

    if slices and declared.slicing and not slicing.discriminators:
        slicing = replace(slicing, discriminators=declared.slicing.discriminators)
        return replace(rule, children=children, slices=slices, slicing=slicing)
    return replace(rule, children=children, slices=slices)
