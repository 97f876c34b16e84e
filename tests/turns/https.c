// Certificates are checked, against a TLS server on loopback with a certificate made here.
#include "tests/support/process.h"

static const char serve[] =
    "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -days 1 -subj /CN=test "
    "-addext subjectAltName=IP:127.0.0.1 -keyout key.pem -out cert.pem && "
    "exec openssl s_server -accept 127.0.0.1:0 -key key.pem -cert cert.pem -WWW";

static Process *list_models(Rig *rig, const char *host, unsigned long port) {
    char *url = xformat("https://%s:%lu", host, port);
    Process *models = RUN(rig, "models", "--url", url);
    free(url);
    return models;
}

TEST(only_a_trusted_certificate_for_the_host_will_do) {
    Rig *rig = rig_new("files: {api/v1/models: '{\"models\": [{\"key\": \"over-tls\"}]}'}");
    Process *server = process_start_other(rig, WORDS("sh", "-c", serve), NULL);
    process_wait_for(server, "ACCEPT 127.0.0.1:");
    const unsigned long port = strtoul(strrchr(process_out(server), ':') + 1, NULL, 10);

    Process *untrusted = list_models(rig, "127.0.0.1", port);
    assert_exit(untrusted, 1);
    assert_contains(process_err(untrusted), "certificate");

    rig_set_variable(rig, "SSL_CERT_FILE", "cert.pem");
    assert_contains(process_out(list_models(rig, "127.0.0.1", port)), "over-tls");

    Process *misnamed = list_models(rig, "localhost", port);
    assert_exit(misnamed, 1);
    assert_contains(process_err(misnamed), "certificate");
    rig_free(rig);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(only_a_trusted_certificate_for_the_host_will_do),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
