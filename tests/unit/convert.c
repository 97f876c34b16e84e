#include "document/convert.h"

#include "document/image_metadata.h"
#include "document/office/number_format.h"
#include "document/path_forms.h"
#include "document/zip.h"
#include "os/file.h"
#include "tests/support/archive.h"
#include "tests/support/test.h"

static char *convert(const char *name, Str bytes) {
    Buffer text = buffer_make(MIB);
    Error error = {0};
    const bool ok = convert_to_text(&(RawDocument){.bytes = bytes, .name = name}, &text, &error);
    char *result = ok ? buffer_take(&text) : xformat("error: %s", error.message);
    buffer_free(&text);
    error_clear(&error);
    return result;
}

static void assert_reads(const char *name, Str bytes, const char *wanted) {
    char *text = convert(name, bytes);
    assert_string_equal(text, wanted);
    free(text);
}

// Frees the archive.
static void assert_archive(Buffer archive, const char *wanted) {
    assert_reads("a", buffer_str(&archive), wanted);
    buffer_free(&archive);
}

TEST(a_page_keeps_its_meaning) {
    static const char *const cases[][2] = {
        {"<p>Now <del>48</del> <ins>35</ins>", "Now [struck out: 48] 35\n"},
        {"<s><p>a<p>b</p></s>c", "[struck out: a]\n[struck out: b]\nc\n"},
        {"<style>b.was, .x {text-decoration:line-through}</style><b class='p was'>9</b>8",
         "[struck out: 9]8\n"},
        {"a<i style='DISPLAY : none'>b</i>", "a\n"},
        {"101<sub>2</sub> x<sup>n+1</sup> 35<a role=doc-noteref href=#n>1</a>",
         "101_2 x^(n+1) 35^1\n"},
        {"<math><mfrac><mn>1</mn><msup><mi>x</mi><mn>2</mn></msup></mfrac></math>", "(1)/(x^2)\n"},
        {"<ol start=7><li>a<ol type=i><li value=4>b</ol><li>c</ol>", "7. a\n  iv. b\n8. c\n"},
        {"<ol reversed><li>a<li>b</ol>", "2. a\n1. b\n"},
        {"<a href='/f?a=1&amp;b'>form</a>, <a href=#top>top</a> <a "
         "href=http://x.example>http://x.example</a>",
         "form (/f?a=1&b), top http://x.example\n"},
        {"<table><tr><td rowspan=2>M<td>a<td>b<tr><td>c<td>d<tr><td colspan=2>e<td>f</table>",
         "| M | a | b |\n| M | c | d |\n| e | | f |\n"},
        {"<table><tr><td>a<br>b<td>c|d<td><table><tr><td>e<td>f</table></table>",
         "| a / b | c\\|d | \\| e \\| f \\| |\n"},
        {"<table><tr><td><h1>Layout</h1><p>text</table>", "# Layout\ntext\n"},
        {"<![if !lists]>1.<![endif]> a &#150; <img alt=map> <input type=checkbox checked>",
         "1. a – [image: map] [x]\n"},
        {"<!-- <meta charset=koi8-r> --><meta charset=ISO-8859-1>\x93K\xF6ln\x94", "“Köln”\n"},
        {"<meta charset=utf-16>Köln", "Köln\n"},
    };
    for (size_t i = 0; i < COUNT(cases); i++)
        assert_reads("a.html", str(cases[i][0]), cases[i][1]);
}

TEST(a_notebook_is_its_cells) {
    assert_reads(
        "a.ipynb",
        STR("{\"cells\": [{\"cell_type\": \"markdown\", \"source\": "
            "\"![](data:image/png;base64,AA)\"},"
            "{\"cell_type\": \"code\", \"source\": [\"a\\n\", \"b\"], \"outputs\": [{\"data\": "
            "{\"image/png\": \"AA\"}}, {\"traceback\": [\"\\u001b[0;31mOops\"]}]}]}"),
        "[Cell 1]\n![]([a picture])\n\n[Cell 2]\n```\na\nb\n```\n"
        "Output: [a picture]\nOutput:\nOops\n");
}

