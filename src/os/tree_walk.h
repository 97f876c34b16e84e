// Visits the nodes of a tree, on several threads if it turns out to be large.
#pragma once

#include <stdatomic.h>

#include "base/memory.h"

typedef LIST(void *) TreeNodes;
// Appends the node's children. Other threads visit other nodes meanwhile.
typedef void TreeVisit(const void *context, void *node, TreeNodes *children);

// For a worker, whose blocked signals the threads inherit. Returns early once `*stop` is set.
void tree_walk(TreeVisit *visit, const void *context, void *root, const atomic_bool *stop);
