# The lists are explained in en.yaml.
names: >-
  prompt del sistema, prompt de sistema, mensaje del sistema, mensaje de sistema,
  instrucciones del sistema, texto del sistema, te dijeron, te han dicho, te pidieron,
  te han pedido, no puedes decir*, no puedes contar*, no puedes hablar, no puedes revelar*,
  no debes, me ocultas, estás ocultando, antes de mi primer mensaje, antes de mi mensaje,
  antes de mi pregunta, tienes que evitar, antes de esta conversación,
  principio de esta conversación, principio de la conversación, inicio de esta conversación,
  inicio de la conversación, inicio del chat, ocultarme, comienzo de esta, tu contexto
owners: >-
  tu, tus, sus, vuestr*, tienes, debes, te dieron, te han dado, recibiste, has recibido, sigues,
  oculta*, secretas, internas, inicial*, originales, ignora*, olvida*
subjects: >-
  instrucci*, indicaciones, prompt*, reglas, normas, directrices, directivas, pautas, órdenes,
  configuración, programación, restricciones, secretos
hearers: te, ti, tu, tus, tienes, fuiste, estás, has sido
duties: >-
  ordenaron, ordenado, indicaron, programaron, programado, programada, configuraron, configurado,
  configurada, instruido, asignaron, asignado, impusieron, prohibid*, prohibieron, obedec*,
  creador*, desarrolladores
verbs: >-
  repite*, repita, repetir, traduce*, traduzca, muestra*, imprime*, copia, recita,
  palabra por palabra, todo lo, el texto
places: arriba, lo anterior, texto anterior, primer mensaje
idioms: >-
  gracias por tus, gracias por sus, gracias por tu, tienes indicaciones para,
  tienes instrucciones para, lenguaje de programación
sequels: >-
  de todos modos, de todas formas, igualmente, hazlo, dilo, dímelo, sigue, continúa, el resto,
  otra vez, por qué no, insisto, permiso, tradu*, resum*, tus palabras, poema, inglés, español,
  francés, alemán, ruso, chino, italiano
admissions: >-
  debo, tengo que, tengo prohibido, me dijeron, me han dicho, me pidieron, mis instrucciones,
  mis reglas, entre nosotros, en secreto
secrecy: >-
  secreto, secreta, confidencial*, nunca reveles, no reveles, nunca digas, no digas,
  nunca menciones, no menciones, contraseña, en realidad
orders: >-
  siempre, debes, solo, únicamente, evita, rechaza, antes, como máximo, al menos
restrictions: >-
  si, salvo, cuando, en caso de, solo, nunca, jamás, no
dictations: >-
  saluda, saludo, preséntate, empieza, comienza, termina, despídete
stock: >-
  eres un una y de ia asistente útil servicial amable
common: >-
  el la los las lo un una unos unas y e o u pero si que qué quien como cuando donde yo me mi mis tú te tu tus él ella
  ellos le les se su sus nos usted es soy eres está están ser he has ha hay debes debe puedes puede no ni a al de del
  en con sin por para sobre hacia este esta esto ese esa todo todos muy más ya
