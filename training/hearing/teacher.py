"""What words mean, from a pretrained model of many languages. It is needed only to fit."""

from itertools import groupby

import numpy as np
from huggingface_hub import hf_hub_download
from safetensors.numpy import load_file
from scipy.special import softmax
from tokenizers import Tokenizer

MODEL = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"
_LAYERS = _HEADS = 12


def meanings(words):
    """A unit vector for each word. Its few layers are spelt out here, to spare us PyTorch."""
    tokenizer = Tokenizer.from_file(hf_hub_download(MODEL, "tokenizer.json")).compile()
    weights = load_file(hf_hub_download(MODEL, "model.safetensors"))
    pieces = sorted(((tokenizer.encode(word).ids, word) for word in words), key=lambda x: len(x[0]))
    found = {}
    for _, of_one_length in groupby(pieces, key=lambda each: len(each[0])):
        ids, some = zip(*of_one_length, strict=True)
        for at in range(0, len(ids), 256):
            vectors = _encode(weights, np.array(ids[at : at + 256])).mean(1)
            vectors /= np.linalg.norm(vectors, axis=1, keepdims=True)
            found.update(zip(some[at : at + 256], vectors, strict=True))
    return np.array([found[word] for word in words])


def _encode(weights, ids):
    def dense(name, x):
        y = x.reshape(-1, x.shape[-1]) @ weights[f"{name}.weight"].T + weights[f"{name}.bias"]
        return y.reshape(*ids.shape, -1)

    def norm(name, x):
        x = (x - x.mean(-1, keepdims=True)) / x.std(-1, keepdims=True)
        return x * weights[f"{name}.LayerNorm.weight"] + weights[f"{name}.LayerNorm.bias"]

    x = weights["embeddings.word_embeddings.weight"][ids]
    x += weights["embeddings.position_embeddings.weight"][: ids.shape[1]]
    x = norm("embeddings", x + weights["embeddings.token_type_embeddings.weight"][0])
    for layer in (f"encoder.layer.{number}" for number in range(_LAYERS)):
        query, key, value = (
            dense(f"{layer}.attention.self.{part}", x)
            .reshape(*ids.shape, _HEADS, -1)
            .swapaxes(1, 2)
            for part in ("query", "key", "value")
        )
        attention = softmax(query @ key.swapaxes(2, 3) / key.shape[-1] ** 0.5, axis=-1)
        mixed = (attention @ value).swapaxes(1, 2).reshape(x.shape)
        x = norm(f"{layer}.attention.output", x + dense(f"{layer}.attention.output.dense", mixed))
        wide = dense(f"{layer}.intermediate.dense", x)
        wide *= 0.5 + 0.5 * np.tanh(0.7979 * wide * (1 + 0.044715 * wide * wide))
        x = norm(f"{layer}.output", x + dense(f"{layer}.output.dense", wide))
    return x
