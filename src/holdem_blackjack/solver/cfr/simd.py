"""A SIMD vector of sixteen floats, or lanes, as a type for Numba.

LLVM turns it into whatever vector instructions the processor has. Our loops are too short for Numba
to vectorise well: this compiles sooner and runs several times faster.
"""

import operator
from collections.abc import Callable
from typing import Any

import numpy as np
from llvmlite import ir
from numba.core import cgutils, types
from numba.extending import intrinsic, lower_builtin, models, register_model, type_callable
from numpy.typing import NDArray

WIDTH = 16

Floats = NDArray[np.float32]
Ints = NDArray[np.int32]

_VECTOR = ir.VectorType(ir.FloatType(), WIDTH)
_ZERO = ir.Constant(_VECTOR, None)


class LanesType(types.Type):  # type: ignore[misc]
    pass


_LANES = LanesType("Lanes")
register_model(LanesType)(lambda manager, kind: models.PrimitiveModel(manager, kind, _VECTOR))


def zeros(*shape: int) -> Floats:
    """An array of that many sets of lanes, each on a cache line of its own."""
    size = WIDTH * int(np.prod(shape))
    spare = np.zeros(size + WIDTH, np.float32)
    start = -spare.ctypes.data // 4 % WIDTH
    return spare[start : start + size].reshape(*shape, WIDTH)


def to_lanes(values: NDArray[Any]) -> Floats:
    """The last axis cut into sets of lanes, and padded with zeros."""
    *outer, length = values.shape
    padded = zeros(*outer, -(-length // WIDTH))
    padded.reshape(*outer, -1)[..., :length] = values
    return padded


def _address(context: Any, builder: Any, kind: Any, array: Any, index: Any) -> Any:
    data = context.make_array(kind)(context, builder, array).data
    return builder.gep(builder.bitcast(data, _VECTOR.as_pointer()), [index])


def _load(_: Any, array: Any, index: Any) -> Any:
    def emit(context: Any, builder: Any, signature: Any, given: Any) -> Any:
        return builder.load(_address(context, builder, array, *given), align=4)

    return (_LANES(array, types.intp), emit) if _is_contiguous(array) else None


def _store(_: Any, array: Any, index: Any, value: Any) -> Any:
    def emit(context: Any, builder: Any, signature: Any, given: Any) -> None:
        builder.store(given[2], _address(context, builder, array, *given[:2]), align=4)

    return (types.void(array, types.intp, _LANES), emit) if _is_contiguous(array) else None


def _prefetch(_: Any, array: Any, index: Any) -> Any:
    def emit(context: Any, builder: Any, signature: Any, given: Any) -> None:
        address, number = _address(context, builder, array, *given), ir.IntType(32)
        kind = ir.FunctionType(ir.VoidType(), [address.type, number, number, number])
        function = cgutils.get_or_insert_function(builder.module, kind, "llvm.prefetch.p0")
        builder.call(function, [address, number(0), number(2), number(1)])

    return types.void(array, types.intp), emit


def _is_contiguous(array: Any) -> bool:
    return bool(array.layout == "C" and array.dtype == types.float32)


def _load_splat(_: Any, array: Any, index: Any) -> Any:
    def emit(context: Any, builder: Any, signature: Any, given: Any) -> Any:
        data = context.make_array(array)(context, builder, given[0]).data
        return _broadcast(builder, builder.load(builder.gep(data, [given[1]])))

    return (_LANES(array, types.intp), emit) if _is_contiguous(array) else None


def _splat(_: Any, value: Any) -> Any:
    return _LANES(types.float32), lambda _, builder, __, given: _broadcast(builder, given[0])


def _broadcast(builder: Any, value: Any) -> Any:
    first = builder.insert_element(_ZERO, value, ir.IntType(32)(0))
    return builder.shuffle_vector(first, _ZERO, ir.VectorType(ir.IntType(32), WIDTH)(None))


def _maximum(_: Any, a: Any, b: Any) -> Any:
    def emit(context: Any, builder: Any, signature: Any, given: Any) -> Any:
        return builder.select(builder.fcmp_ordered(">", *given), *given)

    return _LANES(_LANES, _LANES), emit


def _if_positive(_: Any, test: Any, then: Any, otherwise: Any) -> Any:
    def emit(context: Any, builder: Any, signature: Any, given: Any) -> Any:
        return builder.select(builder.fcmp_ordered(">", given[0], _ZERO), *given[1:])

    return _LANES(_LANES, _LANES, _LANES), emit


def _define(operation: Callable[[Any, Any], Any], instruction: str) -> None:
    def emit(context: Any, builder: Any, signature: Any, given: Any) -> Any:
        return getattr(builder, instruction)(*given, flags=["contract"])

    type_callable(operation)(lambda _: lambda a, b: _LANES if a == b == _LANES else None)
    lower_builtin(operation, LanesType, LanesType)(emit)


for _operation, _instruction in (
    (operator.add, "fadd"),
    (operator.sub, "fsub"),
    (operator.mul, "fmul"),
    (operator.truediv, "fdiv"),
):
    _define(_operation, _instruction)

load: Callable[[Floats, Any], Any] = intrinsic(_load)
"""The lanes at that index, counting through the array in sets of lanes."""
store: Callable[[Floats, Any, Any], None] = intrinsic(_store)
prefetch: Callable[[Floats, Any], None] = intrinsic(_prefetch)
"""A hint, which is harmless past the end of the array."""
load_splat: Callable[[Floats, Any], Any] = intrinsic(_load_splat)
"""One float of the array, counting through it in floats, in every lane."""
splat: Callable[[float], Any] = intrinsic(_splat)
maximum: Callable[[Any, Any], Any] = intrinsic(_maximum)
if_positive: Callable[[Any, Any, Any], Any] = intrinsic(_if_positive)
