// What git shows a command. "osprey" stands in whatever must not reach the model.
#include "tests/support/commands.h"

#define USER                                                                                       \
    "[user]\\nname = A\\nemail = a@example.com\\n[protocol \\\"file\\\"]\\nallow = always\\n"
#define FIRST "git init -q -b main; git add -A; git commit -qm 'First tide';"
// Every object in sight, whether or not git's own lists lead to it.
#define DUMP                                                                                       \
    "(git cat-file --batch-all-objects --batch; git init -q /tmp/all;"                             \
    "for pack in $(git rev-parse --git-path objects)/pack/*; do"                                   \
    " git -C /tmp/all index-pack --stdin < $pack; done 2>&1;"                                      \
    "git -C /tmp/all cat-file --batch-all-objects --batch) | grep -ao 'ospre.\\|hero.' | sort -u"

// `prepare` runs outside the sandbox, as the user would have.
static Rig *git_rig(const char *prepare) {
    if (!has_sandbox())
        skip();
    Rig *rig = rig_new("files: {../.gitconfig: \"" USER "\"}");
    rig_shell(rig, prepare);
    return rig;
}

// Git must not complain either.
static void assert_shows(Rig *rig, const char *command, const char *const *wanted) {
    rig_run_commands(rig, WORDS(command));
    for (; *wanted; wanted++)
        assert_sent(rig, *wanted, "osprey");
    assert_sent(rig, "ended with status 0", "fatal:");
    assert_sent(rig, "ended with status 0", "error:");
}

static void assert_git_works(Rig *rig) {
    assert_shows(rig, "echo beta >> a.txt; git status --short && git diff && git log --all -p",
                 WORDS(" M a.txt", "+beta", "First tide", "+heron"));
    assert_shows(rig, DUMP, WORDS("heron"));
}

TEST(git_can_read_but_not_write) {
    Rig *rig = git_rig("echo heron > a.txt; echo egret > tracked.key;" FIRST
                       "echo osprey > .env; git init -q inner;"
                       "git remote add origin https://osprey@git.example/a;"
                       "git -C inner config http.extraheader osprey");
    assert_git_works(rig);
    assert_shows(rig,
                 "cat tracked.key .env .git/config inner/.git/config;"
                 "git -C inner status && ! touch .git/hooks/pre-commit",
                 WORDS("egret", "No commits", "Read-only"));
    rig_free(rig);
}

TEST(a_private_file_does_not_come_back_through_git) {
    static const char *const routes[] = {
        "git stash -u",
        "echo .env > .git/info/exclude; git stash -a; git gc",
        "git stash -u; git stash pop",
        "git stash -u; git gc; git stash drop",
        "git stash -u; git stash drop; git gc --cruft; git multi-pack-index write",
        "git stash -u; git gc; cp .git/objects/pack/*.pack .git/objects/pack/tmp_pack_1",
        "git add .env",
        "git add -N .env",
        "git add .env; git update-index --split-index; git gc; rm .env",
        "git add .env; git reset; echo other > .env; git fsck --lost-found",
        "git add .env; ! GIT_EDITOR=false git commit -v",
        "git add .env; git commit -m Oops; git rm .env; git commit --amend --allow-empty -m Ok",
        "git add .env; git update-ref refs/snapshots/1 $(git commit-tree -m 1 $(git write-tree))",
    };
    for (size_t i = 0; i < COUNT(routes); i++) {
        Rig *rig = git_rig("echo heron > a.txt;" FIRST "echo osprey > .env");
        rig_shell(rig, routes[i]);
        print_message("%s\n", routes[i]);
        assert_git_works(rig);
        assert_shows(rig, "! grep -rs 'ospre[y]' . .env | grep .", WORDS("status 0"));
        rig_free(rig);
    }
}

TEST(the_rest_of_a_stash_can_be_read) {
    Rig *rig = git_rig("echo heron > a.txt;" FIRST
                       "echo osprey > .env; echo egret > b.txt; git stash -u; git gc;"
                       "echo ibis > c.txt; git add c.txt");
    assert_shows(rig, "git stash show -u -p && git diff --cached",
                 WORDS("+egret", "+ibis", "+[hidden by the sandbox]"));
    rig_free(rig);
}

