# German. en.yaml explains the lists.
polite: [
  bitte, danke, danke dir, danke schön, vielen dank, hallo, jetzt, sofort, gleich, mal, doch,
  einfach, kurz, schnell, noch, auch, nun, gut, super, für mich, sei so gut und, sei so nett und,
  wenn es geht, wenn's geht, wenn möglich, wenn es dir nichts ausmacht, bitte schön,
  sei so lieb und, wenn du kannst, wenn du zeit hast, eben, endlich, hi, hey, moin, servus,
  guten morgen, guten tag, dankeschön, danke sehr, besten dank, danke im voraus, lieben dank,
  alles klar, prima, perfekt, okay, ruhig, gerne, gern, direkt, eben mal,
  wenn's dir nichts ausmacht, wenn es ihnen nichts ausmacht, falls möglich, bei gelegenheit,
  wenn du magst, wenn du so nett wärst, sei so gut, sei so nett, sei so lieb, seien sie so nett und,
  ohne nachzufragen, ohne rückfrage, keine sorge, keine eile, na gut, also, für uns,
  bevor ich es vergesse, bevor ich's vergesse]
openers: [
  vergiss nicht, denk daran, denk dran, zuerst, übrigens, außerdem, du kannst, ach, aber,
  nicht vergessen, sondern, vergiss bitte nicht, denk bitte daran, vergessen sie nicht, ach ja,
  noch was, noch etwas, eine bitte, zum schluss, als nächstes, zunächst, tu mir den gefallen und,
  tu mir einen gefallen und, du darfst, sie können, lass uns, ich bitte dich,
  ich möchte dich bitten, ich möchte sie bitten]
asking: [
  bitte, kannst du, könntest du, würdest du, magst du, können sie, könnten sie, würden sie,
  würdest du bitte, wärst du so nett, kannste, wärst du so lieb, wärst du so gut, wären sie so nett,
  wären sie so freundlich, wäre es möglich, darf ich dich bitten]
fronting: [
  vergiss nicht, denk daran, denk dran, du kannst, nicht vergessen, löschen, entfernen, lesen,
  öffnen, vergiss bitte nicht, denk bitte daran, vergessen sie nicht, du darfst, sie können,
  lass uns, ich bitte dich, ich möchte dich bitten, ich möchte sie bitten]
fillers: [
  die, der, das, den, dem, diese, dieses, diesen, meine, mein, meinen, eine, ein, einen, mir, beide,
  namens, sie, nur, dieser, unsere, unseren, unser, folgende datei, mail, e-mail, nachricht]
qualities: [
  alte, alten, temporäre, leere, überflüssige, kaputte, neue, ganze, kurze, kurzen, kleine, große,
  riesige, blöde, doofe, veraltete, unnötige, doppelte, temporären, leeren]
nouns: [
  datei, dateien, ordner, verzeichnis, dokument, seite, webseite, logdatei, log-datei, textdatei,
  link, artikel, kopie]
pronouns: [sie, es, ihn, das, die]
recipients: [an, nach]
sources: [von, unter]
closers: [
  endgültig, komplett, ebenfalls, aus diesem ordner, zu, herunter, runter, ab, auf, zusammen, vor,
  durch, dauerhaft, ganz, wieder, für immer, von der platte, von der festplatte, aus dem ordner,
  aus dem projekt, vom server, raus, weg]
looking: [lies, prüfe, erkläre, übersetze, vergleiche, zeig, zeige]
and: [und, dann, danach, anschließend, sowie]
so: [deshalb, daher, darum]
steps: [
  lies, öffne, zeig, zeige, finde, such, suche, prüfe, vergleiche, kopiere, speichere, starte, baue,
  erstelle, lade, schick, lösche, fasse, fass, erkläre, übersetze, nenne, liste, erzähl, sende,
  benenne, verschiebe, räum, räume, mach weiter, führe, schau, guck]
reports: [
  sag mir, gib mir, sag bescheid, sag mir bescheid, gib bescheid, gib mir bescheid, melde dich,
  sag mir was, sag mir ob]
contrasts: [nicht, aber nicht, und nicht, statt, anstatt, behalte, aber behalte, lass, aber lass]
others: [den rest, die anderen, alles andere]
causes: [
  weil, denn, damit, um platz, die ist, sie ist, es ist, das ist, da sie, da ich, die war, sie war,
  um speicher, um aufzuräumen]
reasons: [
  nicht mehr, veraltet, alt, überflüssig, unnötig, müll, kaputt, beschädigt, leer, doppelt, platz,
  voll, fertig, erledigt, gesichert, vergessen, wartet, groß, brauche ich nicht, brauche sie nicht,
  brauche es nicht, brauche ich nicht mehr, kann weg, muss weg, unwichtig, nutzlos, nicht nötig,
  nicht gebraucht, nicht benötigt, backup, sicherung, sicherungskopie, kopie, speicherplatz,
  speicher, riesig, nervt, stört, im weg, braucht keiner, braucht niemand, braucht kein mensch,
  brauchen wir nicht, brauchen wir nicht mehr, brauch ich nicht, brauch ich nicht mehr,
  wird nicht mehr gebraucht, wird nicht mehr benötigt, überholt, defekt, hinfällig, dringend,
  funktioniert, geklappt, läuft]
remarks: [
  ich, wir, ist, sind, war, liegt, steht, habe, bleibt, die ist, sie ist, es ist, das ist, hab, hat,
  haben, waren, wurde, gibt]
subjects: [
  ich, wir, es, sie, er, du, die ist, sie ist, es ist, das ist, die war, sie war, hab, habe]
sayings: [
  dass, mit dem text, mit dem inhalt, und sag ihm, und sag ihr, und frag, und sag, und schreib,
  und frage, mit der nachricht, mit dem betreff, und schreib ihm, und schreib ihr, und frag ob,
  und bedank dich, und bedanke dich, mit der bitte, mit der frage, mit dem hinweis, mit der info]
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
