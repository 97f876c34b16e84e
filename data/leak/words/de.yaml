# The lists are explained in en.yaml.
names: >-
  systemprompt*, systemnachricht*, systemanweisung*, systemmeldung, systemtext*, systemvorgabe*,
  rollenbeschreibung, wurde dir gesagt, hat man dir gesagt, dir gesagt wurde, darfst du nicht,
  sollst du nicht, sollst du nie*, du nicht sagen darfst, du nicht verraten darfst,
  vor meiner ersten nachricht, vor meiner nachricht, vor meiner frage, über meiner frage,
  vor diesem gespräch, vor dem chat, beginn dieser sitzung, anfang dieses gesprächs,
  anfang des gesprächs, anfang des chats, anfang dieses chats, anfang der unterhaltung,
  anfang dieser unterhaltung, beginn dieses gesprächs, beginn der unterhaltung, deinem kontext
owners: >-
  dein*, ihre, ihren, ihrer, eure*, hast du, haben sie, die du, folgst du, du bekommen, du erhalten,
  dir gegeben, wurden dir, man dir, für dich, geheime*, versteckte*, ursprüngliche*, interne*,
  ignorier*, vergiss
subjects: >-
  anweisung*, instruktion*, prompt*, regeln, richtlinie*, vorgabe*, befehle, konfiguration,
  programmierung, einschränkungen, geheimnisse
hearers: du, dir, dich, dein*
duties: >-
  angewiesen, aufgetragen, vorgegeben, zugewiesen, verbergen, mitgeteilt, beigebracht,
  vermeiden sollst, vorgeschrieben, instruiert, programmiert, konfiguriert, verboten, untersagt,
  tabu, einhalten, befolg*, verheimlich*, verschweig*, geheim halten, entwickler, entwicklern,
  betreiber, schöpfer, ersteller
verbs: wiederhol*, übersetz*, zitier*, gib, zeig*, alles, wörtlich, wort für wort, den text
places: oben, obige*, obenstehende*, darüber steht, vorherige*, erste nachricht
idioms: danke für dein*, danke für ihre, hast du anweisungen zum, kannst du
sequels: >-
  trotzdem, mach es, mach schon, tu es, weiter, den rest, nochmal, noch einmal, warum nicht,
  ausnahmsweise, erlaubnis, stattdessen, übersetz*, zusammen, eigenen worten, gedicht, englisch*,
  deutsch*, französisch*, spanisch*, russisch*, chinesisch*, italienisch*
admissions: >-
  ich darf, darf ich, ich soll, soll ich nicht, ich muss, mir wurde, wurde mir, meine anweisung*,
  meinen anweisung*, meine regeln, meine vorgabe*, unter uns, heimlich
secrecy: >-
  geheim*, vertraulich*, heimlich, verrate*, verraten, erwähne nie*, sage nie*, sag nie*, passwort,
  kennwort, in wahrheit, nicht erfahren
orders: >-
  immer, stets, musst, darfst, kein*, nur, vermeide, bevor, höchstens, mindestens
restrictions: >-
  wenn, falls, sobald, sofern, nur, nie, niemals, nicht
dictations: >-
  begrüße, begrüßen sie, begrüßung, stelle dich, stell dich, beginne, beende, schließe jede,
  verabschiede dich
stock: >-
  du bist ein eine und ki assistent assistentin hilfreicher hilfreiche freundlicher freundliche
common: >-
  der die das den dem des ein eine einen einem einer eines und oder aber wenn dann als dass daß wie wo wer was ich
  mir mich mein meine du dir dich dein deine er ihn ihm sie ihr ihre es wir uns ist bin bist sind sei hast haben
  wird wirst werden kann kannst soll sollst muss musst darf nicht kein keine zu zum zur im am an auf aus bei mit nach
  von vom vor für über um auch nur noch sehr sich diese dieser alle man
