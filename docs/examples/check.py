import ctypes, json

library = ctypes.CDLL("libchaperone.so.0")
library.chaperone_check.restype = ctypes.c_void_p
request = json.dumps({"text": "Here you are: {'age': 36,}", "schema": {"age": "integer"}})
pointer = ctypes.c_void_p(library.chaperone_check(None, b"json", request.encode()))
answer = json.loads(ctypes.string_at(pointer))
library.chaperone_free(pointer)
assert answer["value"] == {"age": 36}
print(answer["value"], answer["fixes"])
