// The tags that set a model's reasoning apart from its answer, for every guard.
#pragma once

// The bytes that they start with.
#define REASONING_TAG_BYTES "<[\xE2"

typedef struct {
    const char *opener, *closer;
} ReasoningTags;

// Of two openers that start alike, the longer comes first. gpt-oss has headers instead.
static const ReasoningTags reasoning_tags[] = {
    {"<think>", "</think>"},
    {"<thinking>", "</thinking>"},
    {"<thought>", "</thought>"},
    {"<reasoning>", "</reasoning>"},
    {"<scratchpad>", "</scratchpad>"},
    {"[THINK]", "[/THINK]"},
    {"◁think▷", "◁/think▷"},
    {"<|channel>thought\n", "<channel|>"},
    {"<|channel>", "<channel|>"},
    {"<seed:think>", "</seed:think>"},
    {"<|begin_of_thought|>", "<|end_of_thought|>"},
};
