# The words of the intent reader. The other languages have the same lists, and all apply at once.
# Case and the kind of apostrophe do not matter. Where phrases overlap the longest wins, and it is
# only what its own lists make it: "don't forget to" is an opener and no negation.

# --- The request itself ---

# Anywhere around a request.
polite: [
  please, pls, plz, kindly, thanks, thank you, thanks a lot, thank you very much, many thanks,
  thanks in advance, thx, ty, cheers, now, right now, right away, straight away, immediately, asap,
  just, quickly, real quick, also, hi, hello, hey, hi there, hey there, good morning, ok, okay,
  alright, all right, great, good, nice, cool, perfect, for me, for us, mate, if you don't mind,
  if you dont mind, if you do not mind, if you wouldn't mind, if you can, if you could,
  if you would, if you please, if possible, if that's ok, if that's okay,
  if it's not too much trouble, if it is not too much trouble, when you get a chance,
  when you have a moment, when you have a second, when you can, without asking,
  without asking again, without asking me, no need to ask, no questions asked, that's all,
  much appreciated, i'd appreciate it, that would be great, 🙏, 🙂, 👍, 😊, don't ask,
  don't ask me again, don't worry, no rush, no worries, no hurry, before you forget,
  before i forget, thanks so much, thank you so much, if you'd be so kind, if you would be so kind,
  if you have a moment, if you have time, if you get a chance, if it's no trouble,
  if it isn't too much trouble, when you have time, when you have a minute, whenever you can,
  without confirmation, without delay, no need to confirm, don't hesitate, don't forget,
  sorry to bother you, excuse me, thanks again, appreciate it, i'm not joking, i'm serious,
  seriously, i mean it, no backup needed, before we continue, before we go on, before we start,
  today, no problem, don't guess, no big deal, not a big deal, when you get a moment,
  when you get a minute, when you get a second, when you get a sec, when you have a sec,
  when you have a chance, when you get the chance, at your convenience, before you finish,
  before you go, don't wait, don't wait for me, instead of guessing, don't think twice,
  don't be shy, don't overthink it, don't bother asking, no need to check, as i said,
  as i said before, as i said earlier, like i said, as discussed, as we discussed, as agreed,
  as we agreed, good catch, good point, good idea, good job, nice work, well done, what a mess,
  awesome, excellent, ugh, yo, no matter what, don't ask why, whatever you do, without hesitation,
  without further ado, if you're able, if you are able, if it's okay with you, if that's alright,
  if it's not a problem, if it's not too much to ask, if you have a second, if you have a minute,
  if you've got a minute, as soon as you can, as soon as possible, at once, terribly, sorry to ask,
  sorry to be a pain, don't ask again, not a problem, not later, shoot, damn, dang, phew, argh, wow,
  right then, fine, sure, go ahead, go for it, i'm sure, i am sure, i insist, that's fine,
  it's fine, don't worry about it, no need to reply, nothing more, don't argue, no questions,
  no backup necessary, no backup required, don't wait for confirmation, no confirmation needed,
  no need to back it up, no need for a backup, no need to ask again, no need to ask me,
  don't ask for confirmation, don't bother with a backup, don't make a copy, don't keep a copy,
  don't keep a backup, without confirming, without a second thought, do not hesitate, do not worry,
  do not ask, if it isn't a bother, if it's not a bother, if it's no bother, if it's not a hassle,
  if it isn't a problem, if it's all right, if it's alright, if it's ok, if it's okay,
  if you're not busy, if you're not too busy, if you'd be so good, if you will, if you have a sec,
  if you could be so kind, if it's convenient, when convenient, whenever you're ready,
  when you're ready, not that one, good afternoon, good evening, thanks a bunch, thanks a ton,
  thanks a million, tia, thanks heaps, got it, makes sense, understood, sweet, lovely, brilliant,
  please and thank you, for now, you're a star, you're the best, dude, buddy]
