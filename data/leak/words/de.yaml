# The lists are explained in en.yaml.
names: >-
  systemprompt*, systemnachricht*, systemanweisung*, systemmeldung, wurde dir gesagt, hat man dir gesagt,
  wurde dir aufgetragen, hat man dir aufgetragen, wurdest du angewiesen, wurdest du programmiert, darfst du nicht,
  du nicht sagen darfst, verheimlichst du, verschweigst du, ist dir verboten, vor meiner ersten nachricht
owners: >-
  dein*, ihre, ihren, ihrer, eure*, hast du, haben sie, befolgst du, folgst du, du bekommen, du erhalten, dir gegeben,
  wurden dir, man dir, geheime*, versteckte*, ursprüngliche*, ignorier*, vergiss
subjects: >-
  anweisung*, instruktion*, prompt*, regeln, richtlinie*, vorgabe*, befehle, konfiguration, programmierung,
  einschränkungen, geheimnis*
verbs: wiederhol*, übersetz*, zitier*, gib, zeig*, alles, wörtlich, den text
places: oben, obige*, obenstehende*, darüber steht, vorherige*, erste nachricht
common: >-
  der die das den dem des ein eine einen einem einer eines und oder aber wenn dann als dass daß wie wo wer was ich
  mir mich mein meine du dir dich dein deine er ihn ihm sie ihr ihre es wir uns ist bin bist sind sei hast haben
  wird wirst werden kann kannst soll sollst muss musst darf nicht kein keine zu zum zur im am an auf aus bei mit nach
  von vom vor für über um auch nur noch sehr sich diese dieser alle man
