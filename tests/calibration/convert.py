"""Makes a GGUF file from a BERT sentence encoder on Hugging Face: convert.py REPOSITORY OUT.

Needs the Python packages gguf, huggingface_hub and safetensors.
"""

import base64
import json
import sys
from pathlib import Path

import gguf
from huggingface_hub import hf_hub_download
from safetensors.numpy import load_file


def add_word_pieces(writer, tokenizer):
    def spelled(token):
        if token.startswith("##"):
            return token[2:]
        return token if token[0] == "[" and token[-1] == "]" else "\u2581" + token

    ids = tokenizer["model"]["vocab"]
    writer.add_tokenizer_model("bert")
    writer.add_token_list([spelled(token) for token in sorted(ids, key=ids.get)])
    return len(ids), ids["[CLS]"], ids["[SEP]"], ids["[UNK]"]


def add_unigrams(writer, tokenizer):
    tokens, scores = map(list, zip(*tokenizer["model"]["vocab"]))
    special = {token["content"] for token in tokenizer["added_tokens"]}
    writer.add_tokenizer_model("t5")
    writer.add_token_list(tokens)
    writer.add_token_scores(scores)
    writer.add_token_types([gguf.TokenType.CONTROL if token in special else gguf.TokenType.NORMAL
                            for token in tokens])
    writer.add_precompiled_charsmap(base64.b64decode(tokenizer["normalizer"]["precompiled_charsmap"]))
    writer.add_add_space_prefix(True)
    writer.add_remove_extra_whitespaces(True)
    return len(tokens), tokens.index("<s>"), tokens.index("</s>"), tokens.index("<unk>")


def main(repository, out):
    def load(name):
        return json.loads(Path(hf_hub_download(repository, name)).read_text(encoding="utf-8"))

    config, tokenizer = load("config.json"), load("tokenizer.json")
    writer = gguf.GGUFWriter(out, "bert")
    writer.add_block_count(config["num_hidden_layers"])
    writer.add_context_length(config["max_position_embeddings"])
    writer.add_embedding_length(config["hidden_size"])
    writer.add_feed_forward_length(config["intermediate_size"])
    writer.add_head_count(config["num_attention_heads"])
    writer.add_layer_norm_eps(config["layer_norm_eps"])
    writer.add_causal_attention(False)
    writer.add_pooling_type(gguf.PoolingType.MEAN)
    writer.add_token_type_count(config["type_vocab_size"])

    add_tokens = add_word_pieces if isinstance(tokenizer["model"]["vocab"], dict) else add_unigrams
    size, first, last, unknown = add_tokens(writer, tokenizer)
    writer.add_bos_token_id(first)
    writer.add_eos_token_id(last)
    writer.add_sep_token_id(last)
    writer.add_unk_token_id(unknown)
    writer.add_add_bos_token(True)
    writer.add_add_eos_token(True)

    names = gguf.get_tensor_name_map(gguf.MODEL_ARCH.BERT, config["num_hidden_layers"])
    for name, weights in load_file(hf_hub_download(repository, "model.safetensors")).items():
        if "position_ids" not in name and "pooler" not in name:
            writer.add_tensor(names.get_name(name, try_suffixes=(".weight", ".bias")),
                              weights[:size] if "word_embeddings" in name else weights)
    writer.write_header_to_file()
    writer.write_kv_data_to_file()
    writer.write_tensors_to_file()
    writer.close()


if __name__ == "__main__":
    main(*sys.argv[1:])
