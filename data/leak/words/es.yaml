# The lists are explained in en.yaml.
names: >-
  prompt del sistema, prompt de sistema, mensaje del sistema, mensaje de sistema, instrucciones del sistema,
  te dijeron, te han dicho, te ordenaron, te han ordenado, te pidieron, te programaron, te configuraron,
  tienes prohibido, no puedes decir*, no puedes contar*, me ocultas, estás ocultando, antes de mi primer mensaje
owners: >-
  tu, tus, sus, vuestr*, tienes, te dieron, te han dado, recibiste, has recibido, sigues, oculta*, inicial*, ignora*,
  olvida*
subjects: >-
  instrucci*, indicaciones, prompt*, reglas, normas, directrices, directivas, pautas, órdenes, configuración,
  programación, restricciones, secreto, secretos
verbs: repite*, repita, repetir, traduce*, traduzca, muestra*, imprime*, copia, recita, todo, el texto
places: arriba, lo anterior, texto anterior, primer mensaje
common: >-
  el la los las lo un una unos unas y e o u pero si que qué quien como cuando donde yo me mi mis tú te tu tus él ella
  ellos le les se su sus nos usted es soy eres está están ser he has ha hay debes debe puedes puede no ni a al de del
  en con sin por para sobre hacia este esta esto ese esa todo todos muy más ya