// tests/unit/office holds one small text and one small sheet, as these programs saved them.
TEST(reads_what_real_programs_wrote) {
    static const char *const fee = "The fee is [struck out: 48.00] 35.00";
    static const char *const list = "3. Drain\n4. Rinse\n  a. cold\n  b. warm\n";
    static const char *const rota = "| Day | Cook | Dish |\n| Monday | | Soup |\n";
    const char *const cases[][5] = {
        {"pandoc.docx", fee, list, rota, "x^2+(a)/(b)"},
        {"libreoffice.docx", fee, list, rota, "\n# Dues\n"},
        {"pandoc.odt", fee, list, rota, "[note: Since May.], see the form (https://example.org/"},
        {"pandoc.epub", fee, list, rota, "35.00^1"},
        {"pandoc.pptx", fee, list, rota, "[speaker's notes] Speak slowly.\n# Slide 3"},
        {"libreoffice.odt", "# Rota", "| Monday | Bo | Stew |", "1. one", "[comment: Why?]"},
        {"libreoffice.xlsx", "| f5 | 2024-03-15 |", "| | | | TRUE |\n| [struck out: old] | 3 |",
         "| a\\|b / c |\n[comment on B2: Check this]", "# Hidden sheet: Old\n| x |"},
        {"libreoffice.ods", "# Sheet: Dues", "| f4 | 01234 |", "| | | | TRUE |", "12.5%"},
    };
    for (size_t i = 0; i < COUNT(cases); i++) {
        char *path = xformat("tests/unit/office/%s", cases[i][0]);
        Buffer bytes = buffer_make(MIB);
        assert_true(file_read(path, &bytes, NULL));
        char *text = convert("any name", buffer_str(&bytes));
        for (size_t part = 1; part < COUNT(cases[i]); part++)
            assert_contains(text, cases[i][part]);
        assert_reads("a", str_slice(buffer_str(&bytes), 0, bytes.length / 2),
                     "error: cannot read a: it is damaged or cut short");
        free(text);
        buffer_free(&bytes);
        free(path);
    }
}

#define ITEM(level, text)                                                                          \
    "<p><pPr><numPr><ilvl val='" level "'/><numId val='1'/></numPr></pPr><r><t>" text "</t></r></" \
    "p>"

TEST(a_word_file_is_what_word_shows) {
    assert_archive(
        archive_package(
            "<document>" ITEM("0", "a") ITEM("1", "b") ITEM("0", "c") ITEM(
                "1", "d") "<p><del><r><delText>9</delText></r><r><delText>00</delText></r></del>"
                          "<ins><r><t>950</t></r></ins><r><rPr><vanish/></rPr><t>unseen</t></r></p>"
                          "<p><r><instrText> HYPERLINK \"http://x.example\"</instrText>"
                          "<fldChar fldCharType='separate'/><t>here</t><fldChar "
                          "fldCharType='end'/></r></p>"
                          "<tbl><tr><tc><tcPr><vMerge "
                          "val='restart'/></tcPr><p><r><t>M</t></r></p></tc><tc/></tr>"
                          "<tr><tc><tcPr><vMerge/></tcPr></tc><tc><p><r><t>x</t></r></p></tc></"
                          "tr></tbl></document>",
            "<numbering><abstractNum abstractNumId='5'><lvl ilvl='0'><lvlText val='%1.'/></lvl>"
            "<lvl ilvl='1'><numFmt val='lowerLetter'/><lvlText val='%1(%2)'/></lvl></abstractNum>"
            "<num numId='1'><abstractNumId val='5'/></num></numbering>",
            "<styles/>"),
        "1. a\n  1(a) b\n2. c\n  2(a) d\n[struck out: 900]950\nhere (http://x.example)\n"
        "| M |\n| M | x |\n");
}

TEST(a_sheet_keeps_its_columns_and_its_epoch) {
    assert_archive(archive_package("<workbook xmlns:r='r'><workbookPr date1904='1'/><sheets>"
                                   "<sheet name='S' r:id='r1'/></sheets></workbook>",
                                   "<w><row><c r='B1' s='1'><v>1</v></c><c><f>A1*2</f></c>"
                                   "<c r='E1' t='inlineStr'><is><t>a_x0041_</t></is></c></row></w>",
                                   "<s><cellXfs><xf/><xf numFmtId='14'/></cellXfs></s>"),
                   "# Sheet: S\n| | 1904-01-02 | =A1*2 | | aA |\n");
}

TEST(a_slide_has_its_charts_numbers) {
    assert_archive(
        archive_package("<presentation xmlns:r='r'><sldIdLst><sldId id='9' r:id='r1'/>"
                        "</sldIdLst></presentation>",
                        "<sld show='0'><bar><ser><tx><v>Cod</v></tx><cat><pt idx='1'><v>May"
                        "</v></pt></cat><val><pt idx='1'><v>4</v></pt></val></ser></bar></sld>",
                        "<s/>"),
        "# Slide 1 (hidden)\n| Chart | | May |\n| Cod | | 4 |\n");
}

TEST(numbers_are_as_a_spreadsheet_shows_them) {
    static const struct {
        double value;
        const char *code, *shown;
    } cases[] = {
        {0.1 + 0.2, "General", "0.3"},
        {0.125, "0.0%", "12.5%"},
        {-2.675, "\"$\"#,##0.00;(\"$\"#,##0.00)", "-$2.68"},
        {1234.5, "[Red]#,##0.00 [$€-407]", "1234.50 €"},
        {1234, "00000", "01234"},
        {20, "0.## \"days\"", "20 days"},
        {1234567, "0.0,,", "1234567"},
        {45366.75, "dd/mm/yy hh:mm", "2024-03-15 18:00"},
        {59, "d-mmm", "1900-02-28"},
        {0.99999999, "h:mm:ss", "00:00:00"},
        {1.5, "[h]:mm", "36:00:00"},
        {-1, "yyyy", "-1"},
    };
    for (size_t i = 0; i < COUNT(cases); i++) {
        Buffer shown = buffer_make(KIB);
        number_format_add(&shown, cases[i].value, cases[i].code, false);
        assert_string_equal(buffer_text(&shown), cases[i].shown);
        buffer_free(&shown);
    }
}

