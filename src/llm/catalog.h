// Reads the model lists of the servers we know. Each says whether the JSON was of its kind.
#pragma once

#include "llm/models.h"

bool catalog_read_lm_studio(const cJSON *json, Models *models);    // /api/v1/models
bool catalog_read_lm_studio_v0(const cJSON *json, Models *models); // /api/v0/models
bool catalog_read_openai(const cJSON *json, Models *models);       // /v1/models

// These add to what /v1/models said.
bool catalog_read_llama(const cJSON *json, Models *models);       // /props
bool catalog_read_ollama(const cJSON *json, Models *models);      // /api/ps
bool catalog_read_ollama_tags(const cJSON *json, Models *models); // /api/tags
