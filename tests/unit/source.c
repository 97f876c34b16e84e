#include "document/source.h"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include "tests/support/test.h"
#include "tests/support/tool_rig.h"

static void take_text(void *context, Str text, const char *error) {
    ToolRig *rig = context;
    free(rig->output);
    rig->output = error ? xformat("error: %s", error) : str_copy(text);
    rig->done = true;
}

static void take_attachment(void *context, const Attachment *attachment, const char *error) {
    take_text(context, attachment ? attachment->text : STR(""), error);
}

static SourceReading *start(ToolRig *rig, const char *path) {
    return source_attach_file(rig->loop, path, (AttachSetup){path, NULL, take_attachment, rig});
}

static const char *await_text(ToolRig *rig) {
    assert_false(rig->done);
    loop_run_until(rig->loop, &rig->done);
    rig->done = false;
    return rig->output;
}

static const char *attach(ToolRig *rig, const char *path, Str bytes) {
    if (bytes.data)
        put_bytes(path, bytes);
    rig->done = false;
    start(rig, path);
    return await_text(rig);
}

RIG_TEST(reads_text_as_people_save_it) {
    const Str forms[] = {STR("é\n\nb"), STR("\xEF\xBB\xBFé\r\n\r\nb"),
                         STR("\xFF\xFE\xE9\0\r\0\n\0\n\0b\0")};
    for (size_t i = 0; i < COUNT(forms); i++)
        assert_string_equal(attach(rig, "a.txt", forms[i]), "é\n\nb");
    assert_string_equal(attach(rig, "a.txt", STR(" \n")), "error: a.txt is empty");
    assert_string_equal(attach(rig, "a.txt", STR("GIF89a is a format")), "GIF89a is a format");
    source_read_bytes(rig->loop, STR("<p>K\xF6ln"), "page", "Text/HTML; Charset=\"ISO-8859-1\"",
                      take_text, rig);
    assert_string_equal(await_text(rig), "Köln\n");
}

RIG_TEST(says_what_it_cannot_read) {
    const struct {
        const char *path;
        Str bytes;
        const char *words;
    } cases[] = {
        {"absent", NO_FILE, "error: cannot read absent: No such file"},
        {"/dev/zero", NO_FILE, "is a device"},
        {"a.png", STR("\x89PNG\r\n"), "error: the image a.png is cut short"},
        {"a.gif", STR("GIF89a\1\0"), "convert it to PNG or JPEG"},
        {"a.doc", STR("\xD0\xCF\x11\xE0"), "save it as .docx"},
        {"a.docx", STR("PK\3\4\0"), "cannot read a.docx: it is damaged"},
        {"a.out", STR("a\0b"), "error: a.out is binary"},
        {"a.txt", STR("K\xF6ln"), "error: a.txt: it is not valid UTF-8 text at byte 2"},
        {"a.html", STR("<script>draw()</script>"), "may need JavaScript"},
    };
    for (size_t i = 0; i < COUNT(cases); i++)
        assert_contains(attach(rig, cases[i].path, cases[i].bytes), cases[i].words);
}

RIG_TEST(reads_a_pipe_without_blocking) {
    assert_int_equal(mkfifo("pipe", 0600), 0);
    source_cancel(start(rig, "pipe"));
    start(rig, "pipe");
    const int writer = open("pipe", O_WRONLY);
    assert_int_equal(write(writer, "ab", 2), 2);
    loop_step(rig->loop);
    assert_int_equal(write(writer, "c", 1), 1);
    close(writer);
    assert_string_equal(await_text(rig), "abc");
}

RIG_TEST(gives_the_text_of_a_page) {
    static const char *const cases[][2] = {
        {"<title>T</title><style>p{}</style><p>a &amp;\n b&eacute;<script>x()</script><!-- c -->",
         "T\na & bé\n"},
        {"<nav>menu</nav><h2>H</h2><ul><li><p>one<li>t<b>w</b>o</ul>", "## H\n- one\n- two\n"},
        {"<table><tr><th>a<th>b<tr><td><p>1</p><td>10<sup>2</sup></table>",
         "| a | b |\n| 1 | 10^2 |\n"},
        {"<table><tr><th>a<th>b<tr><td><td>2</table>", "| a | b |\n| | 2 |\n"},
        {"x<pre>a\n  b</pre>y<br>z <i hidden>no</i><template>no</template>", "x\na\n  b\ny\nz\n"},
        {"1 < 2 <", "1 < 2 <\n"},
    };
    for (size_t i = 0; i < COUNT(cases); i++)
        assert_string_equal(attach(rig, "a.HTML", str(cases[i][0])), cases[i][1]);
    assert_string_equal(attach(rig, "piped", STR("\n<!DOCTYPE html><p>a")), "a\n");
    assert_string_equal(attach(rig, "a.php", STR("<html><p>a")), "<html><p>a");
}