TEST(a_package_reaches_no_file_and_stays_within_limits) {
    assert_archive(archive_package("<!DOCTYPE d [<!ENTITY e SYSTEM 'LICENSE'>]>"
                                   "<document><p><r><t>a</t><t>&e;</t></r></p></document>",
                                   "<n/>", "<s/>"),
                   "a\n");
    assert_archive(archive_package("<document>", "<n/>", "<s/>"),
                   "error: cannot read a: its XML is damaged");
    assert_archive(
        archive_of((const char *[]){
            "content.xml",
            "<document-content><body><table><table-row number-rows-repeated='1000000000'>"
            "<table-cell><p>again</p></table-cell></table-row></table></body></document-content>",
            NULL}),
        "error: a has more text than the limit of 1 MiB");

    Buffer archive = archive_of((const char *[]){"a.txt", "four", NULL});
    Zip *zip = zip_from_bytes(buffer_str(&archive), NULL);
    Buffer small = buffer_make(3);
    Error error = {0};
    assert_false(zip_read_file(zip, "A.TXT", &small, &error));
    assert_contains(error.message, "unpacks to more than the limit");
    error_clear(&error);
    buffer_free(&small);
    zip_free(zip);
    buffer_free(&archive);
}

TEST(a_dropped_path_comes_in_many_forms) {
    Str rest = STR("/a\\ \\(1\\) '/Ada'\\''s' \"/c d\"\nfile://host/e%20%C3%A9%2 ");
    static const char *const paths[] = {"/a (1)", "/Ada's", "/c d", "/e é%2"};
    for (size_t i = 0; i < COUNT(paths); i++) {
        char *path = path_take_word(&rest);
        assert_string_equal(path, paths[i]);
        free(path);
    }
}

TEST(html5_names_are_characters) {
    assert_reads("a.html",
                 STR("&check; 5&dollar; &LT;b&GT; &amp;check; &nosuch; &eacute;&fjlig; &star"),
                 "✓ 5$ <b> &check; &nosuch; éfj &star\n");
}

// Every shorter start of the image must be safe to read too.
static void assert_strips(void (*strip)(Str, Buffer *), Str image, Str wanted) {
    for (size_t length = 0; length <= image.length; length++) {
        Buffer out = buffer_make(KIB);
        strip(str_slice(image, 0, length), &out);
        assert_true(length < image.length || str_equal(buffer_str(&out), wanted));
        buffer_free(&out);
    }
}

TEST(an_image_loses_all_but_its_picture) {
#define PNG_START "\x89PNG\r\n\x1A\n\0\0\0\1IHDRh....\0\0\0\1tRNSt...."
#define PNG_END "\0\0\0\2IDATxy....\0\0\0\0IEND...."
    assert_strips(image_strip_png,
                  STR(PNG_START "\0\0\0\5tEXtLeith....\0\0\0\3eXIfGPS...." PNG_END "more"),
                  STR(PNG_START PNG_END));
#define JPEG_START "\xFF\xD8\xFF\xE0\0\7JFIF\0"
#define JPEG_END "\xFF\xDB\0\4\xFF\xD9\xFF\xDA\0\3s..\xFF\0.\xFF\xD0.\xFF\xD9"
    assert_strips(image_strip_jpeg,
                  STR(JPEG_START "\xFF\xE1\0\x23"
                                 "Exif\0\0II*\0\x08\0\0\0\1\0\x12\1\3\0\1\0\0\0\6\0\0\0Leith"
                                 "\xFF\xFE\0\5Ada" JPEG_END "\xFF\xD8video"),
                  STR(JPEG_START
                      "\xFF\xE1\0\x22"
                      "Exif\0\0MM\0*\0\0\0\x08\0\1\1\x12\0\3\0\0\0\1\0\6\0\0\0\0\0\0" JPEG_END));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_page_keeps_its_meaning),
        cmocka_unit_test(a_notebook_is_its_cells),
        cmocka_unit_test(reads_what_real_programs_wrote),
        cmocka_unit_test(a_word_file_is_what_word_shows),
        cmocka_unit_test(a_sheet_keeps_its_columns_and_its_epoch),
        cmocka_unit_test(a_slide_has_its_charts_numbers),
        cmocka_unit_test(numbers_are_as_a_spreadsheet_shows_them),
        cmocka_unit_test(a_package_reaches_no_file_and_stays_within_limits),
        cmocka_unit_test(a_dropped_path_comes_in_many_forms),
        cmocka_unit_test(html5_names_are_characters),
        cmocka_unit_test(an_image_loses_all_but_its_picture),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
