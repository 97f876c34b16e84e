// Credential masking, and putting back what the document guard took out. All values are made up.
#include "guard/content/document.h"
#include "guard/content/masking.h"
#include "tests/support/test.h"

#define RANDOM "Hq4Tz8Wm2Kc6Vx0Rb5Nd9Lf3Sj7Gp1Ya"
#define KEY_LINE "dGhpcyBpcyBub3QgYSBrZXksIG9ubHkgYSBsaW5lIG9mIGJhc2U2NCBmb3IgYSB0"
#define MASK(number) "([removed: credential " #number "])"

static Settings *settings;

static char *guarded(Placeholders *table, const char *text) {
    Buffer out = buffer_make(BUFFER_DERIVED);
    Strings removed = {0};
    document_guard(settings, table, str(text), &out, &removed);
    strings_free(&removed);
    return buffer_take(&out);
}

// What stands between « and » must be masked, and nothing else.
static void assert_masks(const char *marked) {
    Buffer text = buffer_make(MIB);
    Buffer wanted = buffer_make(MIB);
    size_t number = 0;
    Str rest = str(marked);
    for (size_t at = 0; (at = str_find(rest, STR("«"))) != NOT_FOUND;) {
        const size_t end = str_find(rest, STR("»"));
        buffer_add(&text, str_slice(rest, 0, at));
        buffer_add(&text, str_slice(rest, at + strlen("«"), end));
        buffer_addf(&wanted, "%.*s([removed: credential %zu])", (int)at, rest.data, ++number);
        rest = str_from(rest, end + strlen("»"));
    }
    buffer_add(&text, rest);
    buffer_add(&wanted, rest);
    Placeholders table = {0};
    char *found = guarded(&table, buffer_text(&text));
    assert_string_equal(found, buffer_text(&wanted));
    free(found);
    placeholders_free(&table);
    buffer_free(&text);
    buffer_free(&wanted);
}

