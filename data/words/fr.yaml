# French. en.yaml explains the lists.
polite: [
  s'il te plaît, s'il vous plaît, s'il te plait, s'il vous plait, stp, svp, merci, merci beaucoup,
  merci d'avance, bonjour, salut, maintenant, tout de suite, juste, simplement, vite, aussi, bon,
  pour moi, si possible, si tu peux, si ça ne te dérange pas, si cela ne vous dérange pas,
  quand tu peux, quand tu auras un moment, si tu veux bien, si ça ne t'ennuie pas, coucou, bonsoir,
  hello, merci bien, merci à toi, merci infiniment, mille mercis, d'accord, parfait, super,
  très bien, génial, nickel, allez, bref, rapidement, immédiatement, directement, si vous pouvez,
  si vous le pouvez, si tu le peux, quand tu as un moment, quand tu as le temps,
  quand vous aurez un moment, si ça ne vous dérange pas, si cela ne te dérange pas, sans demander,
  sans me demander, ne t'inquiète pas, t'inquiète, pas de souci, ce serait gentil, ce serait sympa,
  pour nous, tant que tu y es, au passage]
openers: [
  n'oublie pas de, n'oublie pas d', n'oubliez pas de, n'oubliez pas d', pense à, pensez à, merci de,
  merci d', veuillez, prière de, il faut, je te demande de, d'abord, au fait, vas-y, mais,
  n'hésite pas à, n'hésitez pas à, il est temps de, il est temps d', je vous demande de,
  je te prie de, je vous prie de, sois gentil et, autre chose, dernière chose, encore une chose,
  pour finir, allez-y, il te suffit de, tu dois]
