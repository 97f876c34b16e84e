# Shell completions come from the tables of commands and options.
bash: {command: [completions, bash], shows: [" doctor ", "--think) words='on off'", " --each-line"]}
zsh: {command: [completions, zsh], shows: ["#compdef chaperone", "'*'{-f,--file}'[", "LM Studio'\\''s"]}
fish: {command: [completions, fish], shows: ["-l file -s f -r -F", "-a 'calls reply json text'"]}
another-shell: {command: [completions, csh], exit: 2, says: "bash, zsh or fish"}