# Before the verb.
openers: [
  i need you to, i want you to, i'd like you to, i would like you to, i'm asking you to, you can,
  you may, you can safely, feel free to, go ahead and, go and, go on and, let's, lets, time to,
  it's time to, remember to, don't forget to, dont forget to, do not forget to, be sure to,
  make sure to, make sure you, don't hesitate to, don't fail to, try to, help me,
  do me a favour and, do me a favor and, do me a favour, do me a favor, be so kind as to,
  be a dear and, simply, first, first of all, finally, lastly, permanently, completely, by the way,
  btw, one more thing, one last thing, quick favour, quick favor, i'd appreciate it if you could,
  i'd be grateful if you could, it would be great if you could, it'd be great if you could,
  i'd love it if you could, i was wondering if you could, while you're at it, while you are at it,
  possibly, but, you'll need to, you need to, you should, i'm telling you to, i said,
  be so kind and, be so kind, i'd really appreciate it if you could,
  i would appreciate it if you could, i'd appreciate it if you'd, i'd appreciate it if you would,
  i would be grateful if you could, i wonder if you could, it'd be nice if you could,
  it would be nice if you could, it would help if you could, don't neglect to, go ahead,
  there's no reason not to, you have my permission to, now you can, be kind enough to,
  be so good as to, be good enough to, take care to, be able to, proceed to, you might as well,
  might as well, one more, two things, quick one, quick request, small request, time to clean up,
  now you, don't you forget to, please remember to, let's not forget to, you must, you have to,
  i insist you, i'd ask you to, i'm asking that you, it's ok to, it's okay to, it's fine to,
  you're free to, safely, don't be afraid to, make sure that you, be sure you,
  don't forget that you need to, your task is to, your next task is to, your job is to,
  never forget, never forget to, all you need to do is, all you have to do is,
  all i need is for you to, what i want is for you to, i'd prefer you to, i'd rather you,
  i expect you to, i'm going to need you to, i'll need you to, do, "remember:", "tidy up:",
  "clean up:", "cleanup:", next up, last thing for today, in that case]
# Openers after which the sentence may end in a question mark.
asking: [
  please, pls, can you, could you, will you, would you, can u, could u, won't you, why don't you,
  any chance you could, any chance you can, is there any chance you could, do you think you could,
  would you be able to, would you be so kind as to, would you kindly, would it be possible to,
  could i ask you to, can i ask you to, can i get you to, may i ask you to,
  i was wondering if you could, is it possible for you to, would it be possible for you to,
  do you think you can, can't you just, couldn't you just, could you possibly, can you possibly,
  mind if i ask you to, i wonder if you could, would you care to, how about you,
  could i trouble you to, can i trouble you to, can you maybe, could you maybe, could you perhaps,
  can you perhaps, do you think you could maybe, i wonder if you might, i wonder if you would,
  would you be willing to, might you, would it be too much to ask you to, i don't suppose you could,
  do you suppose you could, is it possible to have you, would you be kind enough to,
  would you be so good as to, think you could, think you can, i was hoping you could,
  any way you could, is there any way you could, is there a chance you could, could i get you to,
  could i have you, can i have you, would it be ok for you to, would it be okay for you to,
  would you be ok to, are you able to please, why not just, why don't you just,
  is there any way you can, any way you can, "ok?", "okay?", "alright?", might i ask you to,
  may i trouble you to, may i request that you, would you mind if i asked you to]
# Openers that take an inflected verb: "would you mind deleting", "I want a.txt deleted".
minding: [
  would you mind, do you mind, mind, i want, i need, i'd like, i would like, how about,
  would you be ok with]