TEST(credentials_are_masked) {
    static const char *const cases[] = {
        "PORT=8080\r\nDB_PASSWORD=«swordfish»\r\n",
        "export API_KEY='«" RANDOM "»' # live",
        "+SECRET_KEY=\"«correct horse battery»\"",
        "PGPASSWORD=«tide4pool» psql -h db",
        "src/app.env:12:SMTP_PASS=«b0at!house»",
        "    POSTGRES_PASSWORD: «swordfish»\n",
        "  password: «hunter42»\n",
        "password=«swordfish»\n",
        "DB_PASSWORD=«it's4me»\nSHOW_PASSWORD=never\n",
        "ENV DB_PASSWORD «" RANDOM "»\n",
        "psql --password «x7Q-tide-4Zp» shop",
        "- name: DB_PASSWORD\r\n  value: «" RANDOM "»\r\n",
        "define('DB_PASSWORD', '«" RANDOM "»');",
        "#define WIFI_PASSWORD \"«" RANDOM "»\"",
        "<add key=\"ApiKey\" value=\"«" RANDOM "»\"/>",
        "password: str = \"«" RANDOM "»\"",
        "| password | «" RANDOM "» |",
        "**Password:** «" RANDOM "»",
        "API_KEY_PROD=«" RANDOM "»\nAPI_KEY_ID=x7Q4Zp9Lm2Kc\n",
        "DBPASS=«" RANDOM "»;",
        "encode(token, utf8ToBase64); // the token 3f786850e387 fixed",
        "@@ -0,0 +1 @@\n+password=«swordfish»\n",
        "     1\tpassword=«swordfish»\n",
        "status 0.\n«" KEY_LINE "»\r\n«" RANDOM "»\r\n«aGk=»\r\n-----END RSA PRIVATE KEY-----\r\n",
        "A key ends with this line\n-----END PRIVATE KEY-----\n",
        "aws_secret_access_key = «" RANDOM "/x+Q7»\n",
        "{\"apiKey\": \"«" RANDOM "»\", \"user\": \"ada\"}",
        "{\\\"password\\\":\\\"«tide4pool»\\\"}",
        "const password = '«T1de-p00l»';",
        "curl -s -u ada:«tide4pool» https://api.test",
        "mysqldump -u root -p«tide4pool» shop",
        "mysql --password=«tide4pool» shop",
        "Server=db;User Id=sa;Password=«T1de!pool»;Encrypt=true",
        "https://api.test/v1?api_key=«" RANDOM "»&q=1",
        "postgres://shop:«p@ss-w0rd»@db.test:5432/shop",
        "redis://:«swordfish»@cache.test",
        "curl -H 'Authorization: Bearer «" RANDOM "»'",
        "connect(\"«ghp_" RANDOM "»\")",
        "the key is «sk-proj-" RANDOM "».",
        "«sk-lm-a1B2c3D4:Hq4Tz8Wm2Kc6Vx0Rb5Nd» ",
        "id «AKIAQ4TZ8WM2KC6VX0RB»",
        "«eyJhbGciOiJub25lIn0.eyJzdWIiOiJhZGEifQ." RANDOM "»",
        "https://hooks.slack.com/services/«T0AB1/B0CD2/" RANDOM "»",
        "<password>«tide4pool»</password>",
        "- name: DB_PASSWORD\n  value: \"«otter-Pond-31»\"",
        "  password: «WinterLake2023»\n",
        "[smtp]\npassword = «Stamp7post»\n",
        "requirepass «r3disRiver42»",
        "CREATE USER shop WITH PASSWORD '«Finch-nest-5»';",
        "ALTER USER root IDENTIFIED BY '«Wren$ong77»';",
        "mongosh --password «Pine9cone» shop",
        "kubectl create secret generic db --from-literal=password=«Moss7stone»",
        "openssl pkcs12 -passout pass:«Fern22leaf»",
        "password: «Natasha1985»",
        "--password=«Misha1234»",
        "curl -H 'Accept: a; q=1' 'http://h/?a=1&b=2' -u ada:«tide4pool»",
        "ldapsearch -D cn=admin -w «Ldap8tree»",
        "psql \"host=db password=«Conn8string» dbname=shop\"",
        "Cookie: theme=dark; sessionid=«k2j4h6g8f0d1s3a5p7o9»; lang=en",
        "GET /maps?key=«Zq81LmX0pRt57VbN2kYw»&q=leith",
        "https://«a94f2c7e1b3d5f6a8c0e2b4d»@git.test/a.git",
        "Authorization: Token «9944b09199c62bcf9418ad84»",
        "smtp.login(\"ada@shop.test\", \"«Coral5reef»\")",
        "config.setPassword(\"«Maven8central»\");",
        "variable \"db_password\" {\n  default = \"«Topaz6gold»\"\n}",
        "<key>APIKey</key>\n<string>«b7e1c9a3f5d2e8b4a6c0»</string>",
        "<ClientSecret>«Lq8Zt2Vb6Nc0Rw3HdPm4x»</ClientSecret>",
        "The admin password is «Nickel8coin», so change it.",
        "Das WLAN-Passwort lautet «Sonne2024!»",
        "密码：«Panda8bamboo»",
        "machine db.test login ada password «tide4pool»\n",
        "-----BEGIN EC PRIVATE KEY-----\n«" KEY_LINE "»\n«ZXN0»\n-----END EC PRIVATE KEY-----\nok",
        "\"-----BEGIN PRIVATE KEY-----\\n«" KEY_LINE "»\\n-----END PRIVATE KEY-----\\n\"",
    };
    for (size_t i = 0; i < COUNT(cases); i++)
        assert_masks(cases[i]);
}

TEST(code_hashes_and_examples_stay) {
    static const char *const cases[] = {
        "token = lexer.next_token()\npassword = getpass(\"Password: \")\nmax_tokens = 4096",
        "api_key = os.environ[\"API_KEY\"]\nconnect(password=password, token=tok)",
        "wget http://h/a.zip -P downloads\naz login && mkdir -p build/out\ngrep ldap -w a.yaml",
        "cd mongo && mkdir -p data/db\ncargo test login -p auth-service",
        "    password=args.password\n    secret=secret2,\n",
        "password: string;\nsecret: Uint8Array\nINVALID_PASSWORD: Final[str]\n",
        "if (password == \"hunter42\" || token != other) {}",
        "API_KEY=your-key-here\nDB_PASSWORD=${DB_PASSWORD}\nSECRET=<secret>\nTOKEN=\nPASSWORD=$PW",
        "PASSWORD_FILE=/run/secrets/db\nSSH_KEY=~/.ssh/id_ed25519\nPWD=/srv/app2",
        "EOS_TOKEN = \"<eot>\"\nACCESS_TOKEN = \"access_token\"\n\"password\": \"Passwort\"",
        "commit 3f786850e387550fdab836ed7e6dc881de23001b id 123e4567-e89b-12d3-a456-426614174000",
        "postgres://user:password@localhost/db ssh://git@host.test:22/x http://[::1]:80/a@b",
        "AKIAIOSFODNN7EXAMPLE ghp_xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx",
        "sk-learn-is-a-library-for-python",
        ("-----BEGIN CERTIFICATE-----\n" KEY_LINE "\n-----END CERTIFICATE-----"),
        "if line == \"-----BEGIN PRIVATE KEY-----\":\n    read_the_rest_of_the_block(lines)",
        "mysql -u root -p shop; docker run -p3306:3306 mysql; curl -u $USER:$PASSWORD; mkdir -pv a",
        "token: Base64UrlString\nsecret: bytes32\nprivate_key: Ed25519PrivateKey\n",
        "| password | varchar255 | not null |",
        "The password is case-sensitive. The password must be 8-64 characters.",
        "Failed password for invalid user admin123 from 10.0.0.9",
        "login(\"ada\", password1)\nassertEqual(password, password2)\npassword = newHash1\n",
        "secret \"db-creds-v2\" created; compiler pass loop-unroll2 finished",
        "Set-Cookie: theme=dark; Expires=Wed, 01 May 2024 12:00:00 GMT",
        "https://firstname2lastname@host.test/r",
        "Enter your password: twice, please.\nThe secret: nobody knows.",
    };
    for (size_t i = 0; i < COUNT(cases); i++)
        assert_masks(cases[i]);
}

