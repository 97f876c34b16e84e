#include "tests/support/rig_engine.h"

Engine *rig_engine(Rig *rig) {
    char *config = rig_path(rig, "../.config/chaperone/config.yaml");
    char *database = rig_path(rig, "../log.db");
    const EngineOptions options = {
        .config = config, .database = database, .workspace = rig->workspace, .url = rig->url};
    Error error = {0};
    Engine *engine = engine_open(rig->loop, &options, (EngineSink){0}, NULL, &error);
    if (!engine)
        fail_msg("%s", error.message);
    engine_connect(engine);
    RIG_WAIT(rig, engine_connection(engine) == CONNECTION_READY);
    free(database);
    free(config);
    return engine;
}
