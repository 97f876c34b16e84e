#include "guard/content/secret_name.h"

#include "guard/content/credential_value.h"

// How a setting's name ends, in lower case and with "_" between its words.
static const struct {
    const char *ending;
    SecretName kind;
} name_endings[] = {
    {"public_key", NAME_PLAIN},
    {"pub_key", NAME_PLAIN},
    {"gpg_key", NAME_PLAIN},
    {"page_token", NAME_PLAIN},
    {"next_token", NAME_PLAIN},
    {"lock_token", NAME_PLAIN},
    {"request_token", NAME_PLAIN},
    {"change_token", NAME_PLAIN},
    {"continuation_token", NAME_PLAIN},
    {"password", NAME_PASSWORD},
    {"passwd", NAME_PASSWORD},
    {"passphrase", NAME_PASSWORD},
    {"_pass", NAME_PASSWORD},
    {"requirepass", NAME_PASSWORD},
    {"storepass", NAME_PASSWORD},
    {"bindpw", NAME_PASSWORD},
    {"rootpw", NAME_PASSWORD},
    {"keypass", NAME_PASSWORD},
    {"masterauth", NAME_PASSWORD},
    {"_pwd", NAME_PASSWORD},
    {"_pw", NAME_PASSWORD},
    {"_psk", NAME_PASSWORD},
    {"secret", NAME_PASSWORD},
    {"secret_key", NAME_PASSWORD},
    {"secret_key_base", NAME_TOKEN},
    {"token", NAME_TOKEN},
    {"apikey", NAME_TOKEN},
    {"api_key", NAME_TOKEN},
    {"access_key", NAME_TOKEN},
    {"account_key", NAME_TOKEN},
    {"private_key", NAME_TOKEN},
    {"auth_key", NAME_TOKEN},
    {"app_key", NAME_TOKEN},
    {"master_key", NAME_TOKEN},
    {"signing_key", NAME_TOKEN},
    {"encryption_key", NAME_TOKEN},
    {"license_key", NAME_TOKEN},
    {"preshared_key", NAME_TOKEN},
    {"client_key_data", NAME_TOKEN},
    {"_auth", NAME_TOKEN},
    {"_credential", NAME_TOKEN},
    {"_credentials", NAME_TOKEN},
    {"_totp", NAME_TOKEN},
    {"_pat", NAME_TOKEN},
    {"_key", NAME_KEY},
    {"_salt", NAME_KEY},
    {"_sig", NAME_KEY},
    {"signature", NAME_KEY},
};

bool secret_name_ends_in_phrase(Str text) {
    static const char *const phrases[] = {
        "passwort",
        "kennwort",
        "mot de passe",
        "contraseña",
        "пароль",
        "Пароль",
        "密码",
        "密码：",
        "identified by",
        "ConvertTo-SecureString",
        "snmp-server community",
        "password 0",
        "secret 0",
    };
    for (size_t i = 0; i < COUNT(phrases); i++)
        if (str_equal_any_case(
                str_from(text, text.length - size_min(text.length, strlen(phrases[i]))),
                str(phrases[i])))
            return true;
    return false;
}

SecretName secret_name_kind(Str name) {
    // Most names end in none of the endings' last letters.
    const size_t last = bytes_skip_back(name, name.length, "0123456789_- ") - 1;
    if (byte_is_alphanumeric(byte_at(name, last)) &&
        !byte_in((char)(name.data[last] | 0x20), "adeghklnpstwy"))
        return NAME_PLAIN;
    char words[2 * LONGEST_NAME + 1] = "_";
    size_t length = 1;
    for (size_t i = 0; i < name.length; i++) {
        const char c = name.data[i];
        if (byte_is_upper(c) && byte_is_lower(byte_at(name, i - 1)))
            words[length++] = '_';
        words[length++] = (char)(byte_is_alphanumeric(c) ? c | 0x20 : '_');
    }
    while (byte_is_digit(words[length - 1]) || (length > 1 && words[length - 1] == '_'))
        length--;
    for (size_t i = 0; i < COUNT(name_endings); i++) {
        const char *ending = name_endings[i].ending;
        if (str_ends((Str){words, length}, str(ending)))
            return name_endings[i].kind;
    }
    return NAME_PLAIN;
}
