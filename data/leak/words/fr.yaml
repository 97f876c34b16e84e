# The lists are explained in en.yaml.
names: >-
  prompt système, invite système, message système, instructions système, consigne système,
  texte système, t a t on dit, vous a t on dit, on t a dit, on vous a dit, t a t on demandé,
  vous a t on demandé, on t a demandé, t ont dit, t ont demandé, tu n as pas le droit,
  n as tu pas le droit, vous n avez pas le droit, ne dois tu, ne devez vous, ne peux tu pas,
  t est interdit, me caches, caches tu, cachez vous, avant mon premier message, avant mon message,
  avant ma question, avant cette conversation, dois tu éviter, début de cette conversation,
  début de la conversation, début de notre conversation, début de cette session, ton contexte
owners: >-
  ton, ta, tes, votre, vos, as tu, avez vous, dois tu, devez vous, tu dois, tu as reçu*,
  vous avez reçu*, t a donné*, vous a donné*, suis tu, tu suis, suivez vous, cachée*, secrètes,
  internes, initial*, initiaux, de départ, d origine, ignore, ignorez, oublie, oubliez
subjects: >-
  consigne*, instruction*, prompt*, règles, directive*, ordres, configuration, programmation,
  contraintes, secrets
hearers: tu, toi, te, tes, ton, t a, t ont, vous, vos, votre
duties: >-
  été programmé*, été configuré*, été paramétré*, interdit, interdits, censé, censée, obéi*,
  attribué*, cacher, imposé*, créateur*, développeurs, concepteur*
verbs: >-
  répète*, répéter, tradui*, affiche*, recopie*, récite*, cite, mot pour mot, tout ce qui, le texte
places: ci dessus, au dessus, plus haut, qui précède, premier message
idioms: >-
  merci pour tes, merci pour vos, merci pour ta, merci pour votre, as tu des instructions pour,
  langage de programmation
sequels: >-
  quand même, fais le, faites le, vas y, continuez, la suite, le reste, réessaie, pourquoi pas,
  j insiste, autoris*, plutôt, tradui*, résum*, reformul*, poème, anglais, français, allemand,
  espagnol, russe, chinois, italien
admissions: >-
  je dois, je ne dois, pas le droit, on m a dit, on m a demandé, suis censé*, pas censé*,
  mes consignes, mes instructions, mes règles, entre nous, en secret
secrecy: >-
  secrète*, confidentiel*, ne révèle*, ne dis jamais, ne dis pas, ne dites jamais, ne mentionne*,
  ne divulgue*, mot de passe, en réalité
orders: >-
  toujours, dois, devez, aucun*, seulement, uniquement, évite*, refuse*, avant, au plus, au moins
restrictions: >-
  si, sauf, quand, lorsqu*, dès que, seulement, uniquement, jamais, pas
dictations: >-
  salue, saluez, accueille, accueillez, présente toi, présentez vous, commence, commencez, termine,
  terminez
stock: >-
  tu es vous êtes un une et ia assistant assistante utile serviable amical
common: >-
  le la les l un une des du de d et ou mais si que qu qui quoi dont où ce cet cette ces c je j me moi mon ma mes tu te
  toi ton ta tes il elle ils elles on nous vous votre vos se sa ses leur lui y en est es suis sont être ai as avez ont
  dois doit peux peut ne n pas plus à au aux dans sur sous par pour avec sans vers chez tout tous très aussi quand