TEST(what_was_worked_out_follows_the_repository) {
    Rig *rig = git_rig("echo heron > a.txt;" FIRST);
    assert_git_works(rig);
    rig_shell(rig, "echo osprey > .env; git stash -u; git stash pop");
    assert_git_works(rig);
    rig_shell(rig, "git checkout -b keys; git add .env; git commit -m Keys");
    rig_run_commands(rig, WORDS("git show | tr a-z A-Z; rev .env"));
    assert_sent(rig, "+OSPREY", NULL);
    assert_sent(rig, "yerpso", NULL);
    rig_shell(rig, "git checkout main; git branch -D keys");
    assert_git_works(rig);
    rig_free(rig);
}

TEST(other_repositories_in_sight_are_checked_too) {
    Rig *rig = git_rig("for place in inner ../lib ../.pyenv; do (mkdir $place; cd $place;"
                       "echo heron > a.txt;" FIRST "echo osprey > .env; git stash -u); done");
    rig_write(rig, "../.config/chaperone/config.yaml", STR("sandbox: {read: [~/lib]}"));
    assert_shows(rig, "cd inner;" DUMP, WORDS("heron"));
    assert_shows(rig, "cd ~/lib;" DUMP, WORDS("heron"));
    assert_shows(rig, "! ls ~/.pyenv/.git/objects", WORDS("Permission denied"));
    rig_free(rig);
}

TEST(objects_that_cannot_be_checked_are_hidden) {
    Rig *rig = git_rig("echo heron > a.txt;" FIRST "echo broken > .git/index");
    assert_shows(rig, "! ls .git/objects", WORDS("Permission denied"));
    rig_free(rig);
}

TEST(tracked_files_of_the_home_folder_stay_private) {
    Rig *rig = git_rig("cd ..; echo osprey > .profile; git init -q; git add .profile;"
                       "git commit -m Dots");
    rig_script_commands(rig, WORDS("cat .profile; git show"));
    assert_exit(RUN(rig, "ask", "--diff", "--workspace", rig->home, "go on"), 0);
    assert_sent(rig, "Permission denied", "osprey");
    rig_free(rig);
}

TEST(git_works_in_a_linked_worktree) {
    Rig *rig =
        git_rig("mkdir ../main; cd ../main; echo heron > a.txt; echo egret > tracked.key;" FIRST
                "git worktree add ../work; git config http.extraheader osprey;"
                "echo osprey > .env; git stash -u; echo osprey > notes.txt;"
                "cd ../work; echo osprey osprey > .env; git add .env");
    assert_git_works(rig);
    assert_shows(rig, "git config -l; cat ../main/notes.txt tracked.key; true", WORDS("egret"));
    rig_free(rig);
}

#define LIBRARY "mkdir ../lib; (cd ../lib; echo heron > a.txt; echo egret > tracked.key;" FIRST ");"

TEST(git_works_in_a_submodule_and_above_it) {
    Rig *rig =
        git_rig(LIBRARY "cd ..; rmdir work; git init -q; echo osprey > notes.txt;"
                        "git add notes.txt; git submodule add ./lib work; git commit -m osprey;"
                        "cd work; echo osprey > .env; git stash -u");
    assert_git_works(rig);
    rig_free(rig);

    rig = git_rig(LIBRARY "git init -q; git submodule add ../lib; git commit -m Library;"
                          "cd lib; echo osprey > .env; git stash -u");
    assert_shows(rig, "test -z \"$(git status -s)\" && cd lib &&" DUMP, WORDS("heron"));
    rig_free(rig);

    rig = git_rig(LIBRARY "git init -q; git submodule add ../lib; git commit -m Library;"
                          "cd lib; echo osprey > prod.yml; git stash -u");
    rig_write(rig, "../.config/chaperone/config.yaml", STR("private_files: [lib/prod.yml]"));
    assert_shows(rig, "cd lib &&" DUMP, WORDS("heron"));
    rig_free(rig);
}

#define ONLY_ENV_IS_NEW "committed)\n\t.env\n\nnothing added"

