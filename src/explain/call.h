// The part of explain.h that runs the gate again, and finds a change that it would obey.
#pragma once

#include "explain/explain.h"

// Fills in `today`, `advice` and `yaml`.
void explain_call(const Settings *settings, const Verdict *verdict, const Json *evidence,
                  Explanation *explanation);
