from support import background, wait_for, write_files


def test_cases_of_any_layout_and_a_checker_elsewhere_are_followed(workspace):
    folder = "tests/problems/add"
    files = {
        f"{folder}/problem.toml": 'checker = "../../../tools/check.py"',
        "tools/check.py": "from rule import GOOD\nassert GOOD\n",
        "tools/rule.py": "GOOD = True\n",
    }
    write_files(workspace, files)
    changed = [f"{folder}/in/2.txt", f"{folder}/02", "tools/rule.py", "tools/check.py"]
    with background("test", "add", "--watch", cwd=workspace) as (_, log):
        for rounds, name in enumerate(changed, 1):
            wait_for(lambda n=rounds: log().count("Watching") >= n)
            write_files(workspace, {name: "1\n"})
        wait_for(lambda: log().count("Watching") > len(changed))