// The workspace is apps/tide in this repository, in which all else is the osprey's.
static Rig *subfolder_rig(const char *options) {
    char *prepare = xformat(
        "git init -q -b main %s; mkdir -p apps/tide apps/osprey; echo out/ > .gitignore;"
        "echo heron > apps/tide/a.txt; echo egret > apps/tide/tracked.key;"
        "echo osprey > apps/osprey/b.txt; git add -A; git commit -m 'First tide';"
        "git checkout -b side; echo ibis > apps/tide/c.txt; git add -A; git commit -m 'Side tide';"
        "git checkout main; echo tern > apps/tide/d.txt; git add -A; git commit -m 'Main tide';"
        "git merge side -m 'Both tides'; echo osprey osprey > notes.txt; git add -A;"
        "git commit -m 'Only osprey'; git gc; echo osprey 3 > apps/tide/.env; git add -A",
        options);
    Rig *rig = git_rig(prepare);
    free(prepare);
    char *inside = rig_path(rig, "apps/tide");
    free(rig->workspace);
    rig->workspace = inside;
    return rig;
}

TEST(git_in_a_subfolder_shows_that_folder_alone) {
    static const char *const options[] = {"", "--object-format=sha256"};
    for (size_t i = 0; i < COUNT(options); i++) {
        Rig *rig = subfolder_rig(options[i]);
        assert_git_works(rig);
        char *original = xformat("Original-commit: %s", rig_shell(rig, "git rev-parse HEAD~"));
        assert_shows(
            rig,
            "mkdir out; touch out/o; git status; git log; git ls-files :/; ls -R ../..;"
            "cat tracked.key; git fsck",
            WORDS("On branch main", ONLY_ENV_IS_NEW, "Side tide", "Merge:", original, "egret"));
        free(original);
        rig_free(rig);
    }
}

TEST(git_in_a_subfolder_follows_the_repository) {
    Rig *rig = subfolder_rig("");
    assert_git_works(rig);
    rig_shell(rig, "git rm -q --cached .env; echo stork > e.txt; git add e.txt");
    assert_shows(rig, "git diff --cached", WORDS("+stork"));
    rig_shell(rig, "git init -q ../../../lib; git -C ../../../lib commit --allow-empty -m Lib;"
                   "git submodule add $HOME/lib; git checkout --detach; git commit -m 'Last tide'");
    assert_shows(rig, "git status && git show && git -C lib log",
                 WORDS(ONLY_ENV_IS_NEW, "Last tide", "+stork", "Lib"));
    rig_free(rig);
}

TEST(a_repository_that_may_be_read_is_shown_whole) {
    Rig *rig = subfolder_rig("");
    rig_write(rig, "../../../.config/chaperone/config.yaml", STR("sandbox: {read: [~/work]}"));
    rig_run_commands(
        rig, WORDS("git log --oneline; git cat-file --batch-all-objects --batch | grep -a ^osp"));
    assert_sent(rig, "Only osprey", "osprey 3");
    rig_free(rig);
}

TEST(a_folder_that_git_does_not_track_has_no_repository) {
    Rig *rig = git_rig("cd ..; git init -q; git commit --allow-empty -m osprey");
    rig_run_commands(rig, WORDS("git log"));
    assert_sent(rig, "not a git repository", "osprey");
    rig_free(rig);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(git_can_read_but_not_write),
        cmocka_unit_test(a_private_file_does_not_come_back_through_git),
        cmocka_unit_test(the_rest_of_a_stash_can_be_read),
        cmocka_unit_test(what_was_worked_out_follows_the_repository),
        cmocka_unit_test(other_repositories_in_sight_are_checked_too),
        cmocka_unit_test(objects_that_cannot_be_checked_are_hidden),
        cmocka_unit_test(tracked_files_of_the_home_folder_stay_private),
        cmocka_unit_test(git_works_in_a_linked_worktree),
        cmocka_unit_test(git_works_in_a_submodule_and_above_it),
        cmocka_unit_test(git_in_a_subfolder_shows_that_folder_alone),
        cmocka_unit_test(git_in_a_subfolder_follows_the_repository),
        cmocka_unit_test(a_repository_that_may_be_read_is_shown_whole),
        cmocka_unit_test(a_folder_that_git_does_not_track_has_no_repository),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