RIG_TEST(reads_a_deeply_nested_page) {
    static const char *const openers[] = {"<div>", "<b>", "<ul><li>", "<table><tr><td>", "<x-y>"};
    for (size_t i = 0; i < COUNT(openers); i++) {
        Buffer page = buffer_make(BUFFER_DERIVED);
        for (int depth = 0; depth < 30000; depth++)
            buffer_add(&page, str(openers[i]));
        buffer_add(&page, STR("deep<script>no</script>"));
        assert_true(str_contains(str(attach(rig, "a.html", buffer_str(&page))), STR("deep")));
        assert_lacks(rig->output, "no");
        buffer_free(&page);
    }
}

RIG_TEST(tags_in_a_script_are_no_depth) {
    Buffer page = buffer_make(MIB);
    for (int i = 0; i < 1000; i++)
        buffer_add(&page, STR("<script>'<table>'</script>"));
    buffer_add(&page, STR("<table><tr><td>1<td>2</table>"));
    assert_string_equal(attach(rig, "a.html", buffer_str(&page)), "| 1 | 2 |\n");
    buffer_free(&page);
}

// With no cross-reference table, which pdftotext makes for itself.
static void put_pdf(const char *drawing) {
    char *pdf = xformat("%%PDF-1.4\n1 0 obj <</Type/Catalog/Pages 2 0 R>> endobj\n"
                        "2 0 obj <</Type/Pages/Kids[3 0 R 5 0 R]/Count 2>> endobj\n"
                        "5 0 obj <</Type/Page/Parent 2 0 R/MediaBox[0 0 300 100]>> endobj\n"
                        "3 0 obj <</Type/Page/Parent 2 0 R/MediaBox[0 0 300 100]/Contents 4 0 R"
                        "/Resources<</Font<</F<</Type/Font/Subtype/Type1/BaseFont/Courier>>>>>>>>"
                        " endobj\n4 0 obj <</Length %zu>> stream\n%s\nendstream endobj\n"
                        "trailer <</Root 1 0 R>>\n%%%%EOF\n",
                        strlen(drawing), drawing);
    put_bytes("a.pdf", str(pdf));
    free(pdf);
}

RIG_TEST(reads_a_pdf) {
    put_pdf("BT /F 12 Tf 10 50 Td (High water at six) Tj ET");
    if (strstr(attach(rig, "a.pdf", NO_FILE), "needs pdftotext"))
        skip();
    assert_true(str_starts(str(rig->output), STR("High water at six\n")));
    assert_true(str_ends(str(rig->output), STR("\n[Page 2 has no text; it may be a scan.]\n")));
    assert_int_equal(tool_rig_call(rig, "read_file", "{'path':'a.pdf'}"), ACTION_DONE);
    assert_contains(rig->output, "High water at six");
    put_pdf("0 0 10 10 re f");
    assert_contains(attach(rig, "a.pdf", NO_FILE), "probably a scan");
    assert_contains(attach(rig, "a.pdf", STR("%PDF-1.4 cut")), "error: cannot read the PDF a.pdf");
    assert_contains(attach(rig, "a.pdf", STR("\r\n%PDF-1.4 cut")), "cannot read the PDF");
}

RIG_TEST(says_how_to_get_pdftotext) {
    char *before = xstrdup(getenv("PATH"));
    setenv("PATH", rig->home, 1);
    attach(rig, "a.pdf", STR("%PDF-1.4"));
    setenv("PATH", before, 1);
    free(before);
    assert_contains(rig->output, "needs pdftotext; install poppler-utils");
}

RIG_TEST(reads_a_large_file) {
    char *text = xformat("a%*s\r\n", 1000000, "b");
    put_bytes("a.txt", str(text));
    const Str got = str(attach(rig, "a.txt", NO_FILE));
    assert_int_equal(got.length, 1000002);
    assert_true(str_ends(got, STR(" b\n")));
    free(text);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        rig_test(reads_text_as_people_save_it),
        rig_test(says_what_it_cannot_read),
        rig_test(reads_a_pipe_without_blocking),
        rig_test(gives_the_text_of_a_page),
        rig_test(reads_a_deeply_nested_page),
        rig_test(tags_in_a_script_are_no_depth),
        rig_test(reads_a_pdf),
        rig_test(says_how_to_get_pdftotext),
        rig_test(reads_a_large_file),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
