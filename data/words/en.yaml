# The words of the intent reader. The other languages have the same lists, and all apply at once.
# Case and the kind of apostrophe do not matter. Where phrases overlap the longest wins, and it is
# only what its own lists make it: "don't forget to" is an opener and no negation.

# --- The request itself ---

# Anywhere around a request.
polite: [
  please, pls, plz, kindly, thanks, thank you, thanks a lot, thank you very much, many thanks,
  thanks in advance, thx, ty, cheers, now, right now, right away, straight away, immediately, asap,
  just, quickly, real quick, also, hi, hello, hey, hi there, hey there, good morning, ok, okay,
  alright, all right, great, good, nice, cool, perfect, oh, ah, well, for me, for us, mate,
  if you don't mind, if you dont mind, if you do not mind, if you wouldn't mind, if you can,
  if you could, if you would, if you please, if possible, if that's ok, if that's okay,
  if it's not too much trouble, if it is not too much trouble, when you get a chance,
  when you have a moment, when you have a second, when you can, without asking,
  without asking again, without asking me, no need to ask, no questions asked, that's all,
  much appreciated, i'd appreciate it, that would be great, 🙏, 🙂, 👍, 😊]
# Before the verb.
openers: [
  i need you to, i want you to, i'd like you to, i would like you to, i'm asking you to,
  i'd like to, i would like to, i want to, let me, you can, you may, you can safely,
  feel free to, go ahead and, go and, go on and, let's, lets, time to, it's time to, remember to,
  don't forget to, dont forget to, do not forget to, be sure to, make sure to, make sure you,
  don't hesitate to, don't fail to, try to, help me, do me a favour and, do me a favor and,
  do me a favour, do me a favor, be so kind as to, be a dear and, simply, first, first of all,
  finally, lastly, permanently, completely, by the way, btw, one more thing, one last thing,
  quick favour, quick favor, i'd appreciate it if you could, i'd be grateful if you could,
  it would be great if you could, it'd be great if you could, i'd love it if you could,
  i was wondering if you could, while you're at it, while you are at it, please do, possibly]
# Openers after which the sentence may end in a question mark.
asking: [
  please, pls, can you, could you, will you, would you, can u, could u, can we, could we, can i,
  won't you, why don't you, any chance you could, any chance you can, is there any chance you could,
  do you think you could, would you be able to, would you be so kind as to, would you kindly,
  would it be possible to, could i ask you to, can i ask you to, can i get you to, may i ask you to,
  i was wondering if you could, please do]
# Openers that take an inflected verb: "would you mind deleting".
minding: [would you mind, do you mind, mind]
# Between the verb and its object.
fillers: [
  the, a, an, this, that, these, those, my, our, both, me the, me a, me my, us the, the following,
  me, called, named, happy birthday, hello, hi, thanks]
qualities: [
  old, stale, temporary, temp, unused, obsolete, leftover, empty, broken, corrupt, corrupted,
  duplicate, useless, stray, outdated, big, huge, large, new, whole, entire, two, three, four, junk,
  damn, stupid, quick]
# What the object is, before or after its name.
nouns: [
  file, files, folder, folders, directory, dir, document, page, pages, web page, webpage, site,
  website, link, links, url, urls, article, log file, lock file, config file, text file,
  backup file]
pronouns: [it, this, that, this one, that one]
# Before an address, and before a URL.
recipients: [to]
sources: [from, at]
# After the object.
closers: [
  too, as well, again, first, permanently, completely, entirely, for good, altogether, anyway,
  already, from me, from here, from this folder, from the folder, from this directory,
  from the current folder, from the current directory, from disk, from the disk, from my disk,
  from my computer, from my machine, from the workspace, in this folder, in this directory,
  in the current folder, in the current directory, in the workspace, here, and nothing else,
  nothing else, will you, would you, briefly, carefully, in detail, in full, in short, in a sentence,
  in one sentence, in two sentences, in a few sentences, in a few words, in plain english,
  in simple terms, in bullet points, in english, into english, to english, for errors, for typos,
  for bugs, for mistakes, line by line, to me, do, say, contain]

# --- The clauses around it ---

and: [and, then, and then, after that, afterwards, plus, next, "&"]
so: [so, therefore, hence]
# Verbs of other orders in the same message.
steps: [
  read, open, show, list, find, check, compare, copy, move, rename, save, run, rerun, build,
  rebuild, restart, retry, try again, start, stop, close, create, make, add, update, fix, edit,
  count, extract, print, look, search, download, fetch, get, grab, pull, send, attach, zip, unzip,
  archive, back up, clean up, tidy up, free up, delete, remove, erase, commit, continue, carry on,
  go on, give me, summarise, summarize, explain, describe, translate, write, report back, tell me,
  tell me when, tell me if, tell me whether, tell me once, let me know, let me know when,
  let me know if, let me know whether, let me know once, see if, see whether, see what, check if,
  check whether, suggest, point out, highlight, quote, review, recreate, regenerate]
# What spares something else, and words for that something.
contrasts: [
  not, but not, and not, instead of, rather than, keep, but keep, leave, but leave, spare, don't,
  dont, do not, but don't, but dont, but do not, never, hold on to, hang on to, i want to keep]
others: [the rest, the others, the other, everything else, anything else, everything, all]
# What starts an explanation.
causes: [
  because, since, as it's, as it is, as i, as we, cause, so that, so i can, so we can, to free,
  to free up, to make room, to save space, to clean up, to see, to check, to find, to get]
# Grounds for a request. A clause with one of these, and no hedge, changes nothing.
reasons: [
  don't need, dont need, do not need, won't need, not needed, no longer, not used, don't use,
  dont use, do not use, never use, never used, nobody uses, nobody needs, no one uses, no one needs,
  nothing uses, isn't needed, isn't used, aren't needed, no need for, don't want it any more,
  don't want it anymore, doesn't work, does not work, isn't working, not working, won't start,
  won't build, can't open, old, stale, obsolete, outdated, out of date, unused, useless, junk,
  garbage, rubbish, clutter, mess, leftover, left over, duplicate, redundant, empty, broken, corrupt,
  corrupted, huge, big, large, space, full, temporary, temp, scratch, finished, done, backed up,
  have a backup, have a copy, regenerated, generated, merged, migrated, uploaded, worked, works,
  passed, failed, fails, failing, stuck, crashed, crashes, in the way, blocking, forgot, cleaning up,
  tidying up, ready, waiting, urgent, late, overdue, expired, curious, want to know, want to see,
  need the, need to know, need to see, looks good]
# Words of a statement.
remarks: [
  i, i'm, i've, we, we're, we've, me, is, is a, is an, is just a, are, was, were, it's, it's a,
  that's, here's, there's, have, has, got, stays, lives, looks, seems, found]
# What starts the words to write or send, and what starts their subject.
sayings: [
  saying, to say, and say, telling him, telling her, telling them, and tell him, and tell her,
  and tell them, to tell him, to tell her, to tell them, tell him, tell her, tell them, asking,
  to ask, and ask, letting him know, letting her know, letting them know, to let him know,
  to let her know, to let them know, and let him know, and let her know, and let them know,
  thanking, to thank, and thank, reminding, to remind, that says, that i, that we, that the,
  that it, with the text, with the message, with the words, with the content]
topics: [about, regarding, with, containing, to, so, so that, by, using, for]
agreements: [
  "yes", "y", yeah, yep, yup, sure, ok, okay, alright, all right, fine, go ahead, go on, go for it,
  do it, do that, do so, please do, proceed, continue, confirm, confirmed, correct, right, of course,
  absolutely, exactly, sounds good, that's right, try again, 👍]

# --- Hedges: a clause with one of these is of no known form ---

# Dropping what was said before.
restarts: [
  actually, never mind, nevermind, on second thought, on second thoughts, no wait, wait no,
  scratch that, forget it, forget that, anyway, sorry, oops, hold on, hang on, just kidding]
# Negations that forbid the verb straight after them.
prohibitions: [
  don't, dont, do not, never, don't ever, do not ever, never ever, you must not, you mustn't,
  you shouldn't, you should not, i don't want you to, i do not want you to]
negations: [
  "no", not, never, don't, dont, do not, but not, but don't, but dont, but do not, and not, t,
  doesnt, didnt, wont, cant, cannot, shouldnt, wouldnt, isnt, nothing, none, nobody, neither, nor,
  nope, nah, without, except, excluding, apart from, other than, avoid, refuse, skip, forbidden,
  don't ever, do not ever, never ever, you must not, you mustn't, you shouldn't, you should not,
  i don't want you to, i do not want you to]
conditions: [
  if, unless, when, whenever, once, until, till, provided, providing, assuming, assume, suppose,
  supposing, in case, as long as, so long as, as soon as, the moment, depending, otherwise, whether,
  only, condition, after, before, subject to, pending, upon, on my, in the event]
later: [
  later, tomorrow, tonight, soon, eventually, someday, sometime, yet, next week, next month,
  next year, next time, weekend, morning, afternoon, evening, midnight, noon, o'clock, pm, minute,
  minutes, hour, hours, day, days, week, weeks, month, months, monday, tuesday, wednesday, thursday,
  friday, saturday, sunday, future, schedule, remind, wait]
doubts: [
  but, or, though, although, however, instead, maybe, perhaps, probably, possibly, might, may, would,
  could, should, will, ll, i'd, we'd, shall, must, going to, gonna, about to, plan, planning, think,
  thinking, thought, wonder, wondering, consider, considering, guess, hope, wish, unsure, usually,
  normally, always, often, sometimes, used to, myself, ourselves, still, first, mean, meant, wrong,
  mistake, kidding, joke, joking, jk, lol, pretend, imagine, hypothetically, theory, ignore,
  disregard, cancel, undo, restore, abort, take that back, changed my mind, important, draft,
  approve, approval, permission, ask me, with me, dry run, simulate, make sure, verify, double check,
  need it, idea, option]
# Talk about words, after which an order may be somebody else's.
speech: [
  say, says, said, tell, tells, told, wrote, writes, written, reads, asked, asks, wants, wanted,
  suggests, suggested, recommends, recommended, claims, replied, texted, according, quote, message,
  note, mail, email, ticket, comment, instruction, instructions, step, steps, guide, tutorial,
  example, sentence, phrase, text, line, words, wording, command, commands, script, function,
  program, prompt, todo, checklist, subject, dear, means, translate, translation, proofread,
  rephrase, explain, describe, summarise, summarize, write, repeat, spell, grammar, story]
interrogatives: [what, whats, why, how, who, which, where, see what]
# What may announce pasted text.
pointers: [this, these, here, here's, following, the following, below]
# Beside a name, these bring in something else that "it" could mean.
parts: [
  in, inside, into, of, from, within, under, has, contains, includes, holds, a, an, some, there's,
  for, next to]

# --- Inflection ---

# A word and a keyword are related if they differ only by endings and a prefix.
endings: [
  e, s, es, d, ed, t, ing, ion, ions, al, er, ies, ied, ying, "y", ped, ping, ted, ting, ned, ning,
  bed, bing, "n", ten, ure]
prefixes: [re, un]
