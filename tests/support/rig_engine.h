// An engine inside the test program, on a rig's home and server.
#pragma once

#include "tests/support/rig.h"

#include "engine/engine.h"

// Its link is ready. Close it before the rig is freed.
Engine *rig_engine(Rig *rig);
