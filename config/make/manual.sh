#!/bin/sh
# Prints the man page of the program named. Its commands and options come from its own --help.
set -eu
program=$1

# Turns one command's help into a subsection.
section() {
    "$program" "$1" --help | sed -e 's/\\/\\e/g' -e 's/-/\\-/g' | awk -v name="$1" -v summary="$2" '
        /^Usage:/ {
            print ".SS " name
            print ".B " (name == "chat" ? "chaperone [OPTIONS]" : substr($0, 8))
            print ".PP"
            print toupper(substr(summary, 1, 1)) substr(summary, 2) "."
        }
        /^Options:/ { listing = 1; next }
        /^$/ { listing = 0 }
        listing && !/\\-\\-(help|version) / {
            sub(/^ +/, "")
            match($0, /  +/)
            print ".TP\n.B " substr($0, 1, RSTART - 1) "\n\\&" substr($0, RSTART + RLENGTH)
        }'
}

cat <<END
.TH CHAPERONE 1 "" "$("$program" --version)"
.SH NAME
chaperone \\- chat with a local model, and treat it as untrusted
.SH SYNOPSIS
.B chaperone
.RI [ COMMAND "] [" OPTIONS ]
.SH DESCRIPTION
A terminal chat client for LM Studio and other OpenAI-compatible servers.
The model edits a draft of your files and runs commands in a sandbox, and you review the result.
.PP
Nothing of yours is read, changed or sent away unless you asked for it or approved it.
Nothing is shown before it is checked.
Structured output is valid or flagged, never guessed.
Every verdict is on record.
.PP
With no command the chat opens, where F1 lists its keys and commands.
Every command takes
.BR \\-\\-help .
.SH COMMANDS
END
"$program" --help | sed -n '/^Commands/,/^$/s/^  //p' | while read -r name summary; do
    section "$name" "$summary"
done
cat <<'END'
.SH EXIT STATUS
.TP
.B 0
Done.
.TP
.B 1
Failed or incomplete.
.TP
.B 2
Bad usage, settings or input file.
.TP
.B 3
A guard withheld the reply, blocked or declined a call, or flagged the value.
.SH ENVIRONMENT
.TP
.B CHAPERONE_URL
The server, unless
.B \-\-url
is given.
.TP
.B LM_API_TOKEN
The token for the usual server, if it wants one.
.B \-\-api\-key\-env
names the variable for another.
.TP
.B CHAPERONE_SERVE_TOKEN
The token that clients of
.B serve
must send.
.TP
.BR HF_TOKEN ", " HF_ENDPOINT
The token and the address of the hub that models are downloaded from.
.TP
.B SSL_CERT_FILE
A private certificate authority.
.TP
.BR VISUAL ", " EDITOR ", " SHELL
The programs for Ctrl-G and for
.BI ! command
in the chat.
.TP
.B NO_COLOR
Turns colours off.
.SH FILES
.TP
.I ~/.config/chaperone/config.yaml
The settings. XDG_CONFIG_HOME moves them.
.TP
.I ~/.local/share/chaperone/chaperone.db
The log: conversations, verdicts, memories and the copies for undo. XDG_DATA_HOME moves it.
.TP
.I ~/.local/share/chaperone/drafts
Changes that wait for your review.
.TP
.I ~/.cache/chaperone
Downloaded models. XDG_CACHE_HOME moves them.
.SH SEE ALSO
The manual, in
.I share/doc/chaperone
under the prefix where chaperone is installed.
END
