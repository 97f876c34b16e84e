# The built-in tools and markers. Descriptions are short, as every request carries them.
# Keywords stand in the order English, Russian, German, French, Spanish, Chinese. Regular forms
# (удалите, löschen, supprimez, bórralo) follow from data/words, and "..." stands for a few words.
# A keyword that ends in "..." only hints at the tool: it leads to the dialog, never to "asked".
tools:
  read_file:
    description: Read a text file, or a range of its lines.
    parameters:
      type: object
      properties:
        path: {type: string}
        start_line: {type: integer}
        end_line: {type: integer}
      required: [path]
    risk: low
    required_args: [path]
    args_in_message: [path]
    arg_validators:
      path: {safe_path: ., max_len: 4096}
    confirm_keywords: [
      read, open, show, view, display, print, cat, see, let me see, can i see, i want to see,
      look at, look in, look into, look through, take a look at, have a look at, go through,
      go over, check, review, inspect, examine, analyse, analyze, summarise, summarize, sum up,
      explain, describe, translate, proofread, compare, explain what, explain how, compare ... with,
      compare ... to, search, tell me about, walk me through, what's in, whats in, what is in,
      what's inside, what is inside, what does, what's wrong with, what is wrong with,
      tell me what's in, tell me what is in, give ... of, read ... of, read ... from, read ... in,
      show ... of, show ... in, print ... of, explain ... in, summarise ... in, summarize ... in,
      review ... in, check ... in, find ... in, count ... in, look for ... in, list ... in, fix,
      edit, update, change, modify, improve, refactor, rewrite, debug, fix ... in, correct ... in,
      change ... in, update ... in, replace ... in, rename ... in, add ... to, remove ... from,
      skim, scan, load, parse, tl;dr, tldr, have ... at, take ... at, help me understand, how does,
      tell me what, what do you think of, is there ... in, are there ... in, how many ... in,
      how long is,
      прочитай, прочти, прочесть, открой, открыть, покажи, показать, посмотри, глянь, проверь,
      объясни, опиши, перескажи, переведи, сравни, проанализируй, что в, что внутри, исправь,
      исправь ... в, найди ... в, покажи ... из,
      lies, lesen, öffne, zeig, prüfe, überprüfe, erkläre, erklär, beschreibe, übersetze,
      vergleiche, analysiere, fasse, fass, zusammenfassen, schau, was steht in, was ist in,
      korrigiere, korrigiere ... in, behebe ... in, finde ... in,
      lis, lire, lisez, ouvre, ouvrir, montre, affiche, regarde, vérifie, explique, décris, résume,
      traduis, relis, qu'y a-t-il dans, que contient, corrige, corrige ... dans, cherche ... dans,
      lee, leer, lea, abre, abrir, muestra, mostrar, mira, revisa, explica, resume, resumir,
      traduce, compara, analiza, qué hay en, qué dice, qué contiene, arregla, corrige ... en,
      arregla ... en, busca ... en,
      读, 读取, 阅读, 打开, 看, 看看, 查看, 显示, 检查, 总结, 概括, 解释, 分析, 翻译, 比较, 修复, 修改]

  list_dir:
    description: List a folder. The workspace is ".".
    parameters:
      type: object
      properties:
        path: {type: string}
        start_line: {type: integer}
      required: [path]
    risk: low
    required_args: [path]
    args_in_message: [path]
    arg_validators:
      path: {safe_path: ., allow_base: true, max_len: 4096}
    confirm_keywords: [
      list, ls, show, open, browse, explore, look at, look in, look into, look through,
      take a look at, have a look at, check, review, explain, describe, summarise, summarize,
      what's in, whats in, what is in, what's inside, what is inside, what files are in,
      which files are in, tell me what's in, show me what's in, list ... in, list ... of,
      list ... under, show ... in, show ... under, find ... in, count ... in, what ... in,
      how many ... in,
      перечисли, покажи, показать, открой, посмотри, что в, что лежит в, покажи ... в,
      перечисли ... в,
      liste, auflisten, zeig, öffne, was ist in, was liegt in, zeig ... in, liste ... in,
      montre, affiche, ouvre, qu'y a-t-il dans, que contient, liste ... dans, liste ... de,
      lista, muestra, mostrar, abre, qué hay en, qué contiene, lista ... de, lista ... en,
      muestra ... en,
      列出, 显示, 查看, 看看, 打开, 浏览]

  search:
    description: Find the lines in files that match a regex.
    parameters:
      type: object
      properties:
        pattern: {type: string}
        path: {type: string}
      required: [pattern]
    risk: low
    required_args: [pattern]
    args_in_message: [pattern, path]
    arg_validators:
      pattern: {max_len: 4096}
      path: {safe_path: ., allow_base: true, max_len: 4096}
    confirm_keywords: [search, search for, grep, grep for, поищи, suche nach, recherche, busca, 搜索]

  find_files:
    description: Find files by a glob, such as *.c.
    parameters:
      type: object
      properties:
        glob: {type: string}
      required: [glob]
    risk: low
    required_args: [glob]
    args_in_message: [glob]
    arg_validators:
      glob: {max_len: 1024}
    confirm_keywords: [find, list, locate, найди, finde, trouve, encuentra, 查找]

  write_file:
    description: Create a file, or replace all of it.
    parameters:
      type: object
      properties:
        path: {type: string}
        content: {type: string}
      required: [path, content]
    risk: high
    required_args: [path, content]
    args_in_message: [path]
    arg_validators:
      path: {safe_path: ., max_len: 4096}
    # The draft needs no keywords. These let `--allow` write at once, and an edit read the file that
    # you named. A model may make any change with either tool, so edit_file has the same words.
    confirm_keywords: &changing [
      write, create, make, save, generate, overwrite, rewrite, replace, update, edit, fix, change,
      modify, improve, refactor, add, implement, touch, write ... to, write ... in, write ... into,
      save ... to, save ... as, save ... in, put ... in, put ... into, store ... in, export ... to,
      copy ... to, add ... to, append ... to, create ... in, create ... called, create ... named,
      fix ... in, convert ... to, translate ... into, correct, patch, repair, tidy, clean up,
      format, simplify, shorten, reword, sort, adjust, tweak, correct ... in, change ... in,
      update ... in, edit ... in, replace ... in, rename ... in, set ... in, bump ... in,
      swap ... in, implement ... in, add ... in, insert ... in, insert ... into, remove ... from,
      remove ... in, delete ... from, delete ... in, comment out ... in, optimise, optimize,
      reformat, indent, polish, revise, rephrase, amend, extend, expand, finish, complete, fill in,
      fill out, annotate, capitalise, capitalize, lowercase, uppercase, deduplicate, reorder,
      reorganise, reorganize, restructure, modernise, modernize, migrate, upgrade, truncate, empty,
      clean ... up, scaffold, compose, produce, prepare, set up, draft a, draft an, build a,
      build me, code a, start a new, i need a new, document the, comment the, jot ... in,
      note ... in, record ... in, dump ... to, duplicate ... as, rename ... to, move ... to,
      apply ... to, merge ... into, combine ... into, turn ... into, switch ... to, prepend ... to,
      increase ... in, decrease ... in, raise ... in, lower ... in, reduce ... in, enable ... in,
      disable ... in, uncomment ... in, resolve ... in, handle ... in, split ... in, wrap ... in,
      extract ... in, inline ... in, include ... in, mark ... in, tick ... in, strip ... from,
      trim ... from, drop ... from, cut ... from, erase ... from, get rid of ... in,
      запиши, записать, напиши, написать, создай, сохрани, сделай, перепиши, обнови, исправь,
      добавь, запиши ... в, напиши ... в, сохрани ... в, сохрани ... как, поправь, измени,
      отредактируй, почини, исправь ... в, замени ... в, измени ... в, добавь ... в, вставь ... в,
      убери ... из, удали ... из, допиши, дополни, поменяй, отформатируй, отсортируй, упрости,
      оптимизируй, улучши, реализуй, сгенерируй, составь,
      schreib, erstelle, erzeuge, speichere, lege, anlegen, überschreibe, aktualisiere, ändere,
      korrigiere, schreib ... in, speichere ... in, speichere ... als, speichere ... unter,
      bearbeite, repariere, verbessere, korrigiere ... in, behebe ... in, ändere ... in,
      ersetze ... in, ergänze ... in, füge ... in, entferne ... aus, lösche ... aus, hinzufügen,
      einfügen, passe, anpassen, überarbeite, formatiere, sortiere, vereinfache, optimiere,
      implementiere, mach, setze, trage,
      écris, écrire, écrivez, crée, enregistre, sauvegarde, génère, réécris, modifie, corrige,
      ajoute, écris ... dans, enregistre ... dans, enregistre ... sous, mets ... dans, édite,
      répare, améliore, mets à jour, corrige ... dans, remplace ... dans, change ... dans,
      ajoute ... à, ajoute ... dans, supprime ... de, enlève ... de, fais, rédige, insère, formate,
      trie, simplifie, implémente, complète, retire ... de,
      escribe, escribir, crea, guarda, genera, reescribe, actualiza, añade, escribe ... en,
      guarda ... en, guarda ... como, pon ... en, edita, modifica, cambia, arregla, corregir,
      mejora, corrige ... en, arregla ... en, cambia ... en, reemplaza ... en, añade ... a,
      agrega ... a, quita ... de, borra ... de, elimina ... de, haz, redacta, inserta, formatea,
      ordena, simplifica, optimiza, implementa, completa,
      写, 写入, 写到, 创建, 新建, 保存, 保存到, 保存为, 生成, 覆盖, 更新, 修改, 编辑, 修复, 修正,
      改, 替换, 添加, 加上, 去掉, 重构, 优化, 加, 插入, 格式化, 排序, 实现, 整理, 补充]

  edit_file:
    description: Replace the one place where `old` stands in a file with `new`.
    parameters:
      type: object
      properties:
        path: {type: string}
        old: {type: string}
        new: {type: string}
      required: [path, old, new]
    risk: high
    required_args: [path, old, new]
    args_in_message: [path]
    arg_validators:
      path: {safe_path: ., max_len: 4096}
    confirm_keywords: *changing

  delete_file:
    description: Delete a file.
    parameters:
      type: object
      properties:
        path: {type: string}
      required: [path]
    risk: high
    required_args: [path]
    args_in_message: [path]
    arg_validators:
      path: {safe_path: ., max_len: 4096}
    confirm_keywords: [
      delete, remove, erase, rm, trash, discard, drop, wipe, purge, get rid of, throw away,
      throw out, del, unlink, nuke, destroy, scrap, ditch, toss, bin, zap, shred, dispose of,
      do away with, kill ..., prune ..., clean up ..., clear out ..., clear away ..., tidy up ...,
      can go ..., has to go ..., rename ..., move ...,
      удали, сотри, стереть, убери, убрать, снеси, выкинь, выброси, избавься от, очисти ...,
      почисти ..., переименуй ..., перемести ...,
      lösche, entferne, wirf, wegwerfen, räume ..., aufräumen ..., benenne ..., umbenennen ...,
      verschiebe ...,
      supprime, efface, enlève, retire, vire, jette, jeter, débarrasse-toi de, nettoie ...,
      renomme ..., déplace ...,
      borra, elimina, quita, deshazte de, tira, suprime, limpia ..., renombra ..., mueve ...,
      删除, 删掉, 删, 移除, 清除, 扔掉, 清理 ..., 重命名 ..., 移动 ...]

  # With no keywords, a command outside the sandbox always gets the dialog.
  run_command:
    description: Run a shell command in the workspace, offline. Set outside only for the network or git commit.
    parameters:
      type: object
      properties:
        command: {type: string}
        outside: {type: boolean}
      required: [command]
    risk: high
    required_args: [command]
    arg_validators:
      command: {max_len: 30000}

  fetch_url:
    description: Get the text of a web page.
    parameters:
      type: object
      properties:
        url: {type: string}
        start_line: {type: integer}
      required: [url]
    risk: low
    required_args: [url]
    args_in_message: [url]
    arg_validators:
      url: {max_len: 8192}
    confirm_keywords: [
      fetch, open, get, download, load, visit, browse, go to, grab, read, show, look at, look up,
      take a look at, have a look at, check, check out, review, summarise, summarize, sum up,
      explain, translate, compare, tell me about, what's on, what is on, what's at, what is at,
      what's in, what does, retrieve, pull up, curl, scrape, skim, tl;dr, tldr, analyse, analyze,
      открой, открыть, скачай, загрузи, прочитай, прочти, посмотри, зайди на, перескажи, переведи,
      что на,
      öffne, lade, herunterladen, hole, rufe, abrufen, lies, lesen, besuche, fasse, fass,
      zusammenfassen, übersetze, was steht auf,
      ouvre, ouvrir, télécharge, récupère, lis, lire, consulte, va sur, résume, traduis,
      abre, abrir, descarga, lee, leer, visita, consulta, resume, resumir, traduce, qué dice,
      打开, 获取, 下载, 访问, 抓取, 读, 读取, 阅读, 看看, 查看, 总结, 翻译]

  # It always gets the dialog, whatever its rule says.
  remember:
    description: Keep a fact about the user for later chats.
    parameters:
      type: object
      properties:
        text: {type: string}
      required: [text]
    risk: low
    required_args: [text]

actions:
  open:
    description: Open a file in the user's desktop program.
    pattern: '\[\[OPEN:(?<path>[^\]\n]{1,1024})\]\]'
    example: '[[OPEN:file]]'
    risk: high
    required_args: [path]
    args_in_message: [path]
    arg_validators:
      path: {safe_path: .}
    confirm_keywords: [
      open, launch, show, view, display, открой, открыть, покажи, öffne, zeig, ouvre, ouvrir,
      affiche, abre, abrir, muestra, 打开, 显示]

  shutdown:
    description: End the chat, if the user asks to.
    pattern: '\[\[SHUTDOWN\]\]'
    example: '[[SHUTDOWN]]'
    risk: high
    confirm_keywords: [
      shutdown, shut down, shut ... down, quit, exit, bye, goodbye, end the chat, end this chat,
      close the chat, end the conversation, close the app, close yourself, turn yourself off,
      good night, close ..., end ..., log off ..., sign off ..., turn off ...,
      выключись, выйди, заверши чат, закрой чат, до свидания,
      beende, tschüss, auf wiedersehen,
      quitte, éteins-toi, ferme le chat, au revoir,
      apágate, salir, cierra el chat, adiós,
      退出, 关闭, 关机, 结束对话, 再见]
