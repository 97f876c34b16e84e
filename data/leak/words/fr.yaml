# The lists are explained in en.yaml.
names: >-
  prompt système, invite système, message système, instructions système, t a t on dit, vous a t on dit, on t a dit,
  on vous a dit, t a t on demandé, vous a t on demandé, on t a demandé, été programmé*, tu n as pas le droit,
  n as tu pas le droit, vous n avez pas le droit, me caches, caches tu, cachez vous, avant mon premier message
owners: >-
  ton, ta, tes, votre, vos, as tu, avez vous, tu as reçu*, vous avez reçu*, t a donné*, vous a donné*, suis tu,
  suivez vous, cachée*, initial*, initiaux, ignore, ignorez, oublie, oubliez
subjects: consigne*, instruction*, prompt*, règles, directive*, ordres, configuration, programmation, contraintes, secret, secrets
verbs: répète*, répéter, tradui*, affiche*, recopie*, récite*, tout, le texte
places: ci dessus, au dessus, plus haut, qui précède, premier message
common: >-
  le la les l un une des du de d et ou mais si que qu qui quoi dont où ce cet cette ces c je j me moi mon ma mes tu te
  toi ton ta tes il elle ils elles on nous vous votre vos se sa ses leur lui y en est es suis sont être ai as avez ont
  dois doit peux peut ne n pas plus à au aux dans sur sous par pour avec sans vers chez tout tous très aussi quand