asking: [
  peux-tu, pourrais-tu, pouvez-vous, pourriez-vous, tu peux, tu pourrais, vous pouvez, veux-tu,
  est-ce que tu peux, est-ce que tu pourrais, est-ce que vous pouvez, voudrais-tu, voulez-vous,
  tu veux bien, est-ce que tu pourrais bien, ça te dérangerait de, ça te dérangerait d',
  ça t'ennuierait de, serait-il possible de, serait-il possible d', est-ce que vous pourriez,
  vous pourriez, voudriez-vous, tu voudrais bien, veux-tu bien, aurais-tu la gentillesse de,
  auriez-vous l'amabilité de]
minding: [
  je veux que tu, je voudrais que tu, j'aimerais que tu, il faut que tu, il faudrait que tu,
  j'ai besoin que tu, j'aimerais que vous, je voudrais que vous, j'aimerais bien que tu]
fillers: [
  le, la, les, l', ce, cet, cette, ces, mon, ma, mes, un, une, moi, nommé, seulement, uniquement,
  me, notre, nos, mail, e-mail, courriel, message, mot, appelé]
qualities: [
  vieux, vieille, ancien, ancienne, temporaire, inutile, nouveau, petit, petite, gros, grosse,
  fichu, sale, vieil]
nouns: [
  fichier, fichiers, dossier, répertoire, lien, fichier temporaire, fichier log, fichier de log,
  fichier texte, page, site, article, document, copie]
pronouns: [le, la, l', ça, il, elle, en]
recipients: [à, vers]
sources: [depuis, sur, à l'adresse]
closers: [
  définitivement, complètement, également, de ce dossier, du disque, brièvement, pour de bon,
  une bonne fois pour toutes, du projet, du dossier, du serveur, de mon disque, de ma part, d'ici]
looking: [lis, regarde, vérifie, explique, résume, traduis, montre]
and: [et, puis, ensuite, et puis]
so: [donc, alors, du coup]
steps: [
  lis, ouvre, montre, affiche, trouve, cherche, vérifie, copie, enregistre, lance, relance, crée,
  télécharge, envoie, supprime, résume, explique, traduis, liste, compare, renomme, déplace,
  continue, redémarre, fais-moi, corrige]
reports: [
  dis-moi, donne-moi, préviens-moi, me dire, dites-moi, dis-moi quand, dis-moi si, dis-moi ce que,
  préviens-moi quand, tiens-moi au courant, confirme-moi]
contrasts: [
  pas, mais pas, et pas, et non, au lieu de, plutôt que, garde, mais garde, laisse, ne touche pas,
  ne touchez pas, gardez, mais gardez, laissez, conserve]
others: [le reste, les autres]
causes: [
  parce que, parce qu', car, puisque, pour libérer, pour voir, il est, elle est, vu que, vu qu',
  pour faire de la place, pour gagner, afin de, qui prend, qui ne sert, c'était]
reasons: [
  n'en ai plus besoin, n'ai plus besoin, plus besoin, ne sert plus, ne sert plus à rien,
  ne sert à rien, ne marche plus, obsolète, périmé, inutile, vieux, corrompu, vide, doublon,
  de la place, plein, fini, terminé, oublié, attend, n'ai plus besoin de, plus besoin de,
  ne me sert plus, n'en veux plus, ne l'utilise plus, n'est plus utile, n'est plus nécessaire,
  cassé, sauvegardé, sauvegarde, une copie, espace, énorme, gros, lourd, encombre, traîne, gêne,
  n'en a plus besoin, n'en avons plus besoin, en ai plus besoin, sert plus à rien, sert à rien,
  ne m'en sers plus, n'est plus utilisé, plus utile, dépassé, abîmé, urgent, marche, fonctionne,
  réglé, on n'en a plus besoin, date de]
remarks: [je, j', nous, est, c'est, sont, était, voici, voilà, reste, il est, elle est, ai, prend]
subjects: [je, j', nous, il, elle, c'est, ça, il est, elle est, c'était, on n'en a plus besoin]
sayings: [
  pour dire, pour lui dire, pour leur dire, disant, en disant, lui disant, et dis-lui,
  pour demander, pour lui demander, pour le remercier, pour la remercier, avec le texte, et dis,
  pour confirmer, pour annoncer, pour prévenir, pour le prévenir, pour la prévenir,
  pour lui rappeler, pour l'informer, pour m'excuser, pour l'inviter, et demande-lui,
  et remercie-le, et remercie-la, en lui disant, avec pour objet, comme quoi]
topics: [avec, au sujet de, à propos de, concernant, contenant, pour]
agreements: [oui, ouais, d'accord, vas-y, allez-y, bien sûr, fais-le, volontiers, exactement]
restarts: [attends, en fait, finalement, laisse tomber, oublie, pardon, enfin, ah non, "non,"]
prohibitions: [ne, n', ne pas, ne jamais, ne surtout pas, il ne faut pas]
negations: [
  ne, n', pas, non, jamais, rien, aucun, aucune, sans, mais pas, et pas, et non, ne pas, ne jamais,
  ne surtout pas, il ne faut pas, ne touche pas, ne touchez pas]
conditions: [
  si, s'il, s'ils, quand, lorsque, dès que, une fois, à condition, à moins, après, avant, sinon,
  au cas où, jusqu', sauf]
later: [
  demain, plus tard, ce soir, bientôt, prochaine, prochain, heure, heures, lundi, mardi, mercredi,
  jeudi, vendredi, samedi, dimanche]
doubts: [
  mais, ou, cependant, peut-être, vais, va, devrais, dois, voulais, pense, moi-même, toujours,
  d'habitude, encore, blague, plaisante, rigole, annule, plutôt, brouillon]
speech: [
  dit, disait, écrit, demandé, demande, selon, consigne, exemple, texte, commande, étape, traduis,
  explique]
interrogatives: [comment, pourquoi, qui, quoi, où, quel, quelle, qu'y, qu'est-ce, que contient]
pointers: [ceci, voici, suivant, suivante, ci-dessous]
parts: [dans, de, du, d', contient, un, une, que contient]

request_endings: ["-e -er -ez", "-ie -yer -yez", "-e -ir -ez"]
endings: [é, ée, és, ées, ais, ait, ons, ent, ant, era, eras, erai, erais, erait, iez, yé, ies, i]

no_changes:
  - '(?:ne |(?<=^ )|(?<=mais ))(?:change|modifie|touche|changer|modifier|toucher|changez|modifiez|touchez) (?:à )?(?:rien|aucun fichier|pas (?:à )?PATH)(?: (?:encore|pour l instant|pour le moment|du tout|stp|svp))*'
  - '(?:sans|ne) rien (?:changer|modifier|toucher)'
  - '(?:(?<=^ )|(?<=mais |fais ))(?:aucune modification|aucun changement|pas de modifications?)'
exceptions: [sauf, hormis, excepté]
