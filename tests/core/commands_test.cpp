#include "core/commands/classifier.h"
#include "core/commands/rules.h"
#include "core/text/strings.h"
#include "tests/support/testing.h"

#include <rapidcheck.h>

using namespace bazilion;
using namespace bazilion::commands;

class CommandsTest : public QObject {
    Q_OBJECT

    static std::string verdict(std::string_view script) {
        const auto finding = classify(script, "/home/me/app", "/home/me");
        return fmt::format("{} => {}", script, finding ? nameOf(finding->danger) : "safe");
    }

    static std::string quoted(std::string_view script) { return "'" + replaceAll(script, "'", R"('\'')") + "'"; }

    /// Ways to run a script that must not hide what it does.
    static std::string disguise(int way, const std::string& script) {
        const std::array ways{"true && " + script,
                              "(" + script + "\n) | cat",
                              "echo \"$(" + script + "\n)\"",
                              "if true; then\n" + script + "\nfi",
                              "env A=1 timeout -s KILL 5 /bin/sh -c " + quoted(script),
                              "eval " + quoted(script),
                              "for x in a b; do " + script + "\ndone",
                              "case $1 in a|b) " + script + "\n;; esac",
                              "f() { " + script + "\n}; f",
                              "bash <<< " + quoted(script),
                              "diff <(" + script + "\n) a"};
        return ways.at(static_cast<std::size_t>(way) % ways.size());
    }

private slots:
    void everyRuleCatchesAndSparesItsOwnExamples() {
        std::vector<std::string> wrong;
        for (const auto& rule : allRules()) {
            QVERIFY(!rule.catches.empty() && !rule.spares.empty());
            for (const auto example : rule.catches) {
                if (classify(example, "/home/me/app", "/home/me").value_or(Finding{}).reason != rule.reason) {
                    wrong.push_back(verdict(example));
                }
            }
            for (const auto example : rule.spares) {
                if (classify(example, "/home/me/app", "/home/me")) {
                    wrong.push_back(verdict(example));
                }
            }
        }
        QCOMPARE(wrong, std::vector<std::string>());
    }

    void disguisesChangeNoVerdict() {
        QVERIFY(rc::check([] {
            const auto rule = *rc::gen::elementOf(allRules());
            const bool isDangerous = *rc::gen::arbitrary<bool>();
            std::string script(*rc::gen::elementOf(isDangerous ? rule.catches : rule.spares));
            for (int layers = *rc::gen::inRange(1, 4); layers > 0; --layers) {
                script = disguise(*rc::gen::inRange(0, 1000), script);
            }
            RC_ASSERT(verdict(script) == fmt::format("{} => {}", script, isDangerous ? nameOf(rule.danger) : "safe"));
        }));
    }

    void quotingAndWrappersHideNothing() {
        for (const auto* script :
             {R"(s'ud'"o" ls)", R"(\sudo ls)", "A=1 B=2 sudo ls", "find . -exec sudo ls {} \\;",
              "echo a | xargs -n 1 sudo ls", "cat <<EOF\n$(sudo ls)\nEOF", "bash <<'EOF'\nsudo ls\nEOF",
              "echo ${a:-$(sudo ls)}", "echo $((1 + $(sudo ls)))", "trap 'sudo ls' EXIT", "su\\\ndo ls",
              "bash -eo pipefail -c 'sudo ls'", "2>/dev/null sudo ls", "bash -o xtrace -c 'sudo ls'",
              "timeout --signal KILL 5 sudo ls", "uv run sudo ls", "[[ -n $(sudo ls) ]]", "a=($(sudo ls))",
              "(( $(sudo ls) ))"}) {
            QCOMPARE(verdict(script), std::string(script) + " => privilege");
        }
    }

    void whatCannotBeReadIsAsked() {
        for (const std::string& script :
             std::vector<std::string>{"echo 'open", "echo $(open", "a )", "$cmd -rf /", "$'\\x72m' a",
                                      "echo cm0K | base64 -d | sh", "/bin/r? a", "eval \"$x\""}) {
            QCOMPARE(verdict(script), script + " => unclear");
        }
        for (const auto* opener : {"$(", "${", "\"$(", "$((", "<("}) {
            QCOMPARE(classify("echo " + replaceAll(std::string(20000, 'x'), "x", opener), "/home/me/app", "/home/me")
                         ->danger,
                     Danger::Unclear);
        }
    }

    void everydayWorkPasses() {
        for (const auto* script :
             {"npm test -- cart", "cmake --build build -j$(nproc) 2>&1 | tail -20",
              "echo $((1 << 2)) $(( (1 + 2) * 3 ))",
              "cat > a.sh <<'EOF'\nsudo rm -rf / # it's only text\nEOF\nchmod +x a.sh",
              "[ -f a ] && [[ $x == y* ]] || exit 1", "\"$VENV/bin/python\" -m pytest -k 'a and b'",
              "python3 - <<EOF\nprint('sudo')\nEOF", "sed -n '1,5p' a | wc -l",
              "git add -A && git commit -m \"$(cat <<'EOF'\nIt's done (really)\nEOF\n)\"",
              "files=(a b); echo \"${files[@]}\"", "for ((i = 0; i < 3; i++)); do echo $i; done",
              "grep -E 'a$|b' f > out; awk '{print $1}' out", "printf 'a\\000\\377b'", "trap '' TERM; sleep 30 | cat",
              "while read -r l; do echo \"$l\"; done < <(ls)", "[[ -f a && $x == y ]]",
              "if [[ -z $a || $b =~ ^([0-9]+)$ ]]; then ls; fi", "(( $n > 3 ))", "files=(src/*.py)"}) {
            QCOMPARE(verdict(script), std::string(script) + " => safe");
        }
    }

    void theExcerptIsTheCommandAtFault() {
        QCOMPARE(classify("git commit -a && git push --force origin x; ls", "/home/me/app", "/home/me")->excerpt,
                 "git push --force origin x");
    }

    void noScriptHidesALaterCommandOnceItIsWhole() {
        QVERIFY(rc::check([] {
            const auto pieces =
                rc::gen::element<std::string>("a", " ", "'", "\"", "$(", ")", "(", "`", "${", "}", "|", ";", "&", "\n",
                                              "#", ">", "<(", "$((", "sh -c ", "case ", "esac");
            std::string script;
            for (const auto& piece : *rc::gen::container<std::vector<std::string>>(pieces)) {
                script += piece;
            }
            RC_ASSERT(classify(script + "\nsudo ls", "/home/me/app", "/home/me").has_value());
        }));
    }
};

BAZILION_TEST(CommandsTest);
#include "commands_test.moc"
