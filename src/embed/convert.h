// Makes the guard's model file from the files that the model's authors publish.
#pragma once

#include "base/error.h"
#include "guard/encoder/weights.h"

// From the contents of model.safetensors and tokenizer.json. The caller frees the result.
Weights *convert_model(Str safetensors, Str tokenizer, Error *error);