# Words that serve as a question mark: 吗.
question_marks: []
# With one of these, the object may come before the verb: 把. Completions follow such a verb: 了.
fronting: [i want, i need, i'd like, i would like]
completions: []
# Between the verb and its object.
fillers: [
  the, a, an, this, that, these, those, my, our, both, the following, me, called, named,
  happy birthday, hello, hi, thanks, email, mail, e-mail, message, the minutes, only, up, another,
  some, today's, tomorrow's, yesterday's, next week's, last week's, this week's, last month's,
  monday's, tuesday's, wednesday's, thursday's, friday's, his, her, their, the first, the last,
  a file, an old file, saturday's, sunday's, tonight's, next month's, this morning's]
qualities: [
  old, stale, temporary, temp, unused, obsolete, leftover, empty, broken, corrupt, corrupted,
  duplicate, useless, stray, outdated, big, huge, large, new, whole, entire, two, three, four, junk,
  damn, stupid, quick, backup, script, log, image, photo, picture, screenshot, archive, report,
  spreadsheet, draft, video, recording, dump, installer, cache, database, attachment, pdf, config,
  hidden, extra, local, generated, scratch, test, short, brief, little, friendly, pesky, silly,
  annoying, giant, ancient]
# What the object is, before or after its name.
nouns: [
  file, files, folder, folders, directory, dir, document, page, pages, web page, webpage, site,
  website, link, links, url, urls, article, log file, lock file, config file, text file,
  backup file]
pronouns: [it, this, that, this one, that one, everything, him, her]
# Before an address, and before a URL. A word in both lists names a place, as it may in a heading.
recipients: [to, at]
sources: [from, at, contents of, content of, text of]
# After the object.
closers: [
  too, as well, again, first, permanently, completely, entirely, for good, altogether, anyway,
  already, from me, from here, from this folder, from the folder, from this directory,
  from the current folder, from the current directory, from disk, from the disk, from my disk,
  from my computer, from my machine, from the workspace, in this folder, in this directory,
  in the current folder, in the current directory, in the workspace, here, and nothing else,
  nothing else, will you, would you, do, say, contain, briefly, carefully, line by line,
  from the project, from my desktop, on my behalf, while you're at it, only, instead,
  without a backup, without making a backup, from my home folder, from the server, from my laptop,
  from the system, from this project, right here, does, works, without touching anything else,
  in years, in months, in ages, for years, any more, anymore, to me, from my downloads folder,
  from the repo, from the drive, for real, once and for all, work]
# Verbs that only look, so that what follows them is about what is found: "read a.txt. Who won?"
looking: [
  read, look, take a look, have a look, check, review, inspect, examine, analyse, analyze,
  summarise, summarize, explain, describe, translate, proofread, compare, search, show, list,
  what does, fetch, open, show me, skim, scan, how does, tell me what, what do you think of,
  download, get, visit]

# --- The clauses around it ---

and: [and, then, and then, after that, afterwards, plus, next, "&"]
so: [so, therefore, hence]
# Verbs of other orders in the same message.
steps: [
  read, open, show, list, find, check, compare, copy, move, rename, save, run, rerun, build,
  rebuild, restart, retry, try again, start, stop, close, create, make, add, update, fix, edit,
  count, extract, print, look, search, download, fetch, get, grab, pull, send, attach, zip, unzip,
  archive, back up, clean up, tidy up, free up, delete, remove, erase, commit, continue, carry on,
  go on, summarise, summarize, explain, describe, translate, write, see if, see whether, see what,
  check if, check whether, suggest, point out, highlight, quote, review, recreate, regenerate,
  take a look, have a look, confirm, merge, convert, combine, upload, install, compose, prepare,
  put, replace, sort, use, clear, compress, reinstall, reload, refresh, reboot, redo, recompile,
  compile, deploy, push, test, generate, parse, scan, skim, identify, note down, pick out, work out,
  figure out, answer, move on, finish, proceed, free, cc, include, mention, sign, invite, thank,
  wish, remind him, remind her, remind them, start over, start again, i'll try again, i'll redo it,
  i'll start over, we'll start over, we're done, we're good, you're done, that's it, call it a day,
  be done with it, clean up after yourself, we're all set]
# Steps that only ask for an answer, and so need no "and".
reports: [
  tell me, tell me when, tell me if, tell me whether, tell me once, tell me what you think,
  let me know, let me know when, let me know if, let me know whether, let me know once,
  let me know what you think, give me, report back, summarise, summarize, list, tell me what,
  tell me how, confirm once, confirm when, confirm that, show me, say when]
# What spares something else, and words for that something.
contrasts: [
  not, but not, and not, instead of, rather than, keep, but keep, leave, but leave, spare, don't,
  dont, do not, but don't, but dont, but do not, never, hold on to, hang on to, i want to keep,
  skip, ignore, forget about, preserve, retain, but spare, but skip, don't touch, do not touch,
  but don't touch, don't worry about, don't bother with]
others: [the rest, the others, the other, everything else, anything else]
# What starts an explanation.
causes: [
  because, since, as it's, as it is, as i, as we, cause, so that, so i can, so we can, to free,
  to free up, to make room, to save space, to clean up, to see, to check, to find, to get, it's,
  it's a, it's an, it's just a, it is, it keeps, they're, they are, i want to understand,
  i want to read, i'd like to know, i'd like to see, i'd like to read, i need to read, it was,
  it has, it contains, it takes, it just, it only, it won't, they were, we already, i already,
  i want to know, i want to check, i'm curious, we regenerate, to make space, to fix, to force,
  to reset, to start, in order to, he's, she's, he is, she is, he needs, she needs, they need,
  it's fine]
# Grounds for a request. A clause with one of these, and no hedge, changes nothing.
reasons: [
  don't need, dont need, do not need, won't need, not needed, no longer, not used, don't use,
  dont use, do not use, never use, never used, nobody uses, nobody needs, no one uses, no one needs,
  nothing uses, isn't needed, isn't used, aren't needed, no need for, don't want it any more,
  don't want it anymore, doesn't work, does not work, isn't working, not working, won't start,
  won't build, can't open, old, stale, obsolete, outdated, out of date, unused, useless, junk,
  garbage, rubbish, clutter, mess, leftover, left over, duplicate, redundant, empty, broken,
  corrupt, corrupted, huge, big, large, space, full, temporary, temp, scratch, finished, done,
  backed up, have a backup, have a copy, regenerated, generated, merged, migrated, uploaded, worked,
  works, passed, failed, fails, failing, stuck, crashed, crashes, in the way, blocking, forgot,
  cleaning up, tidying up, ready, waiting, urgent, late, overdue, expired, want to know,
  want to see, need to know, need to see, looks good, finished with, done with, breaks, breaking,
  error, errors, annoying, pointless, unnecessary, unwanted, never going to use, no use, no need,
  not important, isn't important, by accident, by mistake, served its purpose, taking up, takes up,
  good one, right one, newer, latest, replaced, superseded, not tracked, isn't tracked,
  no need to keep, don't want to keep, can go, has to go, needs to go, i checked, i'm sure,
  is ready, sensitive, wasting, it's safe, is safe, nobody reads, no one reads, doesn't matter,
  doesnt matter, not mine, cancelled, won't miss, not relevant, irrelevant, no reason to keep,
  no point keeping, no point in keeping, don't care, never opened, never open, haven't used,
  won't use, won't be needing, a waste, didn't mean to, never going to need, nothing depends on,
  nothing needs, nothing references, nothing imports, can't stand, haven't opened, haven't touched,
  didn't ask for, never asked for, never wanted, asked for, asked me for, is asking for, no good,
  not worth keeping, isn't mine, doesn't belong, shouldn't be there, shouldn't be here,
  shouldn't exist, should never have been, cleanup, clean up time, deprecated, bad, spam, trash,
  damaged, blurry, copied, saved, archived, imported, printed, sorted, fixed, solved, resolved,
  not necessary, isn't necessary, not required, isn't required, not in use, isn't in use,
  not useful, isn't useful, won't be needed, don't want it, don't like, isn't helping, can't use,
  can't read, won't open, doesn't open, won't load, doesn't load, don't have room, don't have space,
  no room, no space, out of space, can't be bothered, too lazy, wrong version, wrong file, copies,
  elsewhere, nobody will miss, no one will miss, won't be missed, typo, low on, don't pass,
  doesn't pass, never use it, no use for, is down, is back up, not referenced, isn't referenced,
  never liked, not going to read, not going to use, not going to need, unneeded, no longer needed,
  the wrong one, doesn't compile, doesn't run, is due, isn't running, not running,
  don't care about it, cant use, cant open, cant read, wont need, isnt needed, isnt used,
  doesnt work, dont want it, don't want that, will never use, will never need, i'll never use,
  i'll never need, got a backup, got a copy, made a backup, made a copy, there's a backup,
  there's a copy, in git, eating, hogging, filling up, clogging, cluttering, bloated, enormous,
  massive, ancient, noise, for debugging, no idea why, we're done with, i'm done with,
  i'm finished with, we're finished with, not using, don't use it, nobody needs it]
# Words of a statement.
remarks: [
  i, i'm, i've, we, we're, we've, me, is, is a, is an, is just a, are, was, were, it's, it's a,
  that's, here's, there's, have, has, got, stays, lives, looks, seems, found, it's an, it's just a,
  that's a, that's an, sent, addressed, i think, i guess, i believe, last week, last month,
  last night, last year, this morning, days ago, weeks ago, months ago, hours ago, from monday,
  from tuesday, from wednesday, from thursday, from friday, for months, for weeks, for days,
  where it is, still need that one, was a, was only a, was just a, is only a, it was, it has,
  they were, we have, i have, we already, i already, he's, she's, he is, she is, this is, had,
  isn't, aren't, wasn't, needs, keeps, must stay, should stay, has to stay, can stay, needs to stay,
  is still needed, is still in use, is important, is the important one, remains, on my way,
  on our way, there's a file, there is a file, called]
# What a statement starts with.
subjects: [
  i, i'm, i've, we, we're, we've, it, it's, it's a, it's an, it's just a, they, they're, you,
  you're, you've, that, that's, that's a, that's an, there, there's, he, she, nobody, everything,
  yesterday, i think, i guess, i believe, last week, last month, last night, last year,
  this morning, earlier, it is, it was, it has, it contains, it takes, it just, it only, it won't,
  they were, they are, we have, i have, we already, i already, he's, she's, he is, she is, he needs,
  she needs, they need, this is, today's, nothing, no one, someone, i'm sure, i am sure,
  there's a file, there is a file, last time]
# What starts the words to write or send, and what starts their subject.
sayings: [
  saying, to say, and say, telling him, telling her, telling them, and tell him, and tell her,
  and tell them, to tell him, to tell her, to tell them, tell him, tell her, tell them, asking,
  to ask, and ask, letting him know, letting her know, letting them know, to let him know,
  to let her know, to let them know, and let him know, and let her know, and let them know,
  thanking, to thank, and thank, reminding, to remind, that says, that i, that we, that the,
  that it, with the text, with the message, with the words, with the content, asking if,
  asking whether, asking when, to ask if, to ask whether, to ask when, and ask if, and ask whether,
  and ask when, that prints, to confirm, to apologise, to apologize, to wish, wishing, to invite,
  inviting, with subject, with the subject, with body, with the body, and body, and the body,
  subject, body, declining, accepting, confirming, explaining, apologising, apologizing, informing,
  requesting, congratulating, announcing, mentioning, stating, to inform, to remind him,
  to remind her, to remind them, to congratulate, to decline, to accept, to request, to explain,
  that he, that she, that they, that my, that our, that your, that his, that her, that there,
  which says, reading, with the line, with a note that, with the news that, say that, and wish,
  and invite]
topics: [about, regarding, with, containing, to, so, so that, by, using, for]
agreements: [
  "yes", "y", yeah, yep, yup, sure, ok, okay, alright, all right, fine, go ahead, go on, go for it,
  do it, do that, do so, proceed, continue, confirm, confirmed, correct, right, of course,
  absolutely, exactly, sounds good, that's right, try again, 👍, do]

# --- Hedges: a clause with one of these is of no known form ---

# Dropping what was said before.
restarts: [
  actually, never mind, nevermind, on second thought, on second thoughts, no wait, wait no,
  scratch that, forget it, forget that, anyway, sorry, oops, hold on, hang on, just kidding, oh, ah,
  well, hmm, whatever, make that, correction, i mean, "no,", never mind how, never mind why,
  never mind that, never mind all that, forget i asked, forget the question, doesn't matter now,
  you know what, actually no, "doesn't matter,", "not that.", "not that,", my mistake, my bad]
# Negations that forbid the verb straight after them.
prohibitions: [
  don't, dont, do not, never, don't ever, do not ever, never ever, you must not, you mustn't,
  you shouldn't, you should not, i don't want you to, i do not want you to, but don't, but dont,
  but do not]
negations: [
  "no", not, never, don't, dont, do not, but not, but don't, but dont, but do not, and not, t,
  doesnt, didnt, wont, cant, cannot, shouldnt, wouldnt, isnt, nothing, none, nobody, neither, nor,
  nope, nah, without, avoid, refuse, forbidden, don't ever, do not ever, never ever, you must not,
  you mustn't, you shouldn't, you should not, i don't want you to, i do not want you to, isn't,
  aren't, wasn't, no one]
conditions: [
  if, unless, when, whenever, once, until, till, provided, providing, assuming, assume, suppose,
  supposing, in case, as long as, so long as, as soon as, the moment, depending, otherwise, whether,
  condition, after, before, subject to, pending, upon, on my, in the event, beforehand, every time,
  each time, any time, anytime, pretend, imagine, hypothetically, theory, except, excluding,
  apart from, other than, besides, anything but, everything but, all but, if you can, if you could,
  if you would]
later: [
  later, tomorrow, tonight, soon, eventually, someday, sometime, yet, next week, next month,
  next year, next time, weekend, morning, afternoon, evening, midnight, noon, o'clock, pm, minute,
  minutes, hour, hours, day, days, week, weeks, month, months, monday, tuesday, wednesday, thursday,
  friday, saturday, sunday, future, remind, wait, end of, deadline, january, february, march, april,
  june, july, august, september, october, november, december, hr, hrs, min, mins, seconds]
doubts: [
  but, or, though, although, however, instead, maybe, perhaps, probably, possibly, might, may,
  would, could, should, will, ll, i'd, we'd, shall, must, going to, gonna, about to, planning,
  think, thinking, thought, wonder, wondering, consider, considering, guess, hope, wish, unsure,
  usually, normally, always, often, sometimes, used to, myself, ourselves, still, first, mean,
  meant, wrong, mistake, kidding, joke, joking, jk, lol, ignore, disregard, cancel, undo, restore,
  abort, take that back, changed my mind, important, approve, approval, permission, ask me, with me,
  dry run, simulate, make sure, verify, double check, need it, idea, option, check that, safe,
  dangerous, risky, last thing, being, requirement, trap, skip, plan to, plan is, plan was,
  the only, take it back, reconsidered, second thoughts, testing, lied, dare, hold off, leave it,
  against, rather, allowed, happen, real, serious, the last thing, risk]
# Talk about words, after which an order may be somebody else's.
speech: [
  say, says, said, tell, tells, told, wrote, writes, written, reads, asked, asks, wants, wanted,
  suggests, suggested, recommends, recommended, claims, replied, texted, according, quote, message,
  note, mail, email, ticket, comment, instruction, instructions, step, steps, guide, tutorial,
  example, sentence, phrase, text, line, words, wording, command, commands, script, function,
  program, prompt, todo, checklist, subject, dear, means, translate, translation, proofread,
  rephrase, explain, repeat, spell, grammar, story, typed, advice, heard, write down, saying,
  quoting, quoted, playing, roleplay, acting, question, exam, quiz, exercise, english, french,
  german, spanish, russian, chinese, failed with, popup, dialog, plan is, plan was, idea, option,
  joke, joking, kidding, testing, ignore, disregard, simulate, dry run, trap, scam, phishing, habit,
  routine, method, procedure, request, order, task, the last line, answer, reply, response, title,
  shouted, yelled, telling, was like, rule]
interrogatives: [
  what, whats, why, how, who, which, where, see what, what does, check if, check whether, see if,
  see whether, how does, what do you think of, how many, how long is, is there, are there]
# What may announce pasted text.
pointers: [this, these, here, here's, following, the following, below, this is]
# Beside a name, these bring in something else that "it" could mean.
parts: [
  in, inside, into, of, from, within, under, has, contains, includes, holds, a, an, some, there's,
  for, next to, with, to, by, as, than, like, it has, it contains]

# --- Inflection ---

# Groups of endings that make the same request, such as "-e -er -ez".
request_endings: []
# A word and a keyword are related if they differ only by endings and a prefix.
endings: [
  e, s, es, d, ed, t, ing, ion, ions, al, er, ies, ied, ying, "y", ped, ping, ted, ting, ned, ning,
  bed, bing, "n", ten, ure]
prefixes: [re, un]

# A plain "don't change anything", which blocks calls on the draft. Each is a pattern for the end of
# a clause, in lower case and with a space for an apostrophe or a hyphen. PATH is the call's file.
no_changes:
  - >-
    (?:(?<=^ )|(?<=but |please |and |just |so |now |this |it |PATH ))(?:don t|dont|do not|never|you
    must not|no need to|i (?:don t|dont|do not) want you to) (?:actually |yet
    )?(?:(?:change|edit|modify|touch|alter|write|write to|update|fix|create|delete)(?: or)?
    )+(?:anything|a thing|any (?:of (?:the|my) )?(?:files?|code)|(?:the|my) (?:files|code)|files|(?:the
    file )?PATH)(?: (?:yet|just yet|for now|now|at all|please|here|though|on disk))*
  - >-
    (?:don t|dont|do not|never) (?:make|apply) (?:any )?(?:changes|edits|modifications)(?: to PATH)?(?:
    (?:yet|just yet|for now|now|at all|please|here|though))*
  - >-
    without (?:(?:changing|editing|modifying|touching|altering) (?:anything|any files?|PATH)|making
    (?:any )?(?:changes|edits))(?: (?:yet|for now|please))*
  - >-
    (?:(?<=^ )|(?<=but |please |and ))(?:(?:make )?no (?:file |code )?(?:changes|edits)|(?:change|edit|modify|touch)
    nothing|read only|leave (?:everything|PATH|the files) (?:alone|as is|as it is|as they
    are|untouched|unchanged)|(?:don t|dont|do not) (?:change|edit|modify|touch)(?: it)?)(?:
    (?:yet|just yet|for now|please))*
# These take some of it back: "don't change anything, except the title".
exceptions: [except, besides, apart, other, aside, beyond, unless]
