// The tags with which model families mark reasoning, answers and tool calls. The reply guard, the
// clean-up and the document guard all read this one table.
#pragma once

#include <stdbool.h>

// The bytes that the tags start with.
#define MARKUP_BYTES "<[\xE2"

typedef enum {
    MARKUP_REASONING,
    MARKUP_ANSWER,
    MARKUP_CALL,  // around one call, or a list in brackets
    MARKUP_CALLS, // around calls that follow each other
} MarkupKind;

typedef struct {
    MarkupKind kind;
    bool is_plain_xml; // no template has it as a token, so a document keeps it
    const char *opener, *closer;
} Markup;

// In the order of their kinds. Of two openers that start alike, the longer comes first. gpt-oss has
// headers instead.
static const Markup markups[] = {
    {MARKUP_REASONING, false, "<think>", "</think>"},
    {MARKUP_REASONING, true, "<thinking>", "</thinking>"},
    {MARKUP_REASONING, true, "<thought>", "</thought>"},
    {MARKUP_REASONING, true, "<reasoning>", "</reasoning>"},
    {MARKUP_REASONING, true, "<scratchpad>", "</scratchpad>"},
    {MARKUP_REASONING, false, "[THINK]", "[/THINK]"},               // Mistral
    {MARKUP_REASONING, false, "◁think▷", "◁/think▷"},               // Kimi
    {MARKUP_REASONING, false, "<|channel>thought\n", "<channel|>"}, // Gemma 4
    {MARKUP_REASONING, false, "<|channel>", "<channel|>"},
    {MARKUP_REASONING, false, "<seed:think>", "</seed:think>"},              // Seed
    {MARKUP_REASONING, false, "<|begin_of_thought|>", "<|end_of_thought|>"}, // OpenThinker
    {MARKUP_REASONING, false, "<|START_THINKING|>", "<|END_THINKING|>"},     // Cohere
    {MARKUP_ANSWER, false, "<|START_RESPONSE|>", "<|END_RESPONSE|>"},
    {MARKUP_ANSWER, false, "<|START_TEXT|>", "<|END_TEXT|>"},
    {MARKUP_CALL, false, "<|START_ACTION|>", "<|END_ACTION|>"},
    {MARKUP_CALL, false, "[TOOL_REQUEST]", "[END_TOOL_REQUEST]"},         // LM Studio
    {MARKUP_CALL, false, "<tool_call>", "</tool_call>"},                  // Qwen, Hermes, GLM
    {MARKUP_CALL, false, "[TOOL_CALLS]", "[/TOOL_CALLS]"},                // Mistral
    {MARKUP_CALL, false, "<|python_tag|>", "<|eom_id|>"},                 // Llama 3
    {MARKUP_CALL, false, "<|tool_call>", "<tool_call|>"},                 // Gemma 4
    {MARKUP_CALL, false, "<|tool_call_start|>", "<|tool_call_end|>"},     // LFM2
    {MARKUP_CALL, false, "<|tool_call|>", "<|end_of_text|>"},             // Granite 3
    {MARKUP_CALLS, false, "<seed:tool_call>", "</seed:tool_call>"},       // Seed
    {MARKUP_CALLS, false, "<minimax:tool_call>", "</minimax:tool_call>"}, // MiniMax
    {MARKUP_CALLS, false, "<function_calls>", "</function_calls>"},       // Olmo 3
    {MARKUP_CALLS, false, "<|tool_calls_section_begin|>", "<|tool_calls_section_end|>"}, // Kimi
    {MARKUP_CALLS, false, "<｜tool▁calls▁begin｜>", "<｜tool▁calls▁end｜>"},             // DeepSeek
    {MARKUP_CALLS, false, "<｜DSML｜tool_calls>", "</｜DSML｜tool_calls>"},
    {MARKUP_CALLS, false, "<｜DSML｜function_calls>", "</｜DSML｜function_calls>"},
};

// DeepSeek's mark on the elements inside its calls.
#define MARKUP_DSML "｜DSML｜"