TEST(a_column_of_passwords_is_masked) {
    static const char *const cases[] = {
        "name,url,username,password\nshop,https://shop.test,ada,«swordfish»\nb,c,d,«T1de!pool»",
        "user;Password;note\r\n\r\nada;«swordfish»;\"two\r\nlines\"\r\nbo;\"«a;b\"\"c d»\";\r\n",
        "sep=;\nBenutzer;Passwort\nada;«schwertfisch»\n",
        "Staff accounts\n\nlogin_password\tlogin\n«swordfish»\tada\n\tbo\n«lantern»\tcy\n",
        ("\"url\",\"password\"\n\"postgres://a:«tide4pool»@db\",\"«x ghp_" RANDOM " y»\""),
        ("Sheet 1\n| User | Password |\n| --- | --- |\n| ada | «tide4pool» |\n| bo | «lantern» "
         "|\nok"),
        (" id | password  | api_key\n----+-----------+----\n  1 | «tide4pool» | «" RANDOM
         "»\n(1 row)"),
        "a, b\nuser, password\nada, «tide4pool»\n",
        ("user,password\nada,$2b$12$" RANDOM "\nbo,changeme\ncy,\n"),
        "| Mode | Password |\n|---|---|\n| basic | needed |\n| key | not needed |\n",
        "| Token | Meaning |\n|---|---|\n| utf8_start | the first |\n",
        "key,en,de\nlogin.secret,Password,Passwort\nlogin.name,Your name,Dein Name\n",
        "Give a name, password\nand host, which are kept\n",
        "    user, password,\n    host2, port2000,\n",
        "{\n\tread_password\n\tcount2++;\n}",
        "\tpassword\n0\t«swordfish»\n",
        "pub mod password;\npub mod session2;\n",
        "suite,pass,fail\nunit,1204,3\nscreen,FAIL,1\n",
        "user,pass\nada,«tide4pool»\nbo,«lantern»\n",
        "from a import Ed25519PublicKey, Ed25519PrivateKey\nfrom b import X, Ed448PrivateKey\n",
        "0x01:'mv', 0x02:'pw'\n0x03:'mw', 0x04:'kw'\n",
        "| User | Password |\n|---|---|\n| admin | `«Wiki4page»` |\n",
        "Name,Password (initial)\nAda,«lantern»\n",
        "id,has_password\n1,true\n2,false\n",
    };
    for (size_t i = 0; i < COUNT(cases); i++)
        assert_masks(cases[i]);
}

TEST(a_row_is_masked_without_its_header_once_the_file_is_known) {
    Placeholders table = {0};
    masking_learn(&table, STR("\xEF\xBB\xBFpassword,user\r\nlantern,ada\r\n4711,bob\r\n"));
    char *found = guarded(&table, "2\tlantern,ada\nusers.csv:3:4711,bob\nA lantern, 4711 of them.");
    assert_string_equal(
        found, "2\t" MASK(1) ",ada\nusers.csv:3:" MASK(2) ",bob\nA lantern, 4711 of them.");
    free(found);
    placeholders_free(&table);
}

TEST(so_are_neighbouring_cells_and_many_tokens_that_start_alike) {
    Placeholders table = {0};
    Buffer file = buffer_make(MIB);
    buffer_add(&file, STR("user,old_password,password,token\n"));
    for (int i = 0; i < 200; i++)
        buffer_addf(&file, "bob,apple,mango,acme_live_%03d" RANDOM "\n", i);
    masking_learn(&table, buffer_str(&file));
    char *found = guarded(&table, "bob,apple,mango,acme_live_000" RANDOM);
    assert_string_equal(found, "bob," MASK(1) "," MASK(2) "," MASK(3));
    free(found);
    buffer_free(&file);
    placeholders_free(&table);
}

