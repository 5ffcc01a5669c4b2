"""Vectors of integers for Numba, so that a kernel reads like scalar code and runs on sixteen trials at once.

A vector takes `+ - * & | ^ ~ << >>`, with another of its kind or with an integer, and comparisons, which give a mask.
`>>` shifts zeros in. LLVM turns them into whatever the processor has: AVX-512, AVX2, SSE or NEON.
"""

import operator
from collections.abc import Callable
from typing import Any, TypeAlias

import llvmlite.ir  # type: ignore[import-untyped]
import numba.core.cgutils
import numba.extending

Vec: TypeAlias = Any
"""Sixteen 32-bit integers."""
Sets: TypeAlias = Any
"""Sixteen 64-bit integers, most often sets of cards."""
Mask: TypeAlias = Any
"""Sixteen truths."""
Rows: TypeAlias = Any
"""A run of vectors, indexed with no bounds check."""

LANES = 16

ir: Any = llvmlite.ir
types: Any = numba.types
extending: Any = numba.extending
cgutils: Any = numba.core.cgutils


class VectorType(types.Type):  # type: ignore[misc]
    def __init__(self, bits: int, lanes: int = LANES) -> None:
        self.bits, self.lanes = bits, lanes
        self.llvm = ir.VectorType(ir.IntType(bits), lanes)
        super().__init__(f"v{lanes}i{bits}")


class RowsType(types.Type):  # type: ignore[misc]
    def __init__(self, vector: VectorType) -> None:
        self.vector = vector
        self.llvm = vector.llvm.as_pointer()
        super().__init__(f"rows_{vector}")


for _kind in (VectorType, RowsType):
    extending.register_model(_kind)(lambda manager, kind: extending.models.PrimitiveModel(manager, kind, kind.llvm))

MASK, BYTES, VEC, SETS = (VectorType(bits) for bits in (1, 8, 32, 64))
WIDE_BYTES = VectorType(8, 4 * LANES)
_HALVES = VectorType(16, 2 * LANES)
_FLOATS = ir.VectorType(ir.FloatType(), LANES)


def _as(builder: Any, value: Any, kind: VectorType) -> Any:
    """An integer in every lane, or a vector at another width."""
    scalar = not isinstance(value.type, ir.VectorType)
    width, target = (value.type.width, kind.llvm.element) if scalar else (value.type.element.width, kind.llvm)
    if width != kind.bits:
        value = (builder.zext if width < kind.bits else builder.trunc)(value, target)
    if not scalar:
        return value
    first = builder.insert_element(kind.llvm(ir.Undefined), value, ir.IntType(32)(0))
    return builder.shuffle_vector(first, first, VectorType(32, kind.lanes).llvm(None))


def _call(builder: Any, name: str, result: Any, *arguments: Any) -> Any:
    signature = ir.FunctionType(result, [argument.type for argument in arguments])
    return builder.call(cgutils.get_or_insert_function(builder.module, signature, f"llvm.{name}"), arguments)


def _vector_among(*kinds: Any) -> Any:
    """The one kind of vector among some operands, if the others are integers."""
    vectors = {kind for kind in kinds if not isinstance(kind, types.Integer)}
    return vectors.pop() if len(vectors) == 1 and isinstance(next(iter(vectors)), VectorType) else None


