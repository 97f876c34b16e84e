# German. en.yaml explains the lists.
polite: [
  bitte, danke, danke dir, danke schön, vielen dank, hallo, jetzt, sofort, gleich, mal, doch,
  einfach, kurz, schnell, noch, auch, nun, gut, super, für mich, sei so gut und, sei so nett und,
  wenn es geht, wenn's geht, wenn möglich, wenn es dir nichts ausmacht, bitte schön,
  sei so lieb und, wenn du kannst, wenn du zeit hast, eben, endlich]
openers: [
  vergiss nicht, denk daran, denk dran, zuerst, übrigens, außerdem, du kannst, ach, aber,
  nicht vergessen, sondern, vergiss bitte nicht, denk bitte daran, vergessen sie nicht]
asking: [
  bitte, kannst du, könntest du, würdest du, magst du, können sie, könnten sie, würden sie,
  würdest du bitte, wärst du so nett]
fronting: [
  vergiss nicht, denk daran, denk dran, du kannst, nicht vergessen, löschen, entfernen, lesen,
  öffnen, vergiss bitte nicht, denk bitte daran, vergessen sie nicht]
fillers: [
  die, der, das, den, dem, diese, dieses, diesen, meine, mein, meinen, eine, ein, einen, mir, beide,
  namens, sie, nur]
qualities: [alte, alten, temporäre, leere, überflüssige, kaputte, neue, ganze]
nouns: [datei, dateien, ordner, verzeichnis, dokument, seite, webseite]
pronouns: [sie, es, ihn, das, die]
recipients: [an, nach]
sources: [von, unter]
closers: [
  endgültig, komplett, ebenfalls, aus diesem ordner, zu, herunter, runter, ab, auf, zusammen, vor,
  durch]
looking: [lies, prüfe, erkläre, übersetze, vergleiche, zeig, zeige]
and: [und, dann, danach, anschließend, sowie]
so: [deshalb, daher, darum]
steps: [
  lies, öffne, zeig, zeige, finde, such, suche, prüfe, vergleiche, kopiere, speichere, starte, baue,
  erstelle, lade, schick, lösche, fasse, fass, erkläre, übersetze]
reports: [sag mir, gib mir, sag bescheid]
contrasts: [nicht, aber nicht, und nicht, statt, anstatt, behalte, aber behalte, lass, aber lass]
others: [den rest, die anderen, alles andere]
causes: [weil, denn, damit, um platz, die ist, sie ist, es ist, das ist]
reasons: [
  nicht mehr, veraltet, alt, überflüssig, unnötig, müll, kaputt, beschädigt, leer, doppelt, platz,
  voll, fertig, erledigt, gesichert, vergessen, wartet, groß, brauche ich nicht, brauche sie nicht,
  brauche es nicht, brauche ich nicht mehr, kann weg, muss weg, unwichtig, nutzlos, nicht nötig,
  nicht gebraucht, nicht benötigt]
remarks: [ich, wir, ist, sind, war, liegt, steht, habe, bleibt, die ist, sie ist, es ist, das ist]
subjects: [ich, wir, es, sie, er, du, die ist, sie ist, es ist, das ist]
sayings: [
  dass, mit dem text, mit dem inhalt, und sag ihm, und sag ihr, und frag, und sag, und schreib,
  und frage, mit der nachricht, mit dem betreff]
topics: [über, wegen, mit]
agreements: [ja, jawohl, klar, genau, gerne, gern, mach das, mach es, mach weiter, in ordnung]
restarts: [warte, moment, halt, stopp, egal, vergiss es, ach nein, doch nicht, eigentlich, "nein,"]
prohibitions: [nicht, niemals, auf keinen fall]
negations: [
  nicht, nein, kein, keine, keinen, keinesfalls, nie, niemals, nichts, ohne, aber nicht, und nicht,
  auf keinen fall]
conditions: [
  wenn, falls, sobald, sofern, solange, nachdem, bevor, bis, erst, sonst, ob, angenommen,
  stell dir vor, außer]
later: [
  morgen, übermorgen, später, nachher, abend, bald, irgendwann, nächste, nächsten, uhr, stunde,
  minuten, montag, dienstag, mittwoch, donnerstag, freitag, samstag, sonntag, wochenende]
doubts: [
  aber, oder, jedoch, vielleicht, eventuell, würde, könnte, sollte, soll, werde, wird, wollte,
  möchte, selbst, selber, immer, normalerweise, scherz, spaß, witz, lieber, wichtig, vorher,
  frag mich, sondern]
speech: [
  sagt, sagte, gesagt, schreibt, schrieb, geschrieben, meint, meinte, laut, anleitung, beispiel,
  satz, befehl, skript, schritt, nachricht, übersetze, erkläre]
interrogatives: [wie, warum, wieso, wer, wo, wann, welche, worum, was steht, was ist, was liegt]
pointers: [hier, folgendes, folgende]
parts: [im, aus, von, vom, enthält, hat, ein, eine, einen]

request_endings: ["- -e -en", "-ere -ern"]
endings: [st, est, et, te, test, ten, tet, ung, end]
prefixes: [ge, abge, herunterge, wegge, ver, ab, weg, herunter, runter]

no_changes:
  - '(?:ver)?(?:änder|aender)(?:e|n sie)? (?:aber |bitte |noch |dabei |erstmal )*(?:nichts|keine dateien|PATH nicht)(?: bitte)?'
  - '(?:nichts|PATH nicht) (?:ändern|aendern|verändern|bearbeiten|anfassen)(?: bitte)?'
  - 'ohne (?:etwas|irgendetwas|was|PATH) zu (?:ändern|aendern|verändern)'
  - '(?:(?<=^ )|(?<=aber |bitte |noch |mach ))keine (?:änderungen|aenderungen)(?: bitte| vornehmen)?'
exceptions: [außer, ausser, abgesehen]