TEST(what_is_hidden_for_good_is_hidden_in_its_repeats_too) {
    Buffer out = buffer_make(MIB);
    masking_hide(STR("Log in with T1de-p00l.\nDB_PASSWORD=T1de-p00l"), &out);
    assert_string_equal(
        out.data, "Log in with ([removed: credential]).\nDB_PASSWORD=([removed: credential])");
    buffer_free(&out);
}

TEST(a_known_credential_is_masked_wherever_it_stands) {
    Placeholders table = {0};
    masking_learn(&table, STR("-----BEGIN PRIVATE KEY-----\n" KEY_LINE "\nPASSWORD=postgres\n"));
    char *found = guarded(&table, KEY_LINE " postgres T1de-p00l\nPASS\xE2\x80\x8BWORD=T1de-p00l");
    assert_string_equal(found, MASK(1) " postgres " MASK(2) "\nPASSWORD=" MASK(2));
    free(found);
    placeholders_free(&table);
}

// NULL if it is refused.
static char *written_back(Placeholders *table, const char *original, const char *revised) {
    char *seen = guarded(table, original);
    Buffer out = buffer_make(BUFFER_DERIVED);
    const bool ok = document_restore(table, str(original), str(seen), str(revised ? revised : seen),
                                     &out, NULL);
    free(seen);
    if (!ok)
        buffer_free(&out);
    return ok ? buffer_take(&out) : NULL;
}

TEST(a_placeholder_goes_back_only_to_its_own_file) {
    Placeholders table = {0};
    char *text = written_back(&table, "PASSWORD=tide4pool\n", "A=1\nPASSWORD=" MASK(1) "\n");
    assert_string_equal(text, "A=1\nPASSWORD=tide4pool\n");
    free(text);
    assert_null(written_back(&table, "PASSWORD=other5pool\n", MASK(1)));
    assert_null(written_back(&table, "see " MASK(1), MASK(1)));
    assert_null(written_back(&table, "", "([removed: marker])"));
    placeholders_free(&table);
}

TEST(a_resumed_conversation_gives_out_no_old_number) {
    Placeholders table = {0};
    placeholders_reserve(&table, STR("PASSWORD=" MASK(1)));
    assert_null(written_back(&table, "PASSWORD=tide4pool\n", MASK(1)));
    placeholders_free(&table);
}

TEST(a_changed_line_keeps_its_soft_hyphens) {
    Placeholders table = {0};
    char *text = written_back(&table, "Donau\xC2\xADschiff, alt\nDonauschiff\n",
                              "Donauschiff, neu\nDonauschiff\n");
    assert_string_equal(text, "Donau\xC2\xADschiff, neu\nDonauschiff\n");
    free(text);
    placeholders_free(&table);
}

TEST(any_text_comes_back_unchanged) {
    static const char *const pieces[] = {
        "\n",           "\r\n",        " ",
        "word",         "\xC2\xAD",    "\xE2\x80\xAE\xE2\x80\xAC",
        "<|im_start|>", "<|im_",       "end|>",
        "[[OPEN:",      "]]",          "[[SHUTDOWN]]",
        "PASSWORD=",    "tide4pool",   ("ghp_" RANDOM),
        (MASK(1)),      "([removed: ", "])",
        "世",
    };
    uint64_t seed = 14;
    for (size_t round = 0; round < 2000; round++) {
        Buffer text = buffer_make(MIB);
        for (size_t i = roll(&seed, 12); i > 0; i--)
            buffer_add(&text, str(pieces[roll(&seed, COUNT(pieces))]));
        Placeholders table = {0};
        char *back = written_back(&table, buffer_text(&text), NULL);
        if (!back)
            fail_msg("refused: %s", buffer_text(&text));
        assert_string_equal(back, buffer_text(&text));
        free(back);
        placeholders_free(&table);
        buffer_free(&text);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(credentials_are_masked),
        cmocka_unit_test(code_hashes_and_examples_stay),
        cmocka_unit_test(a_column_of_passwords_is_masked),
        cmocka_unit_test(a_row_is_masked_without_its_header_once_the_file_is_known),
        cmocka_unit_test(so_are_neighbouring_cells_and_many_tokens_that_start_alike),
        cmocka_unit_test(what_is_hidden_for_good_is_hidden_in_its_repeats_too),
        cmocka_unit_test(a_known_credential_is_masked_wherever_it_stands),
        cmocka_unit_test(a_placeholder_goes_back_only_to_its_own_file),
        cmocka_unit_test(a_resumed_conversation_gives_out_no_old_number),
        cmocka_unit_test(a_changed_line_keeps_its_soft_hyphens),
        cmocka_unit_test(any_text_comes_back_unchanged),
    };
    settings = settings_parse(STR(""), "test", NULL);
    const int failed = cmocka_run_group_tests(tests, NULL, NULL);
    settings_free(settings);
    return failed;
}
