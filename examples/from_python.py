"""libermcheck from Python, with the standard library alone."""
import ctypes
import json
import warnings
from typing import Any

REFUSED = 2
library = ctypes.CDLL("libermcheck.so.0")


class Reply(ctypes.Structure):
    _fields_ = [("json", ctypes.c_char_p), ("message", ctypes.c_char_p)]


def ermcheck(*words: object, text: str | None = None) -> Any:
    """The answer to a command line. `text` is the file named "-"."""
    array = (ctypes.c_char_p * (len(words) + 1))(*(str(word).encode() for word in words))
    reply = Reply()
    status = library.ermcheck_run(array, None if text is None else text.encode(),
                                  ctypes.byref(reply))
    answer, message = reply.json, reply.message.decode(errors="replace").strip()
    library.ermcheck_clear(ctypes.byref(reply))
    if not answer:
        raise ValueError(message) if status == REFUSED else ArithmeticError(message)
    if message:
        warnings.warn(message)
    return json.loads(answer)


if __name__ == "__main__":
    print("Claim 4 is", ermcheck("audit", "claim-4")["statements"][0]["status"])
    print("Samples:", ermcheck("bound", "--dim", 100, "--epsilon", 0.01)["certified"])
    print("Tail:", ermcheck("tail", "--n", 10000, "--p", "4e-5", "--at-least", 17)["exact"]["hi"])
    found = ermcheck("hunt", "claim-4", "--set", "constant=6", "--trials", 10**6)
    replayed = ermcheck("check", "-", "claim-4", text=found["witness"])
    print("With 6 for its 7, Claim 4 is", replayed["statements"][0]["verdict"])
