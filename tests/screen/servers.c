#include "tests/support/scene.h"

int main(void) {
    return scenes_play("tests/screen/servers.yaml");
}
