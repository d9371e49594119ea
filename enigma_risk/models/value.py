"""The base of moves and events."""

from typing import TYPE_CHECKING, Any, ClassVar

if TYPE_CHECKING:
    from typing_extensions import dataclass_transform  # in `typing` from Python 3.11
else:

    def dataclass_transform(**_):
        return lambda kind: kind


@dataclass_transform(frozen_default=True)
class Value:
    """A subclass is declared, and behaves, as a frozen dataclass.

    Real ones compile six functions each, which for all our kinds is a tenth of start-up.
    """

    fields: ClassVar[dict[str, Any]] = {}  # their types, in order
    defaults: ClassVar[dict[str, Any]] = {}

    def __init_subclass__(cls) -> None:
        super().__init_subclass__()
        cls.fields = cls.fields | cls.__annotations__
        cls.defaults = {name: getattr(cls, name) for name in cls.fields if hasattr(cls, name)}
        cls.__match_args__ = tuple(cls.fields)  # type: ignore[attr-defined,misc]

    def __init__(self, *values: Any, **named: Any) -> None:
        given = self.__dict__
        given.update(zip(self.fields, values, strict=False))
        if named or len(values) != len(self.fields):
            given.update(self.defaults | named | given)
            if given.keys() != self.fields.keys() or len(values) + len(named) > len(given):
                raise TypeError(f"{type(self).__name__} takes {', '.join(self.fields)}")

    def __setattr__(self, name: str, value: object) -> None:
        raise AttributeError(f"{type(self).__name__} is frozen")

    def __eq__(self, other: object) -> bool:
        return type(self) is type(other) and vars(self) == vars(other)

    def __hash__(self) -> int:
        return hash((type(self), frozenset(vars(self).items())))

    def __repr__(self) -> str:
        values = ", ".join(repr(getattr(self, name)) for name in self.fields)
        return f"{type(self).__name__}({values})"
