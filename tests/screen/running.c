#include "tests/support/commands.h"
#include "tests/support/scene.h"

int main(void) {
    const int failed = scenes_play("tests/screen/running.yaml");
    return failed || (has_sandbox() && scenes_play("tests/screen/running_sandboxed.yaml"));
}
