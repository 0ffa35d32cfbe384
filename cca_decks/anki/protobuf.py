"""Just enough protobuf to take templates and media names from a new-format export."""


def decode(message: bytes) -> dict[int, list[bytes]]:
    """Each field's values by its number. A number comes back as its decimal digits."""
    fields: dict[int, list[bytes]] = {}
    at = 0
    while at < len(message):
        tag, at = _varint(message, at)
        wire_type = tag & 7
        if wire_type == 0:
            number, at = _varint(message, at)
            value = str(number).encode()
        else:
            size, at = _varint(message, at) if wire_type == 2 else ({1: 8, 5: 4}[wire_type], at)
            value, at = message[at : at + size], at + size
        fields.setdefault(tag >> 3, []).append(value)
    return fields


def text(message: bytes, number: int) -> str:
    return decode(message).get(number, [b""])[0].decode()


def _varint(message: bytes, at: int) -> tuple[int, int]:
    value = 0
    for size in range(10):
        value |= (message[at + size] & 0x7F) << (7 * size)
        if message[at + size] < 0x80:
            return value, at + size + 1
    raise ValueError("a number is too long")