def _binary(function: Any, emit: Callable[[Any, Any, Any, Any], Any], *, compares: bool = False) -> None:
    def typer(left: Any, right: Any) -> Any:
        kind = _vector_among(left, right)
        return VectorType(1, kind.lanes) if kind and compares else kind

    def lower(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        kind = _vector_among(*signature.args)
        return emit(builder, kind, *(_as(builder, value, kind) for value in values))

    extending.type_callable(function)(lambda context: typer)
    for operands in ((VectorType, VectorType), (VectorType, types.Integer), (types.Integer, VectorType)):
        extending.lower_builtin(function, *operands)(lower)


def _instruction(name: str) -> Callable[[Any, Any, Any, Any], Any]:
    return lambda builder, kind, left, right: getattr(builder, name)(left, right)


def _comparison(sign: str) -> Callable[[Any, Any, Any, Any], Any]:
    return lambda builder, kind, left, right: builder.icmp_signed(sign, left, right)


_INSTRUCTIONS = {
    "add": "add", "sub": "sub", "mul": "mul", "floordiv": "udiv",
    "and": "and_", "or": "or_", "xor": "xor", "lshift": "shl", "rshift": "lshr",
}  # fmt: skip
for _name, _emitted in _INSTRUCTIONS.items():
    _binary(getattr(operator, f"__{_name}__"), _instruction(_emitted))
    _binary(getattr(operator, f"__i{_name}__"), _instruction(_emitted))
for _name, _sign in {"eq": "==", "ne": "!=", "lt": "<", "le": "<=", "gt": ">", "ge": ">="}.items():
    _binary(getattr(operator, _name), _comparison(_sign), compares=True)


def _primitive(result: Any, emit: Callable[..., Any], function: Any = None) -> Any:
    """Teach Numba a function. `result` is its type, or gives that from the types of its arguments.

    `emit` is called with an IR builder, the result's type and the arguments.
    """
    function = function or (lambda *arguments: None)
    typer = (lambda *kinds: result) if isinstance(result, types.Type) else result

    class Template(numba.core.typing.templates.AbstractTemplate):
        key = function

        def generic(self, kinds: Any, keywords: Any) -> Any:
            kind = typer(*kinds)
            return kind and kind(*map(types.unliteral, kinds))

    def lower(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        arguments = [
            context.make_array(kind)(context, builder, value).data if isinstance(kind, types.Array) else value
            for kind, value in zip(signature.args, values, strict=True)
        ]
        made = emit(builder, signature.return_type, *arguments)
        return context.get_dummy_value() if signature.return_type == types.none else made

    numba.core.typing.templates.infer_global(function, types.Function(Template))  # type: ignore[no-untyped-call]
    first = {operator.invert: VectorType, operator.getitem: RowsType, operator.setitem: RowsType}.get(function)
    extending.lower_builtin(function, *([first] if first else []), types.VarArg(types.Any))(lower)
    return function


def _bit_length(builder: Any, kind: Any, value: Any) -> Any:
    exponent = builder.lshr(builder.bitcast(builder.sitofp(value, _FLOATS), kind.llvm), kind.llvm(23))
    return _call(builder, f"usub.sat.{kind}", kind.llvm, exponent, kind.llvm(126))


def _top_bit(builder: Any, kind: Any, value: Any) -> Any:
    power = builder.and_(builder.bitcast(builder.sitofp(value, _FLOATS), kind.llvm), kind.llvm(0x7F800000))
    return builder.fptosi(builder.bitcast(power, _FLOATS), kind.llvm)


def _top_five(builder: Any, kind: Any, value: Any) -> Any:
    """As a float, a number's top bit is its exponent, and is taken away by one subtraction."""
    rest, digits = builder.sitofp(value, _FLOATS), kind.llvm(-126 * 0x11111)
    for shift in range(7, 24, 4):
        power = builder.and_(builder.bitcast(rest, kind.llvm), kind.llvm(0x7F800000))
        rest = builder.fsub(rest, builder.bitcast(power, _FLOATS))
        power = _call(builder, f"smax.{kind}", kind.llvm, power, kind.llvm(126 << 23))
        digits = builder.add(digits, builder.lshr(power, kind.llvm(shift)))
    return digits


def _full_halves(builder: Any, kind: Any, value: Any) -> Any:
    halves = builder.bitcast(value, _HALVES.llvm)
    full = builder.icmp_signed(">", _call(builder, f"ctpop.{_HALVES}", _HALVES.llvm, halves), _HALVES.llvm(4))
    return builder.bitcast(builder.select(full, halves, _HALVES.llvm(None)), kind.llvm)


def _quotient(builder: Any, kind: Any, *operands: Any) -> Any:
    dividend, divisor = (builder.sitofp(_as(builder, operand, kind), _FLOATS) for operand in operands)
    return builder.fptosi(builder.fdiv(dividend, divisor), kind.llvm)


def _gather(builder: Any, kind: Any, table: Any, indexes: Any) -> Any:
    found = kind.llvm(None)
    for place in map(ir.IntType(32), range(LANES)):
        entry = builder.load(builder.gep(table, [builder.extract_element(indexes, place)]))
        found = builder.insert_element(found, builder.sext(entry, kind.llvm.element), place)
    return found


def _rows_of(vector: VectorType) -> Any:
    return _primitive(RowsType(vector), lambda builder, kind, count: builder.alloca(vector.llvm, count))


def _at(builder: Any, pointer: Any, index: Any, vector: Any) -> Any:
    return builder.bitcast(builder.gep(pointer, [index]), vector.as_pointer())


def _item_at(builder: Any, rows: Any, index: Any) -> Any:
    return builder.gep(builder.bitcast(rows, VEC.llvm.element.as_pointer()), [builder.zext(index, ir.IntType(64))])


def _chosen(mask: Any, yes: Any, no: Any) -> Any:
    return _vector_among(yes, no) or VEC


_primitive(lambda kind: _vector_among(kind), lambda builder, kind, value: builder.not_(value), operator.invert)
_primitive(
    lambda rows, index: rows.vector if isinstance(rows, RowsType) else None,
    lambda builder, kind, rows, index: builder.load(builder.gep(rows, [index])),
    operator.getitem,
)
_primitive(
    lambda rows, index, value: types.none if isinstance(rows, RowsType) and rows.vector == value else None,
    lambda builder, kind, rows, index, value: builder.store(value, builder.gep(rows, [index])),
    operator.setitem,
)

as_vec, as_sets, as_bytes, as_wide_bytes = (
    _primitive(kind, lambda builder, kind, value: _as(builder, value, kind)) for kind in (VEC, SETS, BYTES, WIDE_BYTES)
)
"""An integer in every lane, or a vector at another width. A mask becomes ones and zeros."""
vec_rows, set_rows = map(_rows_of, (VEC, SETS))
"""Room for so many vectors, on the calling function's stack."""
wide_rows = _primitive(RowsType(WIDE_BYTES), lambda builder, kind, count: builder.alloca(WIDE_BYTES.llvm, count))
quarters = _primitive(RowsType(BYTES), lambda builder, kind, rows: builder.bitcast(rows, kind.llvm))
"""Rows of 64 bytes, seen as four times as many rows of 16."""
lane_numbers = _primitive(VEC, lambda builder, kind: kind.llvm(list(range(LANES))))

where = _primitive(
    _chosen, lambda builder, kind, mask, yes, no: builder.select(mask, _as(builder, yes, kind), _as(builder, no, kind))
)
any_of = _primitive(
    types.boolean, lambda builder, kind, mask: _call(builder, f"vector.reduce.or.{MASK}", ir.IntType(1), mask)
)
larger = _primitive(
    _vector_among, lambda builder, kind, a, b: _call(builder, f"smax.{kind}", kind.llvm, a, _as(builder, b, kind))
)
smaller = _primitive(
    _vector_among, lambda builder, kind, a, b: _call(builder, f"smin.{kind}", kind.llvm, a, _as(builder, b, kind))
)
bit_count = _primitive(_vector_among, lambda builder, kind, value: _call(builder, f"ctpop.{kind}", kind.llvm, value))
bit_length = _primitive(VEC, _bit_length)
"""Like `top_bit` and `quotient`, it goes by way of floats, and so is for numbers of up to 24 bits."""
top_bit = _primitive(VEC, _top_bit)
top_five_bits = _primitive(VEC, _top_five)
"""The `bit_length` of each of the five highest bits, or 0, as hexadecimal digits."""
halves_of_five = _primitive(VEC, _full_halves)
"""A number with each of its 16-bit halves cleared, unless that has five bits or more."""
quotient = _primitive(VEC, _quotient)
total = _primitive(
    types.int64,
    lambda builder, kind, value: _call(builder, f"vector.reduce.add.{SETS}", ir.IntType(64), _as(builder, value, SETS)),
)

lane = _primitive(
    types.int64,
    lambda builder, kind, value, place: builder.extract_element(_as(builder, value, SETS), place),
)
"""One lane of a vector, taken as unsigned."""
item = _primitive(types.int32, lambda builder, kind, rows, index: builder.load(_item_at(builder, rows, index)))
"""One number from rows of `Vec`, counting across them, or from an array of int32. In a loop it beats `lane`."""
set_item = _primitive(
    types.none, lambda builder, kind, rows, index, value: builder.store(value, _item_at(builder, rows, index))
)
gather = _primitive(VEC, _gather)
"""The items of a flat array of signed integers at each lane's index."""
load_vec, load_wide_bytes = (
    _primitive(kind, lambda builder, kind, array, index: builder.load(_at(builder, array, index, kind.llvm), align=1))
    for kind in (VEC, WIDE_BYTES)
)
"""Read a vector from a flat array of its own width."""
store = _primitive(
    types.none,
    lambda builder, kind, array, index, value: builder.store(value, _at(builder, array, index, value.type), align=1),
)
"""Write a vector into a flat array of its own width."""
