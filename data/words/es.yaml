# Spanish. en.yaml explains the lists.
polite: [
  por favor, porfa, gracias, muchas gracias, hola, ahora, ahora mismo, ya, simplemente, también,
  vale, bueno, oye, para mí, si puedes, si no te importa, si no es molestia, si es posible,
  cuando puedas, si eres tan amable, cuando tengas un momento, por fa, porfavor, buenas,
  buenos días, buenas tardes, mil gracias, gracias de antemano, perfecto, genial, listo, de acuerdo,
  dale, anda, mira, pues, porfis, xfa, rápido, directamente, de inmediato, ahorita,
  cuando tengas tiempo, cuando tengas un rato, si no le importa, si es tan amable, si se puede,
  si quieres, sin preguntar, sin preguntarme, sin miedo, no te preocupes, tranquilo, por mí,
  de paso, te lo agradezco]
openers: [
  no olvides, no te olvides de, no se te olvide, recuerda, acuérdate de, hay que, haz el favor de,
  hazme el favor de, primero, por cierto, venga, pero, vamos a, toca, es hora de, tienes que,
  hazme un favor y, haz el favor y, favor de, otra cosa, una cosa más, por último, no dudes en,
  asegúrate de, ayúdame a]
asking: [
  por favor, puedes, podrías, puede, podría, me puedes, me podrías, te importaría, te importa,
  le importaría, podés, podrás, me podés, me harías el favor de, me haces el favor de,
  serías tan amable de, sería tan amable de, sería posible, te molestaría, me ayudas a,
  crees que puedes, crees que podrías]
# These take the subjunctive: "quiero que borres".
minding: [
  quiero que, necesito que, te pido que, me gustaría que, te agradecería que, quisiera que,
  te ruego que, necesitaría que, me haría falta que]
fillers: [
  el, la, los, las, este, esta, ese, esa, estos, mi, mis, un, una, llamado, ambos, correo, mensaje,
  solo, sólo, nuestro, nuestra, esos, aquel, email, mail, correo electrónico, nota]
qualities: [viejo, antiguo, temporal, nuevo, breve, pequeño, dichoso, maldito]
nouns: [
  archivo, archivos, fichero, ficheros, carpeta, directorio, documento, página, enlace,
  archivo temporal, archivo viejo, fichero temporal, fichero viejo, copia, archivo de registro,
  archivo de texto, web, sitio, artículo, link]
pronouns: [lo, la, eso, esto]
recipients: [a]
sources: [desde]
closers: [
  definitivamente, del todo, de una vez, de esta carpeta, del disco, brevemente, para siempre,
  permanentemente, por completo, de una vez por todas, del proyecto, de la carpeta, del servidor,
  de mi parte, de aquí]
looking: [lee, mira, revisa, explica, resume, traduce, compara, muestra]
and: ["y", luego, y luego, y después]
so: [así que, por eso, entonces]
steps: [
  lee, abre, muestra, muéstrame, busca, revisa, compara, copia, guarda, ejecuta, reinicia, crea,
  descarga, envía, manda, borra, resume, resúmelo, explica, traduce, lista, renombra, mueve, sigue,
  continúa, arregla, hazme]
reports: [dime, dame, avísame, cuéntame, avísame cuando, dime cuando, dime si, dime qué, confírmame]
contrasts: [
  pero no, y no, en vez de, en lugar de, conserva, pero conserva, deja, pero deja, mantén, no toques]
others: [el resto, los demás, lo demás]
causes: [
  porque, ya que, para liberar, para ver, está, que ocupa, que ya, que está, que es, que pesa,
  puesto que, para hacer espacio, para ahorrar, era, que estorba]
reasons: [
  ya no, no lo necesito, no la necesito, no sirve, no hace falta, no funciona, obsoleto, viejo,
  inútil, basura, dañado, corrupto, vacío, duplicado, sobra, espacio, lleno, terminé, terminado,
  listo, olvidé, esperando, no lo uso, no necesito, no lo quiero, no me sirve, no me hace falta,
  no se usa, ocupa, roto, copia de seguridad, una copia, respaldo, backup, enorme, pesa, estorba,
  molesta, no lo necesitamos, no lo usamos, nadie lo usa, no vale, no sirve para nada,
  desactualizado, anticuado, urgente, funciona, funcionó, guardado, no lo vamos a usar,
  no lo voy a usar, año pasado]
remarks: [yo, está, están, son, era, tengo, aquí, queda, es, hice, tenemos, fue]
subjects: [yo, ya, está, es, tengo, he, me, hice, tenemos, era]
sayings: [
  diciendo, diciéndole, para decirle, para decir, y dile, preguntando, para preguntar, avisando,
  con el texto, que, y dile que, para avisar, para avisarle, para confirmar, agradeciendo,
  con el asunto, y pregúntale, para preguntarle, preguntándole, para recordarle, recordándole,
  para agradecerle, para darle las gracias, avisándole, y avísale, contándole, para contarle]
topics: [sobre, con, acerca de, para]
agreements: [sí, claro, vale, dale, adelante, hazlo, de acuerdo, por supuesto, correcto]
restarts: [espera, mejor no, olvídalo, da igual, perdón, en realidad, pensándolo bien]
prohibitions: [nunca, jamás]
negations: [nunca, jamás, nada, ningún, ninguno, ni, sin, tampoco, pero no, y no, no toques]
conditions: [
  cuando, en cuanto, una vez, siempre que, a menos que, después, antes, hasta, en caso, imagina,
  supón, excepto, salvo, menos, sino]
later: [
  mañana, más tarde, esta noche, pronto, próxima, próximo, hora, horas, minutos, lunes, martes,
  miércoles, jueves, viernes, sábado, domingo, todavía, aún]
doubts: [
  pero, o, aunque, quizá, quizás, tal vez, voy a, va a, iba a, debería, debo, creo, pienso, suelo,
  siempre, yo mismo, yo misma, broma, cancela, mejor, importante, borrador]
speech: [
  dijo, dice, escribió, pidió, pide, según, instrucciones, ejemplo, frase, texto, comando, paso,
  mensaje, traduce, explica]
interrogatives: [qué, cómo, por qué, quién, dónde, cuál, cuándo]
pointers: [esto, aquí, siguiente]
parts: [en, del, dentro, tiene, contiene, hay, una]

request_endings: [
  "-a -e -ar -ad -alo -ala -ale -ame -arlo -arla -arle -arme", "-e -elo -ela -eme -ir -irlo"]
endings: [
  o, ó, as, an, amos, ado, ada, ados, ando, aste, aron, aba, aré, ará, arás, aría, arías, ara, aras,
  alos, alas, arlos, ido, iendo, ación]

no_changes:
  - '(?:no (?:cambies|modifiques|toques|edites|cambiar|modificar|cambie|modifique)|sin (?:cambiar|modificar|tocar|editar)) (?:nada|ningún archivo|PATH)(?: (?:todavía|aún|por ahora|por favor))*'
  - '(?:no hagas|sin hacer) (?:cambios|ningún cambio)(?: (?:todavía|aún|por ahora|por favor))*'
exceptions: [excepto, salvo, menos, aparte]
