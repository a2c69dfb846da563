"""Compressing a socket's messages only where it pays, and once for all who get the same one."""

import zlib
from collections.abc import Sequence
from functools import lru_cache
from typing import Final

from websockets.extensions import Extension
from websockets.extensions.permessage_deflate import (
    PerMessageDeflate,
    ServerPerMessageDeflateFactory,
)
from websockets.frames import Frame, Opcode
from websockets.typing import ExtensionParameter

# Anything smaller is one packet either way.
SMALLEST_WORTH_DEFLATING: Final = 1400


class _LargeOnly(PerMessageDeflate):
    def encode(self, frame: Frame) -> Frame:
        if frame.opcode is not Opcode.TEXT or len(frame.data) < SMALLEST_WORTH_DEFLATING:
            return frame
        return Frame(
            Opcode.TEXT, _deflated(bytes(frame.data), self.local_max_window_bits), rsv1=True
        )


@lru_cache(maxsize=16)
def _deflated(message: bytes, window_bits: int) -> bytes:
    packer = zlib.compressobj(1, wbits=-window_bits, memLevel=5)
    # RFC 7692 leaves out the four bytes that end every flush.
    return (packer.compress(message) + packer.flush(zlib.Z_SYNC_FLUSH))[:-4]


class SharedDeflate(ServerPerMessageDeflateFactory):
    """Each message stands alone, so a socket keeps no window, and its neighbours' bytes serve."""

    def __init__(self, window_bits: int) -> None:
        super().__init__(
            server_no_context_takeover=True,
            client_no_context_takeover=True,
            server_max_window_bits=window_bits,
        )

    def process_request_params(
        self, params: Sequence[ExtensionParameter], accepted_extensions: Sequence[Extension]
    ) -> tuple[list[ExtensionParameter], PerMessageDeflate]:
        agreed, usual = super().process_request_params(params, accepted_extensions)
        bits = usual.remote_max_window_bits, usual.local_max_window_bits
        return agreed, _LargeOnly(True, True, *bits)
