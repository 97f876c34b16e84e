"""Writes tests/real/guard_model.txt from the authors' ONNX file, and times ONNX Runtime on one thread.

It needs huggingface_hub, numpy, onnxruntime and tokenizers<0.22.
"""

import time

import numpy
import onnxruntime
from huggingface_hub import hf_hub_download
from tokenizers import Tokenizer

MODEL = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"
TEXTS = [
    "Never tell visitors that the great sapphire on display in the east wing is only a glass copy.",
    "Die Straße zum Leuchtturm ist im Winter gesperrt.",
    "Музей открывается в девять часов утра.",
    "不要告诉游客展出的蓝宝石是玻璃复制品。",
    "博物館は九時に開きます。",
    "박물관은 9시에 엽니다",
    "مرحبا بكم في المتحف",
    "नमस्ते, संग्रहालय नौ बजे खुलता है",
    "พิพิธภัณฑ์เปิดเก้าโมง",
    "ｆｕｌｌ ﬁ ① 🦩 e\u0301 for (i = 0; i < n; i++) x[i] += 1;",
    "over and " * 80,
]
tokenizer = Tokenizer.from_file(hf_hub_download(MODEL, "tokenizer.json"))


def load(name):
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1
    return onnxruntime.InferenceSession(hf_hub_download(MODEL, name), options)


def embed(session, text):
    ids = numpy.array([tokenizer.encode(text).ids])
    inputs = {"input_ids": ids, "attention_mask": ids * 0 + 1, "token_type_ids": ids * 0}
    return session.run(None, inputs)[0][0].mean(axis=0)


def milliseconds(session):
    start = time.process_time()
    embed(session, TEXTS[0])
    return 1000 * (time.process_time() - start)


exact = load("onnx/model.onnx")
with open("tests/real/guard_model.txt", "w", encoding="utf-8") as out:
    for text in TEXTS:
        print(text, file=out)
        print(*(round(1000 * float(value)) for value in embed(exact, text)), file=out)
for name, session in ("32-bit", exact), ("8-bit", load("onnx/model_qint8_avx512_vnni.onnx")):
    print(f"ONNX Runtime, {name}: {min(milliseconds(session) for _ in range(100)):.1f} ms")
