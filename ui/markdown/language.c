#include "ui/markdown/language.h"

#define C_COMMENTS .comment = "//", .comment_open = "/*", .comment_close = "*/"
#define C_FLOW "if else for while do switch case default break continue return "
#define EXCEPTIONS "try catch finally throw "

const Language languages[] = {
    {"c h cpp c++ cc hpp cuda objc glsl",
     C_FLOW EXCEPTIONS "goto sizeof typedef struct union enum static const extern inline volatile "
                       "class public private protected virtual override template typename "
                       "namespace using new delete this constexpr operator true false NULL nullptr",
     "void bool char short int long float double signed unsigned auto size_t ssize_t int8_t "
     "int16_t int32_t int64_t uint8_t uint16_t uint32_t uint64_t FILE string vector",
     C_COMMENTS, .characters = true, .directives = true},
    {"python py python3",
     "and as assert async await break case class continue def del elif else except finally for "
     "from global if import in is lambda match nonlocal not or pass raise return try while with "
     "yield True False None",
     "self int float str bytes bool list dict set tuple object print len range open enumerate zip",
     .comment = "#", .long_quote = "\"\"\""},
    {"javascript js jsx mjs typescript ts tsx node",
     C_FLOW EXCEPTIONS "function const let var class extends new this super import export from as "
                       "async await yield of in typeof instanceof delete static interface type "
                       "enum implements readonly public private true false null undefined",
     "string number boolean any unknown void never Array Object Promise Map Set JSON Math console",
     C_COMMENTS, .long_quote = "`"},
    {"rust rs",
     "as async await break const continue crate dyn else enum extern fn for if impl in let loop "
     "match mod move mut pub ref return self static struct super trait type unsafe use where "
     "while true false",
     "i8 i16 i32 i64 i128 isize u8 u16 u32 u64 u128 usize f32 f64 bool char str String Vec Box "
     "Option Result Self Some None Ok Err",
     C_COMMENTS, .characters = true},
    {"go golang",
     C_FLOW "chan const defer fallthrough func go goto import interface map package range select "
            "struct type var true false nil",
     "any bool byte rune string error int int8 int16 int32 int64 uint uint8 uint16 uint32 uint64 "
     "float32 float64 make len append",
     C_COMMENTS, .long_quote = "`", .characters = true},
    {"java kotlin kt scala csharp cs c# swift dart groovy",
     C_FLOW EXCEPTIONS "class interface enum struct record object extends implements abstract "
                       "final static public private protected internal override new this self "
                       "super import package namespace using throws var val let fun func def when "
                       "guard in is as async await foreach true false null nil",
     "void boolean bool byte char short int long float double string String Int Double Bool "
     "Boolean List Map",
     C_COMMENTS, .long_quote = "\"\"\""},
    {"sh bash zsh shell fish console powershell ps1 make makefile cmake",
     "if then else elif fi for while until do done case esac in function return exit export local",
     "cd echo printf read set source sudo test", .comment = "#"},
    {"dockerfile docker",
     "FROM AS RUN CMD COPY ADD ENV ARG EXPOSE ENTRYPOINT WORKDIR USER VOLUME LABEL",
     .comment = "#"},
    {"ruby rb perl elixir r julia",
     "begin case class def defmodule do else elsif elseif end ensure for function if in module my "
     "next require rescue return self sub then unless until use when while yield true false nil",
     .comment = "#"},
    {"php",
     C_FLOW EXCEPTIONS "function fn class extends new public private protected static echo foreach "
                       "as use namespace true false null",
     "int float string bool array void", C_COMMENTS},
    {"lua",
     "and break do else elseif end for function if in local not or repeat return then until while "
     "true false nil",
     .comment = "--", .comment_open = "--[[", .comment_close = "]]"},
    {"sql sqlite mysql postgresql psql",
     "select from where and or not in is null like between as on join left right inner outer group "
     "order by having limit distinct union all insert into values update set delete create alter "
     "drop table index view primary foreign key references unique default case when then else end "
     "with exists asc desc",
     "int integer real text blob varchar char boolean date timestamp count sum avg min max",
     .comment = "--", .comment_open = "/*", .comment_close = "*/", .any_case = true},
    {"json jsonc jsonl json5", "true false null", C_COMMENTS, .keys = true},
    {"yaml yml toml ini conf env", "true false null", .comment = "#", .keys = true},
    {"css scss less", "important", .comment_open = "/*", .comment_close = "*/", .keys = true},
    {"html xml svg vue", .comment_open = "<!--", .comment_close = "-->", .tags = true},
    {"diff patch", .diff = true},
    {0},
};
